package helper_test

import "testing"

const unnestDuplicateKeyHint = "Rename the newer entry. Or, if nothing is applied yet, distinguish them with another name in the key; that changes every key"

const synonymWarning = `Check its name first: "?" drops this entry's rows if another attribute was meant. strict_convert reports attributes that a type does not declare.`

// formatUnnestKeys returns an expression for the keys of an unnest call, joined by spaces.
func formatUnnestKeys(args string) string { return `join(" ", keys(unnest(` + args + `)))` }

func TestUnnest_Steps(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "one name binds a map's key or a list's element", call: `unnest({ a = ["x"] }, "{k}.{e}", "{k}-{e}")`, expected: `tomap({ a-x = { k = "a", e = "x" } })`},
		{name: "indexes count null elements", call: selectColumn("i", `unnest([null, "x"], "{i, v}", "{v}")`), expected: `{ x = 1 }`},
		{name: "two names in a set are both the element", call: selectColumn("k", `unnest(toset(["x"]), "{k, v}", "{v}")`), expected: `{ x = "x" }`},
		{name: "a map's null value is bound", call: `unnest({ a = null }, "{k, v}", "{k}")`, expected: `{ a = { k = "a", v = null } }`},
		{name: "nothing bound", call: `unnest([1], "{_}", "only")`, expected: `tomap({ only = {} })`},
		{name: "primitives, empty strings and nulls", call: formatUnnestKeys(`{ a = 0, b = "", c = null, d = [""], e = false }, "{k}.{i, v}", "{k}{i}{v}"`), expected: `"a00 d0 e0false"`},
		{name: "quotes and spaces", call: formatUnnestKeys(`{ "a.b" = { "it's" = [1] } }, " 'a.b' . 'it''s' . { x } ", "{x}"`), expected: `"1"`},
		{name: "an optional step", call: formatUnnestKeys(`{ a = { l = [1] }, b = { m = [2] }, c = [] }, "{k}.l?.{x}", "{k}{x}"`), expected: `"a1"`},
		{name: "a lookup by number and by attribute", call: formatUnnestKeys(`{ l = [{ p = 80 }], m = { "80" = ["web"] } }, ["l.{x}", "m[x.p].{y}"], "{y}"`), expected: `"web"`},
		{name: "an optional lookup, with a null key and an empty list", call: formatUnnestKeys(`{ l = { a = null, b = "z" }, m = [] }, ["l.{_, x}", "m[x]?.{y}"], "{y}"`), expected: `""`},
		{name: "a pattern may start with a lookup", call: formatUnnestKeys(`{ use = ["b"], b = [1] }, ["use.{x}", "[x].{y}"], "{x}{y}"`), expected: `"b1"`},
		{name: "shared steps are the same elements", call: formatUnnestKeys(`{ a = { p = [1], q = [2] }, b = { p = [3], q = [4] } }, ["{t}.p.{p}", "{ t }.'q'.{q}"], "{p}{q}"`), expected: `"12 34"`},
		{name: "a shared step keeps its first presence", call: formatUnnestKeys(`{}, ["a?.p.{p}", "a.q.{q}"], "{p}{q}"`), expected: `""`},
		{
			name:     "a bound object omits only the iterated collections",
			call:     `unnest({ a = { id = 1, tags = ["t"], spec = { size = 2, disks = ["d"] } } }, ["{_, vm}.spec.disks.{d}", "{_, vm}.tags.{t}"], "{d}").d.vm`,
			expected: `{ id = 1, spec = { size = 2 } }`,
		},
		{name: "a bound map stays a map", call: `unnest([tomap({ a = tolist([1]), b = tolist([2]) })], "{m}.a.{x}", "{x}")["1"].m`, expected: `tomap({ b = tolist([2]) })`},
		{
			name: "a bound map becomes an object if its entry types then differ", call: `unnest([tomap({ a = { l = [1], n = 1 }, b = { l = [2], n = 2 } })], "{m}.a.l.{x}", "{x}")["1"].m`,
			expected: `{ a = { n = 1 }, b = { l = [2], n = 2 } }`,
		},
		{name: "a lookup's table is omitted", call: `unnest({ a = { id = 1, t = { a = [1] } } }, "{k, v}.t[k].{x}", "{x}")["1"].v`, expected: `{ id = 1 }`},
		{name: "an object that braces iterate over is kept whole", call: `unnest([{ a = 1 }], "{v}.{k}", "{k}").a.v`, expected: `{ a = 1 }`},
		{
			name: "a misspelled step", call: formatUnnestKeys(`{ app1 = { networks = [] } }, "{vm}.netwroks.{n}", "{n}"`),
			expectedError: `input: input["app1"] has "networks" but no "netwroks". Did you mean "netwroks" in the data, or "networks" in the call?`,
		},
		{
			name: "a step into a list", call: formatUnnestKeys(`[{ a = [] }], "a?.{n}", "{n}"`),
			expectedError: "input: input is a list, but must be an object, because the pattern reads its attribute \"a\".\nTo iterate over its elements first, add a step such as {item}",
		},
		{name: "a lookup in a list", call: formatUnnestKeys(`{ l = [0] }, ["l.{x}", "l[x]?.{y}"], "{y}"`), expectedError: "input: input.l is a list, but must be a map, because the pattern looks up [x] in it.\n" +
			"To select an element of a list, write [attribute = value], or [_ = value] to compare the element itself"},
		{
			name: "a missing entry", call: formatUnnestKeys(`{ l = ["RW"], m = { RO = [] } }, ["l.{x}", "m[x].{y}"], "{y}"`),
			expectedError: "input: input.m has no entry for input.l[0].\nCorrect the reference, or add the entry. " + formatOptionalLookupHint("[x]"),
		},
		{
			name: "a null key", call: formatUnnestKeys(`{ l = [{ k = null }], m = {} }, ["l.{x}", "m[x.k].{y}"], "{y}"`),
			expectedError: "input: input.l[0].k is null, so it names no entry of input.m.\nGive it a value. " + formatOptionalLookupHint("[x.k]"),
		},
		{name: "unknown collection", call: `unnest({ a = unknown.list }, "a.{x}", "k")`, unknownDependency: `input.a`},
		{name: "an unknown string may be empty", call: `unnest({ a = unknown.id }, "a.{x}", "k")`, unknownDependency: `input.a`},
		{name: "unknown number is a list of one", call: `unnest({ a = unknown.count }, "a.{x}", "k").k.x`, expected: `unknown.count`},
		{name: "unknown lookup key", call: `unnest({ l = [unknown.id], m = {} }, ["l.{x}", "m[x].{y}"], "k")`, unknownDependency: `input.l[0]`},
		{name: "unknown pattern", call: `unnest([1], ["{x}", unknown.string], "{y}")`, unknownDependency: `pattern[1]`},
	})
}

