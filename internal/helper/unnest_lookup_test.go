package helper_test

import "testing"

// formatLookupCall returns HCL for the value of lookup, where the input has table and reference, and x is bound to reference.
func formatLookupCall(table, reference, lookup string) string {
	return `unnest({ table = ` + table + `, reference = ` + reference + ` }, ["reference as x", "` + lookup + ` as y"], "k").k.y`
}

func formatOptionalLookupHint(lookup string) string {
	return `Only if the entry may be absent, write "` + lookup + `?" in the pattern, which then gives null or no rows`
}

func TestUnnest_LookupByAttribute(t *testing.T) {
	const table = `[{ name = "web", port = 80 }, null, { name = null, port = 0 }, { name = "db", port = 5432 }]`
	runTestCases(t, []testCase{
		{name: "in a list", call: formatLookupCall(table, `"db"`, `table[name = x].port`), expected: `5432`},
		{name: "in a set", call: formatLookupCall(`toset([{ name = "a", n = 1 }, { name = "b", n = 2 }])`, `"b"`, `table[name=x].n`), expected: `2`},
		{name: "in the values of a map", call: formatLookupCall(`{ a = { name = "b", n = 1 }, b = { name = "a", n = 2 }, c = null }`, `"b"`, `table[name = x].n`), expected: `1`},
		{name: "values compare as strings", call: formatLookupCall(table, `"80"`, `table[port = x].name`), expected: `"web"`},
		{name: "strings are not converted to numbers", call: formatLookupCall(table, `"80.0"`, `table[port = x]?`), expected: `null`},
		{name: "by an expression", call: formatLookupCall(table, `"WEB"`, `table['name' = lower(x)].port`), expected: `80`},
		{name: "by the element itself", call: formatLookupCall(`[1, 80, "80"]`, `"80"`, `table[_ = x]`), expected: `80`},
		{name: "a primitive is a list of one", call: formatLookupCall(`"read"`, `"read"`, `table[_ = x]`), expected: `"read"`},
		{name: "an attribute named _", call: formatLookupCall(`[{ _ = "a", n = 1 }]`, `"a"`, `table['_' = x].n`), expected: `1`},
		{name: "an attribute with the name of a variable", call: formatLookupCall(`[{ x = "a", n = 1 }]`, `"a"`, `table[x = x].n`), expected: `1`},
		{name: "null matches nothing", call: formatLookupCall(table, `null`, `table[name = x]?`), expected: `null`},
		{name: "an optional attribute", call: formatLookupCall(`[{ id = 1 }, { id = 2, alias = "a" }]`, `"a"`, `table[alias? = x].id`), expected: `2`},
		{name: "duplicates that are not looked up", call: formatLookupCall(`[{ name = "a" }, { name = "a" }, { name = "b" }]`, `"b"`, `table[name = x].name`), expected: `"b"`},
		{name: "?? disables the typo check", call: formatLookupCall(table, `"Web"`, `table[name = x]??`), expected: `null`},
		{name: "a comparison of two variables is still a key", call: formatLookupCall(`{ "true" = 1 }`, `"a"`, `table[x == 'a']`), expected: `1`},
		{
			name: "two patterns share a lookup", expected: `"12"`,
			call: formatUnnestKeys(`[{ id = "a", l = [{ p = [1], q = [2] }] }], ["[id = 'a'].l.{e}.p.{p}", "['id'='a'].l.{e}.q.{q}"], "{p}{q}"`),
		},
		{
			name: "no match", call: formatLookupCall(table, `"secret"`, `table[name = x?]`),
			expectedError: "input: input.table has no entry for input.reference: no element has that \"name\".\nCorrect the reference, or add the entry. " + formatOptionalLookupHint("[name = x?]"),
		},
		{
			name: "a null reference", call: formatLookupCall(table, `null`, `table[name = x]`),
			expectedError: "input: input.reference is null, so it names no entry of input.table.\nGive it a value. " + formatOptionalLookupHint("[name = x]"),
		},
		{
			name: "a typo in an optional lookup", call: formatLookupCall(table, `"dbs"`, `table[name = x]?`),
			expectedError: "input: input.reference differs from input.table[3].name only by a final \"s\". Correct the typo.\n" +
				`If they are different values, write "[name = x]??" in the pattern`,
		},
		{
			name: "two matches", call: formatLookupCall(`[{ name = "a" }, { name = "b" }, { name = "a" }]`, `"a"`, `table[name = x]??`),
			expectedError: "input: input.reference matches two elements in [name = x]: input.table[0] and input.table[2].\n" +
				`A lookup must match one element. Give the newer one a different "name" or, if it is a copy, remove it`,
		},
		{
			name: "a typo in the attribute of a later element", call: formatLookupCall(`[{ alias = "a" }, { Alias = "b" }]`, `"a"`, `table[alias? = x]`),
			expectedError: "input: input.table[1] has \"Alias\" but no \"alias\". Did you mean \"alias\" in the data, or \"Alias\" in the call?\n" +
				`If "Alias" is a different attribute, write "[alias?? = …]" in the pattern`,
		},
		{
			name: "a primitive element has no attribute", call: formatLookupCall(`["a"]`, `"a"`, `table[name = x]`),
			expectedError: "input: input.table[0] is a string, but must be an object, because the pattern selects an element of input.table by its attribute \"name\".\n" +
				`If the elements are strings or numbers, write "[_ = …]" in the pattern. If input.table is one object, make it a list of one`,
		},
		{
			name: "an attribute that is a list", call: formatLookupCall(`[{ name = ["a"] }]`, `"a"`, `table[name = x]?`),
			expectedError: `input: input.table[0].name is a list, but must be a string, number or bool, because the pattern compares it in [name = …]`,
		},
	})
}

