package expr

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// templateTokenRegexp matches one token of a valid template whose only variable is x.
var templateTokenRegexp = regexp.MustCompile(`^(?:\{\{|\}\}|[^{}]+|\{[\s\v\x{85}\pZ]*x[\s\v\x{85}\pZ]*\})`)

// renderWithRegexp is a reference implementation of templates whose placeholders are all {x}.
func renderWithRegexp(template, variableValue string) (key string, isValid bool) {
	var builder strings.Builder
	for remaining := template; remaining != ""; {
		token := templateTokenRegexp.FindString(remaining)
		remaining = remaining[len(token):]
		switch {
		case token == "":
			return "", false
		case token == "{{" || token == "}}":
			builder.WriteString(token[:1])
		case token[0] == '{':
			builder.WriteString(variableValue)
		default:
			builder.WriteString(token)
		}
	}
	return wire.Normalize(builder.String()), template != ""
}

// newTestScope returns a scope with one variable, x, of variableType.
func newTestScope(t testing.TB, variableType wire.Type) *Scope {
	scope := NewScope(input.NewEvalContext(t.Context()))
	scope.DeclareVariable(Variable{Name: "x", Type: variableType})
	return scope
}

func parseTestExpression(t testing.TB, text string) (Expression, error) {
	return newTestScope(t, wire.Dynamic).ParseExpression(NewScanner(input.NewArgument("key", wire.NewString(text)), text))
}

func requireInputError(t *testing.T, err error) {
	t.Helper()
	if inputErr, ok := errors.AsType[*input.Error](err); !ok || inputErr.Error() == "" {
		t.Fatalf("expected an *input.Error with a message, actual %v", err)
	}
}

// FuzzTemplate checks that a template agrees with renderWithRegexp, that a value
// is never parsed as a template, and that an invalid template is rejected.
func FuzzTemplate(f *testing.F) {
	for _, seed := range []string{"{x}-{x}", "{{{x}}}", " { x } ", "e{x}", "", "{", "}", "{}", "{y}", "{x.a}", "{x.'a", "{x}}", "\xff{\u00a0x}", "${x}", "{'}'}"} {
		f.Add(seed, "\u0301{x}}")
	}
	f.Fuzz(func(t *testing.T, text, variableValue string) {
		expected, isValid := renderWithRegexp(text, variableValue)
		template, err := newTestScope(t, wire.String).ParseTemplate(input.NewArgument("key", wire.NewString(text)))
		switch {
		case err != nil && (!isValid || strings.Contains(text, "${")):
			requireInputError(t, err)
		case err != nil:
			t.Fatal(err)
		case isValid:
			actual, _, err := template.RenderKey(Bindings{input.NewArgument("input", wire.NewString(variableValue))})
			if actual != expected || err != nil {
				t.Fatalf("%q gives %q, %v; expected %q", text, actual, err, expected)
			}
		case !strings.ContainsAny(text, "?='(+0123456789") && !regexp.MustCompile(`true|false|null`).MatchString(text):
			t.Fatalf("the invalid template %q was accepted", text)
		}
	})
}

// FuzzExpression checks that any text is rejected or round-trips through String,
// that its value has its static type, and that its value at apply conforms to
// its value during plan, when x.s is unknown.
func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		"x.s", "x.'s'?.t??", "x.l == null", "'a''b' != x.s", "[x.n, -1.5, [true]]", "lower(upper(trimspace(x.s)))", "replace(x.s, '/(a)/', '$1')", "format('%5.2f%v', x.n, x.l)",
		"join('-', compact(split('', x.s)))", "length(range(x.n, 9, 2))", "contains(concat(x.l, flatten([x.s])), 'a')", "coalesce(x.z, substr(x.s, -1, 1))",
		"startswith(md5(x.s), sha1(x.n))", "endswith(trimprefix(x.s, 'a'), trimsuffix(sha256(''), x.z))", "x >", `"x"`, "x[0]", "title(x)", "((",
	} {
		f.Add(seed, "a,b")
	}
	f.Fuzz(func(t *testing.T, text, stringValue string) {
		expression, err := parseTestExpression(t, text)
		if err != nil {
			requireInputError(t, err)
			return
		}
		reparsed, err := parseTestExpression(t, expression.String())
		if err != nil || reparsed.String() != expression.String() {
			t.Fatalf("%q does not round-trip through its canonical form %q: %v", text, expression, err)
		}
		evaluateWith := func(stringAttribute wire.Value) (*input.Value, error) {
			object := wire.NewObject(
				[]string{"l", "n", "s", "z"},
				[]wire.Value{wire.NewList(wire.String, stringAttribute), wire.NewInt(2), stringAttribute, wire.Null(wire.String)},
			)
			return expression.Value(Bindings{input.NewArgument("input", object)})
		}
		applied, err := evaluateWith(wire.NewString(wire.Normalize(stringValue)))
		if err != nil {
			requireInputError(t, err)
			return
		}
		if expression.Type() != wire.Dynamic && applied.Type != expression.Type() {
			t.Fatalf("%q has type %s, expected %s", text, applied.Type, expression.Type())
		}
		planned, err := evaluateWith(wire.Unknown(wire.String))
		switch {
		case err != nil:
			requireInputError(t, err) // Both evaluations share one budget, which may be exhausted.
		case !planned.HasUnknown() && !planned.ToCty().RawEquals(applied.ToCty()), !planned.MayBeNull() && applied.IsNull():
			t.Fatalf("%q is %#v during plan, but %#v at apply", text, planned.ToCty(), applied.ToCty())
		}
	})
}
