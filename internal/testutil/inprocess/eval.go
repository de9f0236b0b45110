package inprocess

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// unknownValues are the attributes of the variable "unknown" in an expression.
var unknownValues = cty.ObjectVal(map[string]cty.Value{
	"any":    cty.DynamicVal,
	"string": cty.UnknownVal(cty.String),
	"number": cty.UnknownVal(cty.Number),
	"bool":   cty.UnknownVal(cty.Bool),
	"list":   cty.UnknownVal(cty.List(cty.String)),
	"map":    cty.UnknownVal(cty.Map(cty.String)),
	"object": cty.UnknownVal(cty.Object(map[string]cty.Type{"id": cty.String})),
	"id":     cty.UnknownVal(cty.String).RefineNotNull(),
	"flag":   cty.UnknownVal(cty.Bool).RefineNotNull(),
	"ids":    cty.UnknownVal(cty.List(cty.String)).RefineNotNull(),
	"sized":  cty.UnknownVal(cty.Object(map[string]cty.Type{"size": cty.Number})),
	"count":  cty.UnknownVal(cty.Number).RefineNotNull(),
	"arn":    cty.UnknownVal(cty.String).Refine().NotNull().StringPrefixFull("arn:").NewValue(),
})

// Eval evaluates an HCL expression that may call the provider's functions by
// their bare names, and layout(config, …), which applies each configuration in
// order and returns the last planned state. Err and UnknownDependency are those of
// the last such call.
func Eval(expression string) Response {
	var lastResponse Response
	functions := map[string]function.Function{
		"concat": stdlib.ConcatFunc, "csvdecode": stdlib.CSVDecodeFunc, "format": stdlib.FormatFunc,
		"join": stdlib.JoinFunc, "jsondecode": stdlib.JSONDecodeFunc, "keys": stdlib.KeysFunc,
		"length": stdlib.LengthFunc, "merge": stdlib.MergeFunc, "range": stdlib.RangeFunc, "replace": stdlib.ReplaceFunc,
		"tobool": stdlib.MakeToFunc(cty.Bool), "values": stdlib.ValuesFunc,
		"tolist":   stdlib.MakeToFunc(cty.List(cty.DynamicPseudoType)),
		"tomap":    stdlib.MakeToFunc(cty.Map(cty.DynamicPseudoType)),
		"tonumber": stdlib.MakeToFunc(cty.Number),
		"toset":    stdlib.MakeToFunc(cty.Set(cty.DynamicPseudoType)),
		"tostring": stdlib.MakeToFunc(cty.String),
	}
	providerFunctions := map[string]func(...cty.Value) Response{"layout": applyLayoutConfigs}
	for name := range providerSchema.Functions {
		providerFunctions[name] = func(args ...cty.Value) Response { return CallFunction(name, args...) }
	}
	for name, call := range providerFunctions {
		functions[name] = function.New(&function.Spec{
			VarParam: &function.Parameter{Type: cty.DynamicPseudoType, AllowNull: true, AllowUnknown: true, AllowDynamicType: true},
			Type:     function.StaticReturnType(cty.DynamicPseudoType),
			Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
				lastResponse = call(args...)
				return lastResponse.Result, lastResponse.Err
			},
		})
	}

	parsed, diagnostics := hclsyntax.ParseExpression([]byte(expression), "expression", hcl.InitialPos)
	if diagnostics.HasErrors() {
		panic(diagnostics)
	}
	result, diagnostics := parsed.Value(&hcl.EvalContext{Functions: functions, Variables: map[string]cty.Value{"unknown": unknownValues}})
	if lastResponse.Err != nil {
		return lastResponse
	}
	if diagnostics.HasErrors() {
		panic(diagnostics)
	}
	return Response{Result: result, UnknownDependency: lastResponse.UnknownDependency, Warnings: lastResponse.Warnings}
}
