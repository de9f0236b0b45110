package expr

import (
	"strings"

	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// compileReplacePattern compiles the second argument of replace if it is a
// literal between slashes. A value from the input is never a regular expression.
func compileReplacePattern(call *callExpr) (err error) {
	pattern, _ := getStringLiteral(call.operandList[1])
	if len(pattern) < 2 || !strings.HasPrefix(pattern, "/") || !strings.HasSuffix(pattern, "/") {
		return nil
	}
	call.regexp, err = compileMeteredRegexp(pattern[1 : len(pattern)-1])
	if err != nil {
		return call.source.Errorf("Between slashes, the second argument of replace is a regular expression: %v.", err)
	}
	return nil
}

func estimateReplace(call *callExpr, args []*input.Value) costEstimate {
	text, pattern, replacement := args[0].Text(), args[1].Text(), args[2].Text()
	if call.regexp != nil {
		return costEstimate{cost: input.ConversionCost + input.TextCost(len(replacement))}
	}
	estimate := estimateCtyCall(call, args)
	estimate.resultSize = len(text) + multiplySaturating(strings.Count(text, pattern), max(len(replacement)-len(pattern), 0))
	return estimate
}

func evaluateReplace(call *callExpr, args []*input.Value) (*input.Value, error) {
	if call.regexp == nil {
		return wrapCtyFunction(stdlib.ReplaceFunc)(call, args)
	}
	template := args[2].Text()
	if !IsLiteral(call.operandList[2]) {
		template = strings.ReplaceAll(template, "$", "$$") // "$1" in a value from the input is not a reference.
	}
	result, err := call.regexp.replaceAll(call.budget, args[0], template)
	if err != nil {
		return nil, err
	}
	result, err = call.budget.NormalizeText(args[0], result)
	if err != nil {
		return nil, err
	}
	return call.newResult(args, wire.NewString(result)), nil
}
