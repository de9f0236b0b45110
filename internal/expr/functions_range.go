package expr

import (
	"math/big"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// An integerSequence is the arithmetic progression that range returns.
type integerSequence struct{ start, step, length *big.Int }

func isNullOrEmptyString(value *input.Value) bool { return value.IsNull() || value.IsEmptyString() }

func estimateRange(_ *callExpr, args []*input.Value) costEstimate {
	if slices.ContainsFunc(args, func(arg *input.Value) bool { return isNullOrEmptyString(arg) || !arg.IsKnown() }) {
		return costEstimate{}
	}
	sequence, err := parseRangeArguments(args)
	switch {
	case err != nil:
		return costEstimate{} // evaluateRange returns the error.
	case sequence.length.Cmp(big.NewInt(maxEstimate)) > 0:
		return costEstimate{cost: maxEstimate}
	}
	// Creating an element takes about twice as long as visiting it.
	return costEstimate{cost: multiplySaturating(2*input.VisitCost, int(sequence.length.Int64()))}
}

// evaluateRange is Terraform's range for integers, without its limit of 1,024 elements.
func evaluateRange(call *callExpr, args []*input.Value) (*input.Value, error) {
	if slices.ContainsFunc(args, isNullOrEmptyString) {
		return call.newResult(args, wire.NewList(wire.Number)), nil
	}
	if i := slices.IndexFunc(args, (*input.Value).HasUnknown); i >= 0 {
		return args[i].NewFunctionResult(call.name, wire.UnknownNotNull(call.Type())), nil
	}
	sequence, err := parseRangeArguments(args)
	if err != nil {
		return nil, err
	}
	elements, next := make([]wire.Value, sequence.length.Int64()), sequence.start
	for i := range elements {
		elements[i] = wire.NewBigInt(next)
		next.Add(next, sequence.step)
	}
	return call.newResult(args, wire.NewList(wire.Number, elements...)), nil
}

// parseRangeArguments parses known, non-null args as (limit), (start, limit) or (start, limit, step).
func parseRangeArguments(args []*input.Value) (integerSequence, error) {
	if len(args) == 1 {
		length, err := args[0].AsIntegerAtLeast(0)
		return integerSequence{start: new(big.Int), step: big.NewInt(1), length: length}, err
	}
	integers := make([]*big.Int, len(args))
	for i, arg := range args {
		integer, err := arg.AsInteger()
		if err != nil {
			return integerSequence{}, err
		}
		integers[i] = integer
	}
	start, limit := integers[0], integers[1]
	distance := new(big.Int).Sub(limit, start)
	if len(args) == 2 {
		return integerSequence{start: start, step: big.NewInt(int64(distance.Sign())), length: new(big.Int).Abs(distance)}, nil
	}
	step := integers[2]
	if step.Sign() == 0 || step.Sign() == -distance.Sign() {
		return integerSequence{}, args[2].Errorf("The step of range, from %s, is zero or has the wrong sign, so the sequence never reaches its limit.", args[2])
	}
	length, remainder := new(big.Int).QuoRem(distance, step, new(big.Int))
	if remainder.Sign() != 0 {
		length.Add(length, big.NewInt(1))
	}
	return integerSequence{start: start, step: step, length: length}, nil
}
