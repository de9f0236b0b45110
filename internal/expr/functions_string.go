package expr

import (
	"encoding/hex"
	"hash"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func estimateSubstr(_ *callExpr, args []*input.Value) costEstimate {
	return costEstimate{cost: 3*input.ConversionCost + input.UnicodeCost(2*args[0].Size())}
}

func evaluateSubstr(call *callExpr, args []*input.Value) (*input.Value, error) {
	ctyArgs := []cty.Value{cty.StringVal(args[0].Text())}
	for _, arg := range args[1:] {
		integer, err := arg.AsInteger()
		if err != nil {
			return nil, err
		}
		ctyArgs = append(ctyArgs, wire.NewBigInt(integer).ToCty())
	}
	return call.callCtyFunction(stdlib.SubstrFunc, args, ctyArgs)
}

func estimateJoin(call *callExpr, args []*input.Value) costEstimate {
	estimate := estimateCtyCall(call, args)
	for element := range iterateListElements(args[1:]) {
		if element.IsNull() {
			return costEstimate{} // The result is null.
		}
		estimate.resultSize = addSaturating(estimate.resultSize, element.Size()+args[0].Size())
	}
	return estimate
}

func evaluateJoin(call *callExpr, args []*input.Value) (*input.Value, error) {
	for element := range iterateListElements(args[1:]) {
		if element.IsNull() {
			return element.NewFunctionResult(call.name, wire.Null(wire.String)), nil
		}
	}
	return wrapCtyFunction(stdlib.JoinFunc)(call, args)
}

func estimateSplit(call *callExpr, args []*input.Value) costEstimate {
	separatorCount := strings.Count(args[1].Text(), args[0].Text())
	return costEstimate{cost: estimateCtyCall(call, args).cost + multiplySaturating(input.ConversionCost, separatorCount)}
}

// estimateAffixTest is the estimate for startswith and endswith.
func estimateAffixTest(_ *callExpr, args []*input.Value) costEstimate {
	if !args[0].IsKnown() {
		return costEstimate{cost: input.ConversionCost} // Reading a refinement converts the value.
	}
	return costEstimate{cost: input.TextCost(args[1].Size())}
}

// testAffix applies hasAffix to two known strings. It returns False if either is null.
func testAffix(text, affix *input.Value, hasAffix func(text, affix string) bool) input.Tristate {
	switch {
	case text.IsNull() || affix.IsNull():
		return input.False
	case !text.IsKnown() || !affix.IsKnown():
		return input.Unknown
	default:
		return input.NewTristate(hasAffix(text.Text(), affix.Text()))
	}
}

func evaluateEndsWith(call *callExpr, args []*input.Value) (*input.Value, error) {
	return call.newBoolResult(args, testAffix(args[0], args[1], strings.HasSuffix)), nil
}

// evaluateStartsWith also decides an unknown string by its prefix refinement, where that suffices.
func evaluateStartsWith(call *callExpr, args []*input.Value) (*input.Value, error) {
	text, prefix := args[0], args[1]
	if text.IsKnown() || !prefix.IsPresent() {
		return call.newBoolResult(args, testAffix(text, prefix, strings.HasPrefix)), nil
	}
	result, knownPrefix := input.Unknown, text.KnownPrefix()
	switch {
	case !arePrefixesCompatible(knownPrefix, prefix.Text()):
		result = input.False
	case len(knownPrefix) >= len(prefix.Text()) && !text.MayBeNull():
		result = input.True
	}
	return call.newBoolResult(args, result), nil
}

func estimateDigest(_ *callExpr, args []*input.Value) costEstimate {
	return costEstimate{cost: input.VisitCost + 2*input.TextCost(args[0].Size())}
}

// wrapHashFunction returns an implementation that gives a string's digest in hexadecimal.
func wrapHashFunction(newHash func() hash.Hash) implementationFunc {
	return func(call *callExpr, args []*input.Value) (*input.Value, error) {
		hasher := newHash()
		hasher.Write([]byte(args[0].Text()))
		return call.newResult(args, wire.NewString(hex.EncodeToString(hasher.Sum(nil)))), nil
	}
}