func TestUnnest_LookupByAttributeWithUnknowns(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "a known match is returned", call: formatLookupCall(`[unknown.any, { name = unknown.id }, { name = "a", n = 1 }]`, `"a"`, `table[name = x].n`), expected: `1`},
		{name: "an unknown attribute may match", call: formatLookupCall(`tolist([{ name = unknown.id, n = 1 }])`, `"a"`, `table[name = x].n`), expected: `unknown.number`},
		{name: "an unknown element may match despite a typo", call: formatLookupCall(`[unknown.any, { name = "A" }]`, `"a"`, `table[name = x]`), expected: `unknown.any`},
		{name: "an unknown reference", call: formatLookupCall(`tolist(["a"])`, `unknown.id`, `table[_ = x]`), expected: `unknown.string`},
		{name: "an unknown table", call: formatLookupCall(`unknown.list`, `"a"`, `table[_ = x]`), expected: `unknown.string`},
		{name: "a known primitive is returned", call: formatLookupCall(`[unknown.any, "a"]`, `"a"`, `table[_ = x]`), expected: `"a"`},
		{name: "an earlier unknown of the same type", call: formatLookupCall(`[unknown.number, 80]`, `80`, `table[_ = x]`), expected: `80`},
		{name: "an earlier unknown may match with another type", call: formatLookupCall(`[unknown.string, 80]`, `80`, `table[_ = x]`), expected: `unknown.any`},
		{name: "a loop after it makes the keys unknown", call: `unnest([{ name = unknown.id, l = [1] }], "[name = 'a'].l.{e}", "{e}")`, unknownDependency: `input[0].name`},
	})
}

func TestUnnest_LookupSyntax(t *testing.T) {
	formatError := func(pattern, caret, message string) string {
		return "pattern: pattern[1] is not valid:\n  " + pattern + " as y\n  " + caret + "\n" + message
	}
	const comparisonHint = `To select the element whose attribute has a value, write "=" instead of "==": `
	runTestCases(t, []testCase{
		{name: "an unbound name before ==", call: formatLookupCall(`[]`, `1`, `t[id == x]`), expectedError: formatError(`t[id == x]`, `     ^`, comparisonHint+`[id = …]`)},
		{name: "_ before ==", call: formatLookupCall(`[]`, `1`, `t[_ == x]`), expectedError: formatError(`t[_ == x]`, `    ^`, comparisonHint+`[_ = …]`)},
		{name: "a variable compared with itself", call: formatLookupCall(`[]`, `1`, `t[x == x]`), expectedError: formatError(`t[x == x]`, `    ^`, comparisonHint+`[x = …]`)},
		{name: "a literal before == is a comparison", call: formatLookupCall(`{ "true" = "yes" }`, `1`, `table[1 == x]`), expected: `"yes"`},
		{
			name: "a nested attribute", call: formatLookupCall(`[]`, `1`, `t[spec.id = x]`),
			expectedError: formatError(`t[spec.id = x]`, `  ^`, `In [attribute = value], the left side is one attribute of the element, without dots: catalogs[name = bundle.catalog]`),
		},
	})
}

func TestUnnest_LookupInNullTable(t *testing.T) {
	formatError := func(lookup string) string {
		return "input: input.table is null, so it has no entry for input.reference.\nAdd the entry. " + formatOptionalLookupHint(lookup)
	}
	runTestCases(t, []testCase{
		{name: "by key", call: formatLookupCall(`null`, `"a"`, `table[x]`), expectedError: formatError("[x]")},
		{name: "by attribute", call: formatLookupCall(`null`, `"a"`, `table[name = x]`), expectedError: formatError("[name = x]")},
		{name: "? on the table does not cover the lookup", call: formatLookupCall(`null`, `"a"`, `table?[x]`), expectedError: formatError("[x]")},
		{name: "an optional lookup", call: formatLookupCall(`null`, `"a"`, `table[x]?`), expected: `null`},
		{name: "after an earlier null", call: formatLookupCall(`null`, `"a"`, `table.inner[x][name = x]`), expected: `null`},
		{name: "after an absent optional attribute", call: formatLookupCall(`{}`, `"a"`, `table.inner?[x]`), expected: `null`},
		{name: "after an unmatched optional lookup", call: formatLookupCall(`{}`, `"a"`, `table[x]?[x]`), expected: `null`},
		{name: "after a function of absent attributes", call: formatLookupCall(`null`, `{}`, `coalesce(x.a?, x.b?)['a']`), expected: `null`},
		{name: "an unknown reference defers the error", call: formatLookupCall(`null`, `unknown.id`, `table[x]`), expected: `unknown.any`},
	})
}
