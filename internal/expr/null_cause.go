package expr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// A nullCause is the innermost operand that makes a function call null.
type nullCause struct {
	// description names the operand, such as "rule.port" or "an element of rule.ports".
	description string
	value       *input.Value
	// fix replaces only that operand. Defaulting the whole call would give
	// every such row the same key.
	fix string
}

// findNullCause returns the cause of expression's null value for bindings.
// defaultLiteral is a literal that is valid wherever expression is used.
func findNullCause(expression Expression, value *input.Value, bindings Bindings, defaultLiteral string) nullCause {
	switch expression := expression.(type) {
	case *callExpr:
		return expression.findNullArgument(value, bindings, defaultLiteral)
	case *traversalExpr:
		suffix := strings.Repeat("?", int(max(expression.findMaxPresence(), input.Optional)))
		return nullCause{expression.String(), value, fmt.Sprintf("replace %s with coalesce(%[1]s%s, %s)", expression, suffix, defaultLiteral)}
	default:
		return nullCause{"an argument", value, fmt.Sprintf("replace %s with %s", expression, defaultLiteral)}
	}
}

// findNullArgument is findNullCause for a call whose value is the null result.
func (c *callExpr) findNullArgument(result *input.Value, bindings Bindings, defaultLiteral string) nullCause {
	args, _ := c.evaluateOperands(bindings) // The call has just been evaluated, so only the budget can fail, and then args is nil.
	for i, arg := range args {
		switch kind := c.spec.getParameterKind(i); {
		case arg.IsNull() && kind.propagatesNull():
			return findNullCause(c.operandList[i], arg, bindings, c.selectDefaultLiteral(i))
		case arg.IsPresent() && kind == stringListParameter && arg.ContainsFunc((*input.Value).IsNull):
			return c.findNullElement(i, arg, bindings)
		}
	}
	// Only coalesce is null for another reason: all of its arguments are null or "".
	return nullCause{c.String(), result, fmt.Sprintf("write %s(%s, %s)", c.name, strings.Join(c.operandTexts, ", "), defaultLiteral)}
}

// findNullElement is findNullCause for the list at argumentIndex, which has a null element.
func (c *callExpr) findNullElement(argumentIndex int, list *input.Value, bindings Bindings) nullCause {
	elements := slices.Collect(list.All())
	elementIndex := slices.IndexFunc(elements, (*input.Value).IsNull)
	if tuple, isTuple := c.operandList[argumentIndex].(*tupleExpr); isTuple {
		operand := tuple.operandList[elementIndex]
		if value, err := operand.Value(bindings); err == nil {
			return findNullCause(operand, value, bindings, "''")
		}
	}
	listText := c.operandTexts[argumentIndex]
	return nullCause{"an element of " + listText, elements[elementIndex], fmt.Sprintf("replace %s with compact(%[1]s), which also removes empty strings", listText)}
}

// selectDefaultLiteral returns an empty value of the type that the argument at argumentIndex must have.
func (c *callExpr) selectDefaultLiteral(argumentIndex int) string {
	switch {
	case c.spec.getParameterKind(argumentIndex) == numberParameter:
		return "0"
	case c.name != "format":
		return "''"
	}
	formatString, _ := getStringLiteral(c.operandList[0])
	isAccepted := func(value cty.Value) bool {
		dummyArgs := newDummyFormatArguments(c)
		dummyArgs[argumentIndex-1] = value
		_, err := stdlib.Format(cty.StringVal(formatString), dummyArgs...)
		return err == nil
	}
	switch {
	case isAccepted(cty.StringVal("")):
		return "''"
	case isAccepted(cty.Zero):
		return "0"
	default:
		return "false"
	}
}
