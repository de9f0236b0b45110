package expr

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A comparisonExpr is a == b or a != b.
type comparisonExpr struct {
	operandList
	isNegated bool
	// source is the argument that contains the expression.
	source     *input.Value
	comparator *comparator
	// cachedResults holds the true and false results by Tristate, to avoid an allocation for each row.
	cachedResults [3]*input.Value
}

func (e *comparisonExpr) Type() wire.Type { return wire.Bool }

func (e *comparisonExpr) String() string {
	if e.isNegated {
		return e.formatOperands(" != ")
	}
	return e.formatOperands(" == ")
}

func (e *comparisonExpr) Value(bindings Bindings) (*input.Value, error) {
	left, err := e.operandList[0].Value(bindings)
	if err != nil {
		return nil, err
	}
	right, err := e.operandList[1].Value(bindings)
	if err != nil {
		return nil, err
	}
	if !right.IsKnown() || left.IsKnown() && (right.Kind().IsContainer() || left.Type == wire.Bool) {
		left, right = right, left
	}
	result, err := e.compareOperands(left, right)
	if err != nil {
		return nil, err
	}
	if e.isNegated {
		result = result.Not()
	}
	if result == input.Unknown {
		return left.ReplaceValue(result.ToValue()), nil
	}
	if e.cachedResults[result] == nil {
		e.cachedResults[result] = e.source.ReplaceValue(result.ToValue())
	}
	return e.cachedResults[result], nil
}

// compareOperands reports whether left equals right. The caller must order them
// so that left is the unknown operand, else the collection, else the one that is not a bool.
func (e *comparisonExpr) compareOperands(left, right *input.Value) (input.Tristate, error) {
	budget := e.comparator.budget
	switch {
	case !left.IsKnown():
		return compareWithUnknown(readRefinements(left), readRefinements(right)), budget.ChargeCost(left, input.ConversionCost)
	case left.IsNull() || right.IsNull():
		return input.NewTristate(left.IsNull() == right.IsNull()), budget.ChargeCost(left, input.StepCost)
	case left.Kind().IsContainer():
		return input.False, newNotComparableError(left, e.source)
	case right.Type == wire.Bool:
		if err := checkConvertibleToBool(left, e.source); err != nil {
			return input.False, err
		}
	}
	isEqual, err := e.comparator.comparePrimitives(left, right)
	return input.NewTristate(isEqual), err
}
