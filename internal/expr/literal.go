package expr

import (
	"iter"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A literalExpr is 'text', 3, true, false, null or [].
type literalExpr struct {
	value *input.Value
	text  string
}

func (e *literalExpr) Variables() []int                     { return nil }
func (e *literalExpr) Value(Bindings) (*input.Value, error) { return e.value, nil }
func (e *literalExpr) Type() wire.Type                      { return e.value.Type }
func (e *literalExpr) String() string                       { return e.text }

// IsLiteral reports whether expression is a single literal.
func IsLiteral(expression Expression) bool {
	_, isLiteral := expression.(*literalExpr)
	return isLiteral
}

// getStringLiteral returns the value of expression if it is a string literal.
func getStringLiteral(expression Expression) (text string, ok bool) {
	if literal, isLiteral := expression.(*literalExpr); isLiteral && literal.Type() == wire.String {
		return literal.value.Text(), true
	}
	return "", false
}

// A tupleExpr is [a, b], with at least one element.
type tupleExpr struct {
	operandList
	budget *input.Budget
}

func (e *tupleExpr) Type() wire.Type { return wire.Dynamic }
func (e *tupleExpr) String() string  { return "[" + e.formatOperands(", ") + "]" }

func (e *tupleExpr) Value(bindings Bindings) (*input.Value, error) {
	elements, err := e.evaluateOperands(bindings)
	if err != nil {
		return nil, err
	}
	for _, element := range elements {
		// Iteration assumes that an unknown element is not null. That is documented
		// only for lists in the input, so here the whole tuple becomes unknown.
		if !element.IsKnown() && element.MayBeNull() {
			return element.PropagateNullOrUnknown(wire.Dynamic), nil
		}
	}
	subject := e.selectSubject(elements)
	if err := chargeEstimate(e.budget, subject, estimateTuple(slices.Values(elements))); err != nil {
		return nil, err
	}
	return subject.NewFunctionResult("", wire.NewTuple(collectWireValues(slices.Values(elements))...)), nil
}

// isStaticallyList reports whether expression is a list for all bindings.
func isStaticallyList(expression Expression) bool {
	_, isTuple := expression.(*tupleExpr)
	return isTuple || expression.Type().Kind().IsContainer()
}

func collectWireValues(values iter.Seq[*input.Value]) []wire.Value {
	var wireValues []wire.Value
	for value := range values {
		wireValues = append(wireValues, value.Value)
	}
	return wireValues
}
