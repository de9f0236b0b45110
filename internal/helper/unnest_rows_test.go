package helper_test

import "testing"

func TestUnnest_Keep(t *testing.T) {
	formatKeepCall := func(keep string) string {
		return `unnest({ a = { n = 1 } }, "{k, v}", "{k}{v.n}", { keep = ` + keep + `, where = { "v.n" = 1 } })`
	}
	runTestCases(t, []testCase{
		{name: "omitted variables remain usable in keys and filters", call: formatKeepCall(`["k", null, "k"]`), expected: `tomap({ a1 = { k = "a" } })`},
		{name: "one name", call: formatKeepCall(`"v"`) + ".a1", expected: `{ v = { n = 1 } }`},
		{name: "an empty list", call: formatKeepCall(`[]`), expected: `tomap({ a1 = {} })`},
		{name: "unknown", call: formatKeepCall(`["k", unknown.id]`), unknownDependency: `options.keep[1]`},
		{name: "a name that is not bound", call: formatKeepCall(`["K"]`), expectedError: "options: options.keep[0] is not a valid choice. Did you mean \"k\"?\nThe choices are \"k\" and \"v\""},
		{name: "a map", call: formatKeepCall(`{ k = true }`), expectedError: `options: options.keep is an object, but must be a list of bound names`},
	})
}

func TestUnnest_Duplicates(t *testing.T) {
	formatDuplicateCall := func(input, onDuplicate string) string {
		return `unnest(` + input + `, "{e}", "{e.k}", { on_duplicate = ` + onDuplicate + ` }).a.e`
	}
	runTestCases(t, []testCase{
		{name: "the first of a repeated primitive is kept", call: selectColumn("i", `unnest([80, 443, "80"], "{i, p}", "{p}")`), expected: `{ "80" = 0, "443" = 1 }`},
		{name: "repeats in a product", call: formatUnnestKeys(`{ a = [1, 1], b = [2, 2] }, ["a.{_, x}.{z}", "b.{y}"], "{x}{y}"`), expected: `"12"`},
		{name: "last applies to a repeated primitive too", call: `unnest(["a", "b", "a"], "{i, x}", "k", { on_duplicate = "last" }).k.i`, expected: `2`},
		{name: "first", call: formatDuplicateCall(`[{ k = "a", n = 1 }, { k = "a", n = 2 }]`, `"first"`), expected: `{ k = "a", n = 1 }`},
		{name: "a list's order is known despite unknowns", call: formatDuplicateCall(`[{ k = "a", n = unknown.id }, { k = "a", n = "x" }]`, `"last"`), expected: `{ k = "a", n = "x" }`},
		{
			name: "a set with an unknown element has an unknown order", expected: `{ k = "a", v = unknown.string }`,
			call: `unnest({ a = toset(["m", unknown.id]) }, "{k}.{v}", "{k}", { on_duplicate = "first" }).a`,
		},
		{
			name: "the order of a set's known elements is known", expected: `{ k = "a", n = "1" }`,
			call: formatDuplicateCall(`toset([{ k = "a", n = "1" }, { k = "a", n = "2" }, { k = "b", n = unknown.id }])`, `"first"`),
		},
		{name: "an unknown on_duplicate", call: formatDuplicateCall(`[{ k = "a", n = 1 }, { k = "a", n = "2" }]`, `unknown.string`), expected: `unknown.any`},
		{name: "a repeat in two lists", call: formatUnnestKeys(`{ a = [1], b = [1] }, "{_}.{x}", "{x}"`), expectedError: `input: Two rows have the key "1": input["a"][0] and input["b"][0].` + "\n" + unnestDuplicateKeyHint},
		{name: "a repeat in a map", call: formatUnnestKeys(`{ a = 1, b = 1 }, "{_, x}", "{x}"`), expectedError: `input: Two rows have the key "1": input["a"] and input["b"].` + "\n" + unnestDuplicateKeyHint},
		{name: "equal objects", call: formatUnnestKeys(`[{ k = 1 }, { k = 1 }], "{x}", "{x.k}"`), expectedError: `input: Two rows have the key "1": input[0] and input[1].` + "\n" + unnestDuplicateKeyHint},
		{
			name: "the error names each factor of a product", call: formatUnnestKeys(`{ a = [1], b = toset(["secret", "x"]) }, ["a.{x}", "b.{y}"], "{x}"`),
			expectedError: `input: Two rows have the key "1": input.a[0] with input.b[0] and input.a[0] with input.b[1].` + "\n" + unnestDuplicateKeyHint,
		},
	})
}

