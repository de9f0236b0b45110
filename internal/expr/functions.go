package expr

import (
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"hash"
	"maps"
	"slices"

	ctyfunction "github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// functionSpecs holds every function by name. The string functions call go-cty's
// implementations, as Terraform does. The list functions work on encoded values,
// because decoding a list of objects takes several times as long as the rest of the call.
var functionSpecs = map[string]functionSpec{
	"lower":      newCtyStringSpec("text", 1, stdlib.LowerFunc),
	"upper":      newCtyStringSpec("text", 1, stdlib.UpperFunc),
	"trimspace":  newCtyStringSpec("text", 1, stdlib.TrimSpaceFunc),
	"trimprefix": newCtyStringSpec("text, prefix", 2, stdlib.TrimPrefixFunc),
	"trimsuffix": newCtyStringSpec("text, suffix", 2, stdlib.TrimSuffixFunc),
	"md5":        newDigestSpec(md5.New),
	"sha1":       newDigestSpec(sha1.New),
	"sha256":     newDigestSpec(sha256.New),
	"replace": {
		signature: "text, old, new", parameters: []parameterKind{stringParameter, stringParameter, stringParameter}, resultType: wire.String,
		compileLiterals: compileReplacePattern, estimateCost: estimateReplace, implementation: evaluateReplace,
	},
	"substr": {
		signature: "text, offset, length", parameters: []parameterKind{stringParameter, numberParameter, numberParameter}, resultType: wire.String,
		estimateCost: estimateSubstr, implementation: evaluateSubstr,
	},
	"format": {
		signature: "'format', value, …", parameters: []parameterKind{stringParameter, knownValueParameter}, optionalCount: 1, isVariadic: true, resultType: wire.String,
		compileLiterals: compileFormatString, estimateCost: estimateFormat, implementation: wrapCtyFunction(stdlib.FormatFunc),
	},
	"startswith": {
		signature: "text, prefix", parameters: []parameterKind{rawPrimitiveParameter, rawPrimitiveParameter}, resultType: wire.Bool,
		estimateCost: estimateAffixTest, implementation: evaluateStartsWith,
	},
	"endswith": {
		signature: "text, suffix", parameters: []parameterKind{rawPrimitiveParameter, rawPrimitiveParameter}, resultType: wire.Bool,
		estimateCost: estimateAffixTest, implementation: evaluateEndsWith,
	},
	"join": {
		signature: "separator, list, …", parameters: []parameterKind{stringParameter, stringListParameter}, isVariadic: true, resultType: wire.String,
		estimateCost: estimateJoin, implementation: evaluateJoin,
	},
	"split": {
		signature: "separator, text", parameters: []parameterKind{stringParameter, stringParameter}, resultType: wire.ListOf(wire.String),
		estimateCost: estimateSplit, implementation: wrapCtyFunction(stdlib.SplitFunc),
	},
	"compact": {
		signature: "list", parameters: []parameterKind{stringListParameter}, resultType: wire.ListOf(wire.String),
		estimateCost: estimateCtyCall, implementation: wrapCtyFunction(stdlib.CompactFunc),
	},
	"concat": {
		signature: "list, …", parameters: []parameterKind{listParameter}, isVariadic: true, resultType: wire.Dynamic,
		estimateCost: estimateConcat, implementation: evaluateConcat,
	},
	"flatten": {
		signature: "list", parameters: []parameterKind{listParameter}, resultType: wire.Dynamic,
		estimateCost: estimateFlatten, implementation: evaluateFlatten,
	},
	"coalesce": {
		signature: "value, …", parameters: []parameterKind{rawValueParameter}, isVariadic: true, resultType: wire.Dynamic,
		estimateCost: estimateConstantTime, implementation: evaluateCoalesce,
	},
	"length": {
		signature: "value", parameters: []parameterKind{rawValueParameter}, resultType: wire.Number,
		estimateCost: estimateLength, implementation: evaluateLength,
	},
	"contains": {
		signature: "list, value", parameters: []parameterKind{rawValueParameter, knownValueParameter}, resultType: wire.Bool,
		estimateCost: estimateContains, implementation: evaluateContains,
	},
	"range": {
		signature: "[start,] limit[, step]", parameters: []parameterKind{rawPrimitiveParameter, rawPrimitiveParameter, rawPrimitiveParameter},
		optionalCount: 2, resultType: wire.ListOf(wire.Number),
		estimateCost: estimateRange, implementation: evaluateRange,
	},
}

// newCtyStringSpec declares a go-cty function from parameterCount strings to a string.
func newCtyStringSpec(signature string, parameterCount int, function ctyfunction.Function) functionSpec {
	return functionSpec{
		signature: signature, parameters: slices.Repeat([]parameterKind{stringParameter}, parameterCount), resultType: wire.String,
		estimateCost: estimateCtyCall, implementation: wrapCtyFunction(function),
	}
}

func newDigestSpec(newHash func() hash.Hash) functionSpec {
	return functionSpec{
		signature: "text", parameters: []parameterKind{stringParameter}, resultType: wire.String,
		estimateCost: estimateDigest, implementation: wrapHashFunction(newHash),
	}
}

// ListFunctionNames returns the names of the functions, sorted.
func ListFunctionNames() []string { return slices.Sorted(maps.Keys(functionSpecs)) }