func TestUnnest_LoopOverPrimitive(t *testing.T) {
	const expectedError = `input: input.repos is a list, but a map was expected: in {repo}.{permission}, the first braces bind a key and the second iterate over its value. ` +
		"Here both would bind input.repos[0], which is a string.\n" +
		`Rewrite input.repos as a map. Only if each of its elements is a list or a single value, write {_} instead of {repo}`
	runTestCases(t, []testCase{
		{name: "an element bound under one name", call: `unnest({ repos = ["site"] }, "repos.{repo}.{permission}", "k")`, expectedError: expectedError},
		{name: "an empty string", call: `unnest({ repos = [""] }, "repos.{repo}.{permission}", "k")`, expectedError: expectedError},
		{name: "in another pattern, through an alias", call: `unnest({ repos = ["site"] }, ["repos.{repo} as r", "{r}.{permission}"], "k")`, expectedError: expectedError},
		{name: "the value of a map key", call: formatUnnestKeys(`{ site = "push" }, "{repo}.{permission}", "{repo}/{permission}"`), expected: `"site/push"`},
		{name: "an element bound to no name", call: formatUnnestKeys(`["a", ["b"]], "{_}.{x}", "{x}"`), expected: `"a b"`},
		{name: "an element bound with its index", call: formatUnnestKeys(`["a", ["b"]], "{i, v}.{x}", "{i}{x}"`), expected: `"0a 1b"`},
		{name: "an element that a filter rejects", call: formatUnnestKeys(`["a", ["b", "c"]], "{v}.{x}", "{x}", { where = { "length(v)" = 2 } }`), expected: `"b c"`},
		{name: "an unknown element", call: `unnest([unknown.arn], "{repo}.{permission}", "k")`, unknownDependency: `input[0]`},
	})
}

