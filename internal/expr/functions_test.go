package expr

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// An expressionTestCase evaluates expression with variableValue bound to x.
type expressionTestCase struct {
	name, expression        string
	variableValue, expected cty.Value
}

func evaluateTestExpression(t testing.TB, text string, variableValue cty.Value) (*input.Value, error) {
	t.Helper()
	expression, err := parseTestExpression(t, text)
	if err != nil {
		t.Fatal(err)
	}
	return expression.Value(Bindings{input.NewArgument("input", wire.FromCty(variableValue))})
}

func runExpressionTestCases(t *testing.T, testCases []expressionTestCase) {
	t.Helper()
	for _, testCase := range testCases {
		t.Run(testCase.name, func(t *testing.T) {
			actual, err := evaluateTestExpression(t, testCase.expression, testCase.variableValue)
			if err != nil {
				t.Fatal(err)
			}
			if !actual.ToCty().RawEquals(testCase.expected) {
				t.Errorf("actual   %#v\nexpected %#v", actual.ToCty(), testCase.expected)
			}
		})
	}
}

var (
	unknownString        = cty.UnknownVal(cty.String)
	unknownNotNullString = unknownString.RefineNotNull()
	unknownARN           = unknownString.Refine().NotNull().StringPrefixFull("arn:").NewValue()
	unknownNullableARN   = unknownString.Refine().StringPrefixFull("arn:").NewValue()
	unknownNotNullNumber = cty.UnknownVal(cty.Number).RefineNotNull()
	unknownNotNullBool   = cty.UnknownVal(cty.Bool).RefineNotNull()
)

func newNumberList(integers ...int64) cty.Value {
	elements := make([]cty.Value, len(integers))
	for i, integer := range integers {
		elements[i] = cty.NumberIntVal(integer)
	}
	return cty.ListVal(elements)
}

func TestCoalesce_UnknownArgument(t *testing.T) {
	runExpressionTestCases(t, []expressionTestCase{
		{"a non-null string with a prefix is returned", "coalesce(x, 1)", unknownARN, unknownARN},
		{"a non-null number is returned", "coalesce(x, 'a')", unknownNotNullNumber, unknownNotNullNumber},
		{"a non-null string may be empty", "coalesce(x)", unknownNotNullString, unknownString},
		{"a string with a prefix may be null", "coalesce(x, 'a')", unknownNullableARN, unknownNotNullString},
		{"a fallback of another type makes the type unknown", "coalesce(x, 1)", unknownNotNullString, cty.DynamicVal},
	})
}

func TestRange_Step(t *testing.T) {
	runExpressionTestCases(t, []expressionTestCase{
		{"the step divides the distance", "range(0, x, 2)", cty.NumberIntVal(4), newNumberList(0, 2)},
		{"the step leaves a remainder", "range(0, x, 2)", cty.NumberIntVal(5), newNumberList(0, 2, 4)},
		{"a negative step leaves a remainder", "range(0, x, -2)", cty.NumberIntVal(-3), newNumberList(0, -2)},
		{"the default step descends", "range(2, x)", cty.NumberIntVal(0), newNumberList(2, 1)},
	})
}

func TestStartsWith_UnknownArgument(t *testing.T) {
	runExpressionTestCases(t, []expressionTestCase{
		{"the known prefix is longer", "startswith(x, 'ar')", unknownARN, cty.True},
		{"the known prefix is equal", "startswith(x, 'arn:')", unknownARN, cty.True},
		{"the known prefix is shorter", "startswith(x, 'arn:aws')", unknownARN, unknownNotNullBool},
		{"the known prefix differs", "startswith(x, 'b')", unknownARN, cty.False},
		{"the string may be null", "startswith(x, 'ar')", unknownNullableARN, unknownNotNullBool},
	})
}
