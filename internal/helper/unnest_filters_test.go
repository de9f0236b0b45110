package helper_test

import "testing"

func TestUnnest_Filters(t *testing.T) {
	formatWhereCall := func(value string) string {
		return formatUnnestKeys(`{ n = 1.1, s = "1.1", s0 = "1.10", t = true, st = "TRUE", blank = "", none = null }, "{k, v}", "{k}", { where = { "v??" = ` + value + ` } }`)
	}
	runTestCases(t, []testCase{
		{name: "two strings compare exactly", call: formatWhereCall(`"1.10"`), expected: `"n s0"`},
		{name: "a number converts strings", call: formatWhereCall(`1.1`), expected: `"n s s0"`},
		{name: "a bool converts strings", call: formatWhereCall(`[true, "x"]`), expected: `"st t"`},
		{name: "a string converts against a bool", call: formatWhereCall(`"true"`), expected: `"t"`},
		{name: "null is a value", call: formatWhereCall(`null`), expected: `"none"`},
		{name: "the empty string is a value", call: formatWhereCall(`""`), expected: `"blank"`},
		{name: "null and the empty string are values in a list", call: formatWhereCall(`[null, ""]`), expected: `"blank none"`},
		{name: "an empty list matches nothing", call: formatWhereCall(`[]`), expected: `""`},
		{name: "large numbers are compared exactly", call: formatUnnestKeys(`[1e30, 1e30 + 1], "{i, v}", "{i}", { where = { v = "1e30" } }`), expected: `"0"`},
		{
			name: "? reads a missing attribute as null",
			call: formatUnnestKeys(`{ a = {}, b = { s = { on = false } }, c = { s = null }, d = { s = {} } }, "{k, e}", "{k}", { except = { "e.s.on?" = false } }`), expected: `"a c d"`,
		},
		{
			name: "a rejected row need not have the attributes that other filters read",
			call: formatUnnestKeys(`{ a = { on = true }, note = "text" }, "{k, e}", "{k}", { where = { "e.on" = true }, except = { k = "note" } }`), expected: `"a"`,
		},
		{
			name: "an unknown is irrelevant if a later filter rejects its rows",
			call: formatUnnestKeys(`{ a = { on = unknown.bool, l = [1] }, b = { on = true, l = [2] } }, "{k, e}.l.{x}", "{k}", { where = { "e.on" = true, x = 2 } }`), expected: `"b"`,
		},
		{name: "an unknown filter value is irrelevant if another matches", call: formatUnnestKeys(`["a"], "{x}", "{x}", { where = { x = [unknown.id, "a"] } }`), expected: `"a"`},
		{name: "a value that cannot be null", call: formatUnnestKeys(`{ a = unknown.id }, "{k, v}", "{k}", { except = { v = null } }`), expected: `"a"`},
		{name: "a value that may be null", call: `unnest({ a = unknown.string }, "{k, v}", "{k}", { except = { v = null } })`, unknownDependency: `input["a"]`},
		{name: "an unknown filter defers an error", call: `unnest([{ on = unknown.bool }], "{e}.l.{x}", "{x}", { where = { "e.on" = true } })`, unknownDependency: `input[0].on`},
		{name: "an unknown filter defers a duplicate key", call: `unnest({ a = 1, b = unknown.number }, "{k, v}", "k", { where = { v = 1 } })`, unknownDependency: `input["b"]`},
		{name: "unknown filters", call: `unnest([1], "{x}", "{x}", { except = unknown.map })`, unknownDependency: `options.except`},
		{
			name: "a missing attribute", call: formatUnnestKeys(`[{ create = true }], "{e}", "k", { where = { "e.craete" = true } }`),
			expectedError: `input: input[0] has "create" but no "craete". Did you mean "craete" in the data, or "create" in the call?`,
		},
		{
			name: "a collection as the filtered value", call: formatUnnestKeys(`[[]], "{e}", "k", { except = { e = 1 } }`),
			expectedError: "input: input[0] is a list, which options.except[\"e\"] can compare only with null.\nTest an attribute of it, or length(…) or contains(…)",
		},
		{name: "a collection as a filter value", call: formatUnnestKeys(`null, "{e}", "k", { where = { e = [{}] } }`), expectedError: `options: options.where["e"][0] is an object, but must be a string, number, bool or null to compare with`},
		{
			name: "an unbound name", call: formatUnnestKeys(`null, "{env}", "k", { where = { envs = 1 } }`),
			expectedError: "options: options.where is not valid:\n  envs\n  ^\nThere is no name \"envs\" here. Did you mean \"env\"?\nUse \"env\". A string needs single quotes",
		},
		{
			name: "an operator", call: formatUnnestKeys(`null, "{e}", "k", { where = { "e >" = 1 } }`),
			expectedError: "options: options.where is not valid:\n  e >\n    ^\nExpected the end.\nAn expression has no conditional, no arithmetic but +, and no other operators but == and !=. Use a for expression over the rows:\n" +
				`  { for key, row in local.rows : key => row if … }`,
		},
		{name: "a string instead of a map", call: formatUnnestKeys(`null, "{e}", "k", { where = "e" }`), expectedError: `options: options.where is a string, but must be a map such as { "vm.size" = ["small", "large"] }`},
	})
}