func TestUnnest_Syntax(t *testing.T) {
	formatPatternCall := func(pattern string) string { return `unnest(null, ` + pattern + `, "k")` }
	const syntaxErrorPrefix = "pattern: pattern is not valid:\n"
	runTestCases(t, []testCase{
		{
			name: "no final braces", call: formatPatternCall(`"{a}.b"`),
			expectedError: "pattern: pattern is not valid:\n  {a}.b\n       ^\n" +
				`A pattern ends in braces or in "as". Add ".{item}" for a row for each entry, or " as name" to bind the whole value`,
		},
		{name: "two dots", call: formatPatternCall(`"a..{b}"`), expectedError: syntaxErrorPrefix + "  a..{b}\n    ^\nExpected a name. A name that contains punctuation or spaces needs single quotes: 'a.b'"},
		{
			name: "no dot, after wide letters", call: formatPatternCall(`"名前{b}"`),
			expectedError: syntaxErrorPrefix + "  名前{b}\n      ^\nExpected a dot between steps. An attribute that contains punctuation or spaces needs single quotes: 'a b'",
		},
		{name: "a splat", call: formatPatternCall(`"a.*.{b}"`), expectedError: syntaxErrorPrefix + "  a.*.{b}\n    ^\nTo iterate over every entry, write {name}, or {_} to bind nothing"},
		{name: "three names", call: formatPatternCall(`"{a, b, c}"`), expectedError: syntaxErrorPrefix + "  {a, b, c}\n       ^\nExpected \"}\". Braces hold one name or two: {x} or {key, value}"},
		{name: "no name", call: formatPatternCall(`"{a,}"`), expectedError: syntaxErrorPrefix + "  {a,}\n     ^\nExpected a name, or \"_\" to bind nothing"},
		{name: "optional braces", call: formatPatternCall(`"{a}?"`), expectedError: syntaxErrorPrefix + "  {a}?\n     ^\nBraces need no \"?\": null and empty collections already give no rows"},
		{name: "open quote", call: formatPatternCall(`"a.'b.{c}"`), expectedError: syntaxErrorPrefix + "  a.'b.{c}\n    ^\nThis quote is never closed"},
		{name: "a dot before a lookup", call: formatPatternCall(`"{a}.[a].{b}"`), expectedError: syntaxErrorPrefix + "  {a}.[a].{b}\n      ^\nA lookup has no dot before it: table[name]"},
		{name: "open lookup", call: formatPatternCall(`"{a}[a"`), expectedError: syntaxErrorPrefix + "  {a}[a\n       ^\nExpected \"]\""},
		{name: "a lookup of a later name", call: formatPatternCall(`"m[a].{a}"`), expectedError: syntaxErrorPrefix + "  m[a].{a}\n    ^\nThere is no name \"a\" here. Bind it first, as {a}"},
		{
			name: "bound twice", call: formatPatternCall(`["a.{x}", "b.{x}"]`),
			expectedError: "pattern: pattern[1] is not valid:\n  b.{x}\n     ^\nThe name \"x\" is bound twice.\n" +
				`Choose another or, to continue from the same entries, start this pattern with {x}`,
		},
		{name: "a set", call: formatPatternCall(`toset(["{a}"])`), expectedError: `pattern: pattern is a set, but must be a string or a list of strings: the order of patterns matters, and a set has none`},
		{name: "an empty list", call: formatPatternCall(`[]`), expectedError: `pattern: pattern is empty, but must be a pattern such as "{vm}.disks.{disk}"`},
		{name: "null", call: formatPatternCall(`null`), expectedError: `pattern: pattern is null, but must be a string or a list of strings`},
		{name: "null in a list", call: formatPatternCall(`["{a}", null]`), expectedError: `pattern: pattern[1] is null, but must be a string`},
		{name: "null key", call: `unnest(null, "{a}", null)`, expectedError: `key: key is null, but must be a string`},
	})
}

