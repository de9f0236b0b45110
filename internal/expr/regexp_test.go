package expr

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// FuzzMeteredRegexp checks that replaceAll agrees with package regexp.
func FuzzMeteredRegexp(f *testing.F) {
	for _, pattern := range []string{``, `a*`, `^a`, `(?m)^|$`, `\b`, `\Ba`, `(a)|(?P<x>é)`, `a*?`, `(?i)É+`, `\Qa.`, `\s.*;|\s`, `(?s).`, `a|ab`, `(a){2}`, `$`, `(?U)a+`, `(`} {
		f.Add(pattern, "aa éab\na. b;c aé", "<$1${x}$$$0>")
		f.Add(pattern, "", "-")
	}
	f.Fuzz(func(t *testing.T, pattern, text, template string) {
		reference, referenceErr := regexp.Compile(pattern)
		metered, err := compileMeteredRegexp(pattern)
		if (err == nil) != (referenceErr == nil) {
			t.Fatalf("%q: actual error %v, expected %v", pattern, err, referenceErr)
		}
		if err != nil || !utf8.ValidString(text) { // Terraform's strings are always UTF-8.
			return
		}
		actual, err := metered.replaceAll(input.NewEvalContext(t.Context()).Budget, input.NewArgument("input", wire.NewString(text)), template)
		if err != nil {
			requireInputError(t, err) // A limit is exceeded.
		} else if expected := reference.ReplaceAllString(text, template); actual != expected {
			t.Fatalf("%q in %q: actual %q, expected %q", pattern, text, actual, expected)
		}
	})
}

// Each search scans to the end of the text in vain, so the work is quadratic.
const quadraticReplace = `replace(x, '/\s.*;|\s/', '-')`

var quadraticText = cty.StringVal(strings.Repeat("a ", 30_000))

func TestReplace_QuadraticScanExceedsVisitLimit(t *testing.T) {
	_, err := evaluateTestExpression(t, quadraticReplace, quadraticText)
	if err == nil || !strings.Contains(err.Error(), input.VisitLimit.Name) {
		t.Errorf("actual error %v, expected the visit limit", err)
	}
}

func TestMeteredRegexp_StepCostsCountReachableInstructions(t *testing.T) {
	for pattern, expectedCosts := range map[string][]int{
		`a{7}`:        {4, 4, 4, 5, 5, 5, 5, 6},
		`(a?){1000}`:  {1004, 1004},
		`x(a?){1000}`: {4, 1004, 1004},
	} {
		compiled, err := compileMeteredRegexp(pattern)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(compiled.stepCosts, expectedCosts) {
			t.Errorf("%q: actual costs %v, expected %v", pattern, compiled.stepCosts, expectedCosts)
		}
	}
}

func TestReplace_100000KeysFitVisitLimit(t *testing.T) {
	for _, c := range []struct{ call, keyFormat, expectedFormat string }{
		{`replace(x, '/[^a-zA-Z0-9]+/', '-')`, "team.%06d/service_name@eu-west-1", "team-%06d-service-name-eu-west-1"},
		{`replace(x, '/^arn:aws:iam::([0-9]{12}):role.(.*)$/', '$2')`, "arn:aws:iam::123456789012:role/team-%06d-service-name", "team-%06d-service-name"},
	} {
		expression, err := parseTestExpression(t, c.call)
		if err != nil {
			t.Fatal(err)
		}
		for i := range 100_000 {
			actual, err := expression.Value(Bindings{input.NewArgument("input", wire.NewString(fmt.Sprintf(c.keyFormat, i)))})
			if err != nil {
				t.Fatalf("%s, key %d: %v", c.call, i, err)
			}
			if expected := fmt.Sprintf(c.expectedFormat, i); actual.Text() != expected {
				t.Fatalf("actual %q, expected %q", actual.Text(), expected)
			}
		}
	}
}

func BenchmarkReplace_QuadraticScan(b *testing.B) {
	for b.Loop() {
		if _, err := evaluateTestExpression(b, quadraticReplace, quadraticText); err == nil {
			b.Fatal("expected the visit limit")
		}
	}
}