func TestUnnest_FilterValues(t *testing.T) {
	formatWhereCall := func(input, filters string) string {
		return formatUnnestKeys(input + `, "{k, v}", "{k}", { where = ` + filters + ` }`)
	}
	runTestCases(t, []testCase{
		{name: "strings and numbers convert to bools", call: formatWhereCall(`{ a = "No", b = 0, c = "", d = "y", e = null, f = " OFF" }`, `{ v = false }`), expected: `"a b f"`},
		{name: "a bool matches its string form", call: formatWhereCall(`{ a = true, b = false }`, `{ v = "yes" }`), expected: `"a"`},
		{
			name: "a string that is not a bool", call: formatWhereCall(`{ a = "flase" }`, `{ v = [false, null] }`),
			expectedError: `input: input["a"] is a string, but options.where["v"] compares it with a bool, so it must be a bool: true, yes, y, on or 1, or false, no, n, off or 0`,
		},
		{
			name: "a number that is not a bool, with ==", call: formatWhereCall(`{ a = 2 }`, `{ "false == v" = true }`),
			expectedError: `input: input["a"] is a number, but options.where compares it with a bool, so it must be a bool: true, yes, y, on or 1, or false, no, n, off or 0`,
		},
		{name: "a null test on a collection", call: formatWhereCall(`{ a = [], b = { x = 1 }, c = null }`, `{ v = null, "v != null" = false }`), expected: `"c"`},
		{
			name: "a collection compared with an empty list", call: formatWhereCall(`{ a = [] }`, `{ v = [] }`),
			expectedError: "input: input[\"a\"] is a list, which options.where[\"v\"] can compare only with null.\nTest an attribute of it, or length(…) or contains(…)",
		},
		{name: "== converts as a filter does", call: formatWhereCall(`{ "1" = 1.0, "1.0" = 1, "2" = "2.0", "a" = "A" }`, `{ "k == v" = true }`), expected: `"1 1.0"`},
		{name: "a known prefix decides the result", call: formatWhereCall(`{ a = unknown.arn, b = "x" }`, `{ v = ["x", 1, null], "v != 'y'" = true }`), expected: `"b"`},
		{name: "the prefix of an unknown filter value decides the result", call: formatWhereCall(`{ a = "x" }`, `{ v = unknown.arn }`), expected: `""`},
		{name: "a compatible prefix leaves the result unknown", call: `unnest({ a = unknown.arn }, "{k, v}", "{k}", { where = { v = "arn:x" } })`, unknownDependency: `input["a"]`},
		{name: "an unknown list that is not null", call: formatUnnestKeys(`{ a = unknown.ids }, "{k, v}", "{k}", { except = { v = null } }`), expected: `"a"`},
		{
			name: "a later rejection discards an earlier filter's error", expected: `"b"`,
			call: formatUnnestKeys(`{ a = { kind = "web" }, b = { kind = "db", engine = "x" } }, "{k, v}.kind as kind", "{k}", { where = { "v.engine" = "x", kind = "db" } }`),
		},
		{
			name: "a filter's error is returned if nothing is rejected", call: formatUnnestKeys(`{ a = { l = [] } }, "{k, v}.l.{x}", "{k}", { where = { "v.engine" = "x", x = 1 } }`),
			expectedError: "input: input[\"a\"] has no attribute \"engine\".\n" + synonymWarning + "\nIf it may be absent, write \"v.engine?\" in options.where, which reads it as null",
		},
		{name: "a filter without variables", call: formatWhereCall(`[1]`, `{ "'a' == 'b'" = true }`), expected: `""`},
		{
			name: "a literal for a filter", call: formatWhereCall(`null`, `{ "'k8s.io/role'" = "web" }`),
			expectedError: "options: options.where is not valid:\n  'k8s.io/role'\n  ^\nThis filter uses none of the pattern's names. Start it with one, as in vm.size",
		},
		{
			name: "a value in braces", call: formatWhereCall(`null`, `{ k = "{v}" }`),
			expectedError: "options: options.where[\"k\"] is the name {v}, but a filter's values are data, not templates.\nTo compare the two, write \"k == v\" = true",
		},
		{name: "other braces are data", call: formatWhereCall(`{ a = "{x}" }`, `{ v = "{x}" }`), expected: `"a"`},
	})
}