func TestUnnest_FirstStep(t *testing.T) {
	const sites = `{ s = { id = 1, spec = { size = 2, disks = ["d"] } } }`
	runTestCases(t, []testCase{
		{name: "from the entry of a bound key", call: formatUnnestKeys(`{ top = ` + sites + ` }, ["top.{site}", "{site}.spec.disks.{d}"], "{site}{d}"`), expected: `"sd"`},
		{name: "from a function call", call: formatUnnestKeys(`{ a = { n = "2" }, b = { n = "" }, c = { n = null } }, ["{k, v}", "range(v.n).{i}"], "{k}{i}"`), expected: `"a0 a1"`},
		{name: "a repeated call shares its elements", call: formatUnnestKeys(`[2], ["{n}", "range(n).{i}", "range( n ).{i} as again"], "{i}{again}"`), expected: `"00 11"`},
		{name: "a repeated primitive gives no duplicate through a call", call: formatUnnestKeys(`[2, 2], ["{n}", "range(n).{i}"], "{n}{i}"`), expected: `"20 21"`},
		{name: "a null input gives no rows from a call", call: formatUnnestKeys(`null, "range(3).{i}", "{i}"`), expected: `""`},
		{name: "a product with itself", call: formatUnnestKeys(`["a", "b"], ["{x}", "{y}"], "{x}{y}", { where = { "x != y" = true } }`), expected: `"ab ba"`},
		{name: "a bound name that the input has too", call: formatUnnestKeys(`{ a = [1], x = [2] }, ["a.{x}", "x.{y}"], "{x}{y}"`), expected: `"12"`},
		{
			name: "a variable without braces", call: formatUnnestKeys(`{ a = { disks = [1] } }, ["{vm}", "vm?.disks.{d}"], "{d}"`),
			expectedError: "input: input has no attribute \"vm\", but an earlier pattern binds that name.\nTo continue from its value, start the pattern with braces: {vm}",
		},
		{
			name: "mixed braces", call: formatUnnestKeys(`null, ["g.{a}.x.{x}", "g.{_}.y.{y}"], "{x}"`),
			expectedError: "pattern: pattern[1] is not valid:\n  g.{_}.y.{y}\n    ^\nAn earlier pattern iterates over this collection as {a}. Iterating over it again as {_} would pair every entry with every other.\n" +
				`To mean the same entries, write the same braces in both. For every pair, bind a name in each`,
		},
		{
			name: "mixed braces through an alias", call: formatUnnestKeys(`null, ["g.{_}.x.{x}", "g as all", "{all}.{a}"], "{x}"`),
			expectedError: "pattern: pattern[2] is not valid:\n  {all}.{a}\n        ^\nAn earlier pattern iterates over this collection as {_}. Iterating over it again as {a} would pair every entry with every other.\n" +
				`To mean the same entries, write the same braces in both. For every pair, bind a name in each`,
		},
		{
			name: "a list where others have a map", call: formatUnnestKeys(`{ a = ["infra"], b = { infra = "push" } }, "{team}.{repo, right}", "{team}{repo}"`),
			expectedError: "input: input[\"a\"] is a list, but input[\"b\"] is an object. So in {repo, right}, \"repo\" would be an index in the first and a key in the second.\n" +
				`Rewrite the newer of the two to have the type of the other`,
		},
		{name: "lists and maps can mix if the key is not bound", call: formatUnnestKeys(`{ a = ["x"], b = { k = "y" }, c = [] }, "{team}.{_, v}", "{v}"`), expected: `"x y"`},
		{
			name: "one object among lists", call: formatUnnestKeys(`{ a = { type = "A" }, b = [{ type = "B" }] }, "{name}.{record}", "{name}{record.type}"`),
			expectedError: "input: input[\"a\"] is one object, but input[\"b\"] is a list of them.\n" +
				`Make it a list of one. Or, to accept both, bind it as x and continue with the pattern "flatten([x]).{record}"`,
		},
		{
			name: "one object among lists, by value", call: formatUnnestKeys(`[{ r = [{ t = [1] }] }, { r = { t = [2] } }], "{z}.r.{_, r}.t.{t}", "{t}"`),
			expectedError: "input: input[1].r is one object, but input[0].r is a list of them.\n" +
				`Make it a list of one. Or, to accept both, bind it as x and continue with the pattern "flatten([x]).{_, r}"`,
		},
		{
			name: "one object among lists, by index", call: formatUnnestKeys(`{ a = { type = "A" }, b = [{ type = "B" }] }, "{name}.{i, record}", "{name}{i}"`),
			expectedError: "input: input[\"a\"] is one object, but input[\"b\"] is a list of them.\n" +
				`Make it a list of one. Or, to accept both, bind it as x and continue with the pattern "flatten([x]).{i, record}"`,
		},
		{name: "applying that hint", call: formatUnnestKeys(`{ a = { type = "A" }, b = [{ type = "B" }] }, ["{name, x}", "flatten([x]).{record}"], "{name}{record.type}"`), expected: `"aA bB"`},
		{
			name: "an index", call: formatUnnestKeys(`{ nics = [{}] }, "nics[0].{x}", "{x}"`),
			expectedError: "input: input.nics is a list, but must be a map, because the pattern looks up [0] in it.\n" +
				`A list has no attributes and cannot be indexed. Iterate over it in the pattern, as "nics.{i, nic}". To select only its first element, add where = { i = 0 }`,
		},
		{
			name: "a splat", call: formatUnnestKeys(`null, "nics[*].{x}", "{x}"`),
			expectedError: "pattern: pattern is not valid:\n  nics[*].{x}\n       ^\nTo iterate over every entry, write \".{name}\" instead of the brackets",
		},
		{name: "a dollar sign before braces", call: formatUnnestKeys(`null, "$${x}", "{x}"`), expectedError: "pattern: pattern is not valid:\n  ${x}\n  ^\nBraces have no \"$\" before them: write {name}"},
		{
			name: "a path in braces", call: formatUnnestKeys(`null, "{vm.disks}", "k"`),
			expectedError: "pattern: pattern is not valid:\n  {vm.disks}\n     ^\nIn a pattern, braces hold only names. To read an attribute, write {vm}.attribute",
		},
		{
			name: "a call in the middle", call: formatUnnestKeys(`null, "{n}.range(n).{i}", "k"`),
			expectedError: "pattern: pattern is not valid:\n  {n}.range(n).{i}\n      ^\n" +
				`A function can only start a pattern. Make it a pattern of its own: ["{_, pool}", "range(pool.count).{n}"]`,
		},
		{
			name: "a step after as", call: formatUnnestKeys(`null, "a as b.{c}", "k"`),
			expectedError: "pattern: pattern is not valid:\n  a as b.{c}\n        ^\n\"as b\" ends a pattern. To continue from that value, start another pattern with \"{b}\"",
		},
	})
}

