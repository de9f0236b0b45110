package decode_test

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

func TestMain(m *testing.M) { seeded.RunTests(m) }

const teamsType = "map(object({ owner = optional(string), repos = optional(map(list(string)), {}) }))"

// A valueCase is an HCL expression and its expected result in JSON.
type valueCase struct{ name, call, expectedJSON string }

// An exactCase is an HCL expression, and another with the same value, type and refinements.
type exactCase struct{ name, call, expected string }

// An errorCase is an HCL expression and its whole error, after the name of the argument that it points at.
type errorCase struct{ name, call, expectedError string }

func runValueCases(t *testing.T, cases []valueCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if actual := encodeJSON(t, evaluateExpression(t, c.call)); actual != c.expectedJSON {
				t.Errorf("actual:   %s\nexpected: %s", actual, c.expectedJSON)
			}
		})
	}
}

func runExactCases(t *testing.T, cases []exactCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if actual, expected := evaluateExpression(t, c.call), evaluateExpression(t, c.expected); !actual.RawEquals(expected) {
				t.Errorf("actual:   %#v\nexpected: %#v", actual, expected)
			}
		})
	}
}

func runErrorCases(t *testing.T, cases []errorCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			response := inprocess.Eval(c.call)
			if response.Err == nil {
				t.Fatalf("expected an error, but the result is %#v", response.Result)
			}
			if actual := response.Err.Error(); actual != c.expectedError {
				t.Errorf("actual:   %q\nexpected: %q", actual, c.expectedError)
			}
		})
	}
}

func evaluateExpression(t *testing.T, expression string) cty.Value {
	t.Helper()
	response := inprocess.Eval(expression)
	if response.Err != nil {
		t.Fatalf("unexpected error: %v", response.Err)
	}
	return response.Result
}

// A testingT is a *testing.T or a *rapid.T.
type testingT interface {
	Fatalf(format string, args ...any)
}

func encodeJSON(t testingT, value cty.Value) string {
	encoded, err := ctyjson.SimpleJSONValue{Value: value}.MarshalJSON()
	if err != nil {
		t.Fatalf("cannot encode %#v: %v", value, err)
	}
	return string(encoded)
}

func quoteHCL(text string) string {
	return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes())
}

// formatCall returns a call whose first argument and options are HCL expressions.
func formatCall(function, argument, typeConstraint string, options ...string) string {
	return function + "(" + strings.Join(append([]string{argument, quoteHCL(typeConstraint)}, options...), ", ") + ")"
}

func callYAML(text, typeConstraint string, options ...string) string {
	return formatCall("decode_yaml", quoteHCL(text), typeConstraint, options...)
}

func callJSON(text, typeConstraint string, options ...string) string {
	return formatCall("decode_json", quoteHCL(text), typeConstraint, options...)
}

func callCSV(text, typeConstraint string, options ...string) string {
	return formatCall("decode_csv", quoteHCL(text), typeConstraint, options...)
}

func callConvert(value, typeConstraint string) string {
	return formatCall("strict_convert", value, typeConstraint)
}
