package tests

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// functionCalls are valid both in HCL and in an expression, except for their
// quotes. The variable a has an attribute of each type.
var functionCalls = []string{
	"lower(a.s)", "upper(a.s)", "lower(a.primitive)", "trimspace(a.s)", "trimprefix(a.s, a.t)", "trimsuffix(a.s, a.t)", "trimprefix(a.primitive, a.n)",
	"replace(a.s, a.t, a.s)", "replace(a.s, '/', '$1')", "replace(a.s, '//', '-')", "replace(a.s, '/([a-z])(.?)/', '$2$1')", "replace(a.s, '/[ß ]+/', a.n)",
	"substr(a.s, a.n, a.m)", "substr(a.primitive, '1', a.n)",
	"format('%s|%5s|%-3s|%.1s|%q', a.s, a.t, a.n, a.s, a.s)", "format('%03d %.2f %x %[1]v %%', a.n, a.m, a.n)", "format('%v %#v', a.primitive, a.nested)", "format('%d', a.primitive)", "format('%t', a.primitive)",
	"join(a.t, a.strings)", "join('', a.strings, a.primitives)", "split(a.t, a.s)", "compact(a.primitives)", "compact([a.s, null, a.t])",
	"concat(a.strings, a.nested)", "concat(a.list, a.list)", "concat(a.list, a.numbers)", "concat(a.numbers, a.primitives)", "flatten(a.nested)", "flatten([a.set, [a.list], a.s])",
	"coalesce(a.s, a.t)", "coalesce(null, a.n)", "length(a.s)", "length(a.nested)", "length(a.set)", "length(a)",
	"range(a.count)", "range(a.n, a.m)", "range(a.n, a.m, a.step)", "contains(a.strings, a.s)", "contains(a.numbers, a.count)", "range(a.count + 1 + a.count)", "coalesce(a.n + 0.1 + a.m + 0.7)", "contains(a.set, a.t)", "contains(a.nested, a.strings)",
	"startswith(a.s, a.t)", "endswith(a.s, a.t)", "startswith(a.primitive, a.n)", "md5(a.s)", "sha1(a.primitive)", "sha256(a.s)",
}

func drawArguments(t *rapid.T) map[string]any {
	stringGenerator := rapid.Custom(func(t *rapid.T) any {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"a", "B", "b", " ", "\t\n", ",", "é", "\u0301", "ß", "İ", "ǆ", "👍🏽", "1", "%s", "$1", "\\", "\u00a0"}), 0, 4).Draw(t, "text"), "")
	})
	primitiveGenerator := rapid.OneOf(stringGenerator, rapid.SampledFrom([]any{0, 1, "1", -7, 0.1, true, false, json.Number("12345678901234567890"), json.Number("1e21")}))
	newListGenerator := func(elementGenerator *rapid.Generator[any]) *rapid.Generator[any] {
		return rapid.SliceOfN(elementGenerator, 0, 3).AsAny()
	}
	elementGenerator := rapid.OneOf(primitiveGenerator, newListGenerator(stringGenerator), rapid.SampledFrom([]any{nil, map[string]any{"k": []any{1}}, []any{[]any{nil, 2}}}))
	return map[string]any{
		"s": stringGenerator.Draw(t, "s"), "t": seeded.DrawOneOf(t, stringGenerator.Draw(t, "t"), "a", ",", ""), "primitive": primitiveGenerator.Draw(t, "primitive"),
		"n": rapid.IntRange(-5, 5).Draw(t, "n"), "m": rapid.IntRange(-2, 7).Draw(t, "m"), "count": rapid.IntRange(0, 4).Draw(t, "count"), "step": seeded.DrawOneOf(t, 1, 2, -1, -3),
		"strings": newListGenerator(stringGenerator).Draw(t, "strings"), "primitives": newListGenerator(primitiveGenerator).Draw(t, "primitives"), "nested": newListGenerator(elementGenerator).Draw(t, "nested"),
	}
}

// Terraform's built-in functions are the reference. Where one fails, the expression
// function must fail or return null. internal/helper tests the documented differences.
func TestFunctions_ExpressionFunctionsMatchBuiltins(t *testing.T) {
	t.Parallel()
	const sampleCount = 60
	arguments := make([]map[string]any, sampleCount)
	for seed := range arguments {
		arguments[seed] = rapid.Custom(drawArguments).Example(seed)
	}
	encoded, err := json.Marshal(arguments)
	requireNoError(t, err)

	// Terraform normalizes a file to NFC, which would combine the accent with the n of "\n".
	argumentsJSON := strings.ReplaceAll(string(encoded), "\u0301", `\u0301`)

	var resultPairs strings.Builder
	untestedFunctions := map[string]bool{}
	for _, name := range expr.ListFunctionNames() {
		untestedFunctions[name] = true
	}
	for _, call := range functionCalls {
		name, _, _ := strings.Cut(call, "(")
		delete(untestedFunctions, name)
		fmt.Fprintf(&resultPairs, "%q = [for a in local.arguments : [try([%s], null), try([provider::helpers::unnest([a], [\"{a}\", %q], \"k\", { keep = \"y\" }).k.y], null)]]\n",
			call, strings.ReplaceAll(call, "'", `"`), call+" as y")
	}
	assertEqual(t, slices.Collect(maps.Keys(untestedFunctions)), []string(nil))

	module := newModule(t, map[string]string{"arguments.json": argumentsJSON, "main.tf": `
		locals {
		  arguments = [for a in jsondecode(file("arguments.json")) : merge(a, { list = tolist(concat(a.strings, ["z"])), set = toset(concat(a.strings, ["a"])), numbers = tolist([a.n, a.m]) })]
		  pairs = {
		    ` + resultPairs.String() + `
		  }
		}
		output "success_counts" { value = { for call, samples in local.pairs : call => length([for pair in samples : 1 if pair[0] != null]) } }
		output "differences" {
		  value = jsonencode({ for call, samples in local.pairs : call => [
		    for i, pair in samples : { a = local.arguments[i], expected = pair[0], actual = pair[1] }
		    if pair[0] == null ? try(pair[1][0], null) != null : jsonencode(pair[0]) != jsonencode(pair[1]) || try(length(pair[0][0]) > 0 && pair[0] != pair[1], false)
		  ] })
		}`})
	module.runApply()
	var differences map[string][]json.RawMessage
	requireNoError(t, json.Unmarshal([]byte(module.readOutput("differences").(string)), &differences))
	for call, successCount := range module.readOutput("success_counts").(map[string]any) {
		if count, _ := successCount.(json.Number).Int64(); count < 3 {
			t.Errorf("%s: the built-in function accepted only %d of %d samples", call, count, sampleCount)
		}
		if len(differences[call]) > 0 {
			t.Errorf("%s differs %d times, as in %s", call, len(differences[call]), differences[call][0])
		}
	}
}