func TestUnnest_Alias(t *testing.T) {
	formatAliasCall := func(input, pattern string) string {
		return selectColumn("x", `unnest(`+input+`, ["v.{k}", "`+pattern+` as x"], "{k}")`)
	}
	runTestCases(t, []testCase{
		{name: "an alias neither adds nor removes rows", call: formatAliasCall(`{ v = { a = { l = [1, 2] }, b = { l = null }, c = {}, d = null } }`, `{k}.l?`), expected: `{ a = [1, 2], b = null, c = null, d = null }`},
		{name: "an unknown binds an unknown of its type", call: formatAliasCall(`{ v = { a = unknown.object, b = unknown.any, c = { id = unknown.arn } } }`, `{k}.id`), expected: `{ a = unknown.string, b = unknown.any, c = unknown.arn }`},
		{name: "an unknown table binds an unknown of its element type", call: formatAliasCall(`{ v = ["a"], t = unknown.map }`, `t[k]`), expected: `{ a = unknown.string }`},
		{name: "a lookup by a function", call: formatAliasCall(`{ v = ["A", "b"], t = { a = 1 } }`, `t[lower(k)]?`), expected: `{ A = 1, b = null }`},
		{name: "an attribute named as", call: formatAliasCall(`{ v = { a = { as = 1 } } }`, `{k}.as`), expected: `{ a = 1 }`},
		{name: "with no braces at all", call: `unnest({ a = [1] }, "a as x", "only").only`, expected: `{ x = [1] }`},
		{name: "an alias binds the whole value", call: `unnest({ s = { n = 1, l = [2] } }, ["s as s", "s.l.{e}"], "{e}")["2"].s`, expected: `{ n = 1, l = [2] }`},
		{name: "an alias omits a collection that a later pattern iterates over", call: `unnest({ s = { n = 1, l = [2] } }, ["s as spec", "{spec}.l.{e}"], "{e}")["2"].spec`, expected: `{ n = 1 }`},
		{name: "a later pattern still removes rows", call: formatUnnestKeys(`{ a = { s = { l = [1] } }, b = {} }, ["{k}.s? as s", "{k}.s.l.{e}"], "{k}"`), expected: `"a"`},
		{name: "a string result makes a map", call: `unnest(["a"], ["{k}", "upper(k) as x"], "{k}")`, expected: `tomap({ a = { k = "a", x = "A" } })`},
		{name: "an attribute of an unknown is not a single element", call: `unnest({ a = unknown.sized }, "a.size.{n}", "k")`, unknownDependency: `input.a`},
		{
			name: "a missing name is still an error", call: formatAliasCall(`{ v = { a = {} } }`, `{k}.l`),
			expectedError: "input: input.v[\"a\"] has no attribute \"l\".\n" + synonymWarning + "\nIf it may be absent, write \"l?\" in the pattern",
		},
	})
}