func TestUnnest_EqualDuplicates(t *testing.T) {
	formatEqualCall := func(input string) string {
		return `unnest(` + input + `, "{_, v}", "k", { on_duplicate = "equal" }).k.v`
	}
	runTestCases(t, []testCase{
		{name: "equal rows are one", call: formatEqualCall(`[{ a = [1.0] }, { a = [1] }]`), expected: `{ a = [1] }`},
		{name: "a repeated primitive is not a duplicate", call: `unnest(["a", "a"], "{i, v}", "{v}", { on_duplicate = "equal" }).a.i`, expected: `0`},
		{name: "an unknown value defers the comparison", call: formatEqualCall(`{ a = "x", b = unknown.string }`), expected: `unknown.string`},
		{
			name: "nothing is converted", call: formatEqualCall(`{ a = 1, b = "1" }`),
			expectedError: "input: Two rows have the key \"k\": input[\"a\"] and input[\"b\"].\n" +
				`They differ in "v". Make them equal or, if they are different resources, rename the newer entry`,
		},
		{
			name: "a list does not equal a tuple", call: formatEqualCall(`[[1], tolist([1])]`),
			expectedError: "input: Two rows have the key \"k\": input[0] and input[1].\nThey differ in \"v\". Make them equal or, if they are different resources, rename the newer entry",
		},
		{
			name: "known parts differ", call: formatEqualCall(`[{ a = unknown.id, b = 1 }, { a = "x", b = 2 }]`),
			expectedError: "input: Two rows have the key \"k\": input[0] and input[1].\nThey differ in \"v\". Make them equal or, if they are different resources, rename the newer entry",
		},
		{
			name: "two known rows differ after an unknown row", call: formatEqualCall(`{ a = unknown.string, b = "x", c = "y" }`),
			expectedError: "input: Two rows have the key \"k\": input[\"a\"] and input[\"c\"].\n" +
				`They differ in "v". Make them equal or, if they are different resources, rename the newer entry`,
		},
		{
			name: "a set's order stays unknown after a known element", expected: `unknown.string`,
			call: `unnest(toset([{ m = "1", n = "x" }, { m = "2", n = unknown.id }, { m = "3", n = "x" }]), "{e}.m as m", "k", { on_duplicate = "last" }).k.m`,
		},
	})
}

func TestUnnest_ResultType(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "values of a typed collection make a map", call: `unnest({ l = tomap({ a = { n = 1 } }) }, "l.{k, v}", "{k}")`, expected: `tomap({ a = { k = "a", v = { n = 1 } } })`},
		{
			name: "values of an object may have been untyped at plan", call: `unnest({ a = "x", b = "y" }, "{k, v}", "{k}")`,
			expected: `{ a = { k = "a", v = "x" }, b = { k = "b", v = "y" } }`,
		},
		{
			name: "lists in an object may have been untyped at plan", call: `unnest({ a = tolist(["x"]), b = tolist(["y"]) }, "{k}.{v}", "{k}")`,
			expected: `{ a = { k = "a", v = "x" }, b = { k = "b", v = "y" } }`,
		},
		{name: "key variables of two types", call: `unnest([1, "a"], "{x}", "{x}")`, expected: `{ "1" = { x = 1 }, a = { x = "a" } }`},
		{name: "a dropped duplicate counts", call: `unnest([1, "1"], "{x}", "{x}")`, expected: `{ "1" = { x = 1 } }`},
		{name: "keys that JSON escapes", call: `unnest({ "<\"\\\n\u2028>" = { "&" = 1 } }, "{k, v}", "{k}")["<\"\\\n\u2028>"].v`, expected: `{ "&" = 1 }`},
	})
}
