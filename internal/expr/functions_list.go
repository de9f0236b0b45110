package expr

import (
	"iter"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// iterateListElements yields the elements of each of the known lists, in order.
func iterateListElements(lists []*input.Value) iter.Seq[*input.Value] {
	return func(yield func(*input.Value) bool) {
		for _, list := range lists {
			elements := getListElements(list)
			for i := range elements {
				if !yield(&elements[i]) {
					return
				}
			}
		}
	}
}

// areAllTypedLists reports whether every value is a non-null list, as opposed to
// a tuple, a set or a primitive. Only then does concat return a list.
func areAllTypedLists(values []*input.Value) bool {
	return !slices.ContainsFunc(values, func(value *input.Value) bool { return value.Kind() != wire.KindList || value.IsNull() })
}

// findCommonType returns the type of values if they all have the same one, and otherwise wire.Dynamic.
func findCommonType(values []*input.Value) wire.Type {
	if slices.ContainsFunc(values, func(value *input.Value) bool { return value.Type != values[0].Type }) {
		return wire.Dynamic
	}
	return values[0].Type
}

func estimateConcat(call *callExpr, args []*input.Value) costEstimate {
	estimate := estimateTuple(iterateListElements(args))
	if areAllTypedLists(args) && findCommonType(args) == wire.Dynamic {
		estimate.cost += estimateCtyCall(call, args).cost
	}
	return estimate
}

func evaluateConcat(call *callExpr, args []*input.Value) (*input.Value, error) {
	switch listType := findCommonType(args); {
	case !areAllTypedLists(args):
		return call.newResult(args, wire.NewTuple(collectWireValues(iterateListElements(args))...)), nil
	case listType == wire.Dynamic:
		return wrapCtyFunction(stdlib.ConcatFunc)(call, args) // go-cty unifies the element types.
	default:
		return call.newResult(args, wire.NewList(listType.ElementType(), collectWireValues(iterateListElements(args))...)), nil
	}
}

// iterateNestedElements yields the elements of list and of the lists nested in
// it, in preorder, each with the depth of the list that contains it. It does not
// descend into a list of unknown length, or deeper than input.NestingLimit.
func iterateNestedElements(list *input.Value) iter.Seq2[*input.Value, int] {
	return func(yield func(*input.Value, int) bool) { yieldNestedElements(list, 1, yield) }
}

func yieldNestedElements(list *input.Value, depth int, yield func(*input.Value, int) bool) bool {
	elements := getListElements(list)
	for i := range elements {
		element := &elements[i]
		if !yield(element, depth) {
			return false
		}
		if mayBeList(element) && !hasUnknownLength(element) && depth < input.NestingLimit.Max && !yieldNestedElements(element, depth+1, yield) {
			return false
		}
	}
	return true
}

// mayBeList reports whether value is a list, or an unknown value that may be one.
func mayBeList(value *input.Value) bool {
	return !value.IsNull() && !value.Kind().IsPrimitive() && !value.Kind().IsMapOrObject()
}

func estimateFlatten(_ *callExpr, args []*input.Value) costEstimate {
	nestedListCount := 0
	estimate := estimateTuple(func(yield func(*input.Value) bool) {
		for element := range iterateNestedElements(args[0]) {
			if mayBeList(element) {
				nestedListCount++
			} else if !yield(element) {
				return
			}
		}
	})
	estimate.cost += input.StepCost * nestedListCount
	return estimate
}

func evaluateFlatten(call *callExpr, args []*input.Value) (*input.Value, error) {
	var leaves []wire.Value
	for element, depth := range iterateNestedElements(args[0]) {
		switch {
		case !mayBeList(element):
			leaves = append(leaves, element.Value)
		case hasUnknownLength(element):
			return element.NewFunctionResult(call.name, wire.Unknown(wire.Dynamic)), nil
		case depth == input.NestingLimit.Max:
			return nil, input.NestingLimit.NewExceededError(element)
		}
	}
	return call.newResult(args, wire.NewTuple(leaves...)), nil
}

// evaluateCoalesce differs from Terraform's coalesce in two ways: it converts no
// argument, and it returns null instead of an error if all are null or "".
// If the last argument is an empty string literal, it returns "" instead of null.
func evaluateCoalesce(call *callExpr, args []*input.Value) (*input.Value, error) {
	lastLiteral, endsInStringLiteral := getStringLiteral(call.operandList[len(args)-1])
	defaultsToEmptyString := endsInStringLiteral && lastLiteral == ""
	for i, arg := range args {
		switch {
		case isNeverNullOrEmpty(arg):
			return arg, nil
		case arg.IsKnown():
			continue
		}
		// At apply, the result is this argument or a later one.
		resultType := findCommonType(args[i:])
		if defaultsToEmptyString || slices.ContainsFunc(args[i:], isNeverNullOrEmpty) {
			return arg.NewFunctionResult(call.name, wire.UnknownNotNull(resultType)), nil
		}
		return arg.NewFunctionResult(call.name, wire.Unknown(resultType)), nil
	}
	if defaultsToEmptyString {
		return call.newResult(args, wire.NewString("")), nil
	}
	// The last argument's type conforms to any unknown result that was planned.
	lastArg := args[len(args)-1]
	return lastArg.NewFunctionResult(call.name, wire.Null(lastArg.Type)), nil
}

// isNeverNullOrEmpty reports whether value is neither null nor "", or is an
// unknown value whose type and refinements exclude both.
func isNeverNullOrEmpty(value *input.Value) bool {
	if value.IsKnown() {
		return !value.IsNull() && !value.IsEmptyString()
	}
	return !value.MayBeNull() && (value.Type != wire.String || value.KnownPrefix() != "")
}

func estimateLength(_ *callExpr, args []*input.Value) costEstimate {
	if args[0].Type == wire.String && args[0].IsPresent() {
		return costEstimate{cost: input.ConversionCost + input.UnicodeCost(args[0].Size())}
	}
	return costEstimate{}
}

func evaluateLength(call *callExpr, args []*input.Value) (*input.Value, error) {
	switch value := args[0]; {
	case value.IsNull():
		return call.newResult(args, wire.NewInt(0)), nil
	case hasUnknownLength(value):
		return call.newResult(args, wire.UnknownNotNull(wire.Number)), nil
	case value.Type == wire.String:
		return call.callCtyFunction(stdlib.StrlenFunc, args, []cty.Value{value.ToCty()})
	case value.Kind().IsPrimitive():
		return call.newResult(args, wire.NewInt(1)), nil
	default:
		return call.newResult(args, wire.NewInt(value.Len())), nil
	}
}

// estimateContains covers the loop over the list. Each comparison is charged as for ==.
func estimateContains(_ *callExpr, args []*input.Value) costEstimate {
	if list := args[0]; list.IsPresent() && list.Kind().IsContainer() {
		return costEstimate{cost: list.Len()}
	}
	return costEstimate{}
}

func evaluateContains(call *callExpr, args []*input.Value) (*input.Value, error) {
	list, target := args[0], args[1]
	if err := call.checkArgumentType(listParameter, list); err != nil {
		return nil, err
	}
	if !list.IsKnown() {
		return call.newBoolResult(args, input.Unknown), nil
	}
	result := input.False
	for element := range iterateListElements(args[:1]) {
		switch isEqual, err := call.comparator.compareElements(element, target); {
		case err != nil:
			return nil, err
		case isEqual == input.True:
			return call.newBoolResult(args, input.True), nil
		case isEqual == input.Unknown:
			result = input.Unknown
		}
	}
	return call.newBoolResult(args, result), nil
}
