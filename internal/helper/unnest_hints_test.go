package helper_test

import "testing"

// Each test of a hint is followed by one that applies the hint literally.

func TestUnnest_NullArgumentHint(t *testing.T) {
	formatKeyCall := func(template string) string {
		return formatUnnestKeys(`[{ host = "a", names = ["x", null] }, { host = "b", names = ["y"], port = 80 }], "{r}", "{r.host}/` + template + `"`)
	}
	formatError := func(placeholder, cause, fix string) string {
		return "input: key uses " + placeholder + ", which is null because " + cause + ".\nGive it a value, or " + fix
	}
	const nullPort = "r.port is null at input[0]"
	runTestCases(t, []testCase{
		{
			name: "an element of a list literal", call: formatKeyCall(`{upper(join(':', [r.host, r.port?]))}`),
			expectedError: formatError(`{upper(join(':', [r.host, r.port]))}`, nullPort, `replace r.port with coalesce(r.port?, '')`),
		},
		{name: "with a default string", call: formatKeyCall(`{upper(join(':', [r.host, coalesce(r.port?, '')]))}`), expected: `"a/A: b/B:80"`},
		{name: "?? is preserved", call: formatKeyCall(`{lower(r.port??)}`), expectedError: formatError(`{lower(r.port)}`, nullPort, `replace r.port with coalesce(r.port??, '')`)},
		{name: "an addend", call: formatKeyCall(`{r.port? + 1}`), expectedError: formatError(`{r.port + 1}`, nullPort, `replace r.port with coalesce(r.port?, 0)`)},
		{name: "an offset", call: formatKeyCall(`{substr('a', r.port?, 1)}`), expectedError: formatError(`{substr('a', r.port, 1)}`, nullPort, `replace r.port with coalesce(r.port?, 0)`)},
		{
			name: "a numeric verb", call: formatKeyCall(`{format('%s%03d', r.host, r.port?)}`),
			expectedError: formatError(`{format('%s%03d', r.host, r.port)}`, nullPort, `replace r.port with coalesce(r.port?, 0)`),
		},
		{name: "with a default number", call: formatKeyCall(`{format('%03d', coalesce(r.port?, 0))}/{coalesce(r.port?, 0) + 1}`), expected: `"a/000/1 b/080/81"`},
		{name: "a bool verb", call: formatKeyCall(`{format('%t', r.port?)}`), expectedError: formatError(`{format('%t', r.port)}`, nullPort, `replace r.port with coalesce(r.port?, false)`)},
		{
			name: "an element of a list in the input", call: formatKeyCall(`{join('-', r.names?)}`),
			expectedError: formatError(`{join('-', r.names)}`, `an element of r.names? is null at input[0].names[1]`, `replace r.names? with compact(r.names?), which also removes empty strings`),
		},
		{name: "with compact", call: formatKeyCall(`{join('-', compact(r.names?))}`), expected: `"a/x b/y"`},
		{
			name: "coalesce without a default", call: formatKeyCall(`{lower(coalesce(r.alias?, r.port?))}`),
			expectedError: formatError(`{lower(coalesce(r.alias, r.port))}`, `coalesce(r.alias, r.port) is null at coalesce(input[0])`, `write coalesce(r.alias?, r.port?, '')`),
		},
		{name: "with a default in coalesce", call: formatKeyCall(`{lower(coalesce(r.alias?, r.port?, ''))}`), expected: `"a/ b/80"`},
		{name: "a null literal", call: formatKeyCall(`{lower(null)}`), expectedError: "key: key uses {lower(null)}, which is null because an argument is null at key.\nGive it a value, or replace null with ''"},
	})
}

func TestUnnest_MisplacedLookupHint(t *testing.T) {
	formatKeyCall := func(extraPattern, template string) string {
		return formatUnnestKeys(`{ users = [{ club = "c", tags = { c = "tag" } }], clubs = { c = { title = "Chess" } } }, ["users.{user}.club as club"` + extraPattern + `], "` + template + `"`)
	}
	formatError := func(template, caret, name, pattern string) string {
		return "key: key is not valid:\n  " + template + "\n  " + caret + "\nA lookup is a step of a pattern, and cannot be part of an expression.\n" +
			"Add this to the list of patterns, then write " + name + " here:\n  \"" + pattern + `"`
	}
	runTestCases(t, []testCase{
		{name: "in the input", call: formatKeyCall(``, `{clubs[club].title}`), expectedError: formatError(`{clubs[club].title}`, `      ^`, `title`, `clubs[club].title as title`)},
		{name: "with that pattern", call: formatKeyCall(`, "clubs[club].title as title"`, `{title}`), expected: `"Chess"`},
		{name: "in a variable", call: formatKeyCall(``, `{lower(user.tags[club]?)}`), expectedError: formatError(`{lower(user.tags[club]?)}`, `                ^`, `entry`, `{user}.tags[club]? as entry`)},
		{name: "with the pattern for a variable", call: formatKeyCall(`, "{user}.tags[club]? as entry"`, `{entry}`), expected: `"tag"`},
		{name: "a name that is already bound", call: formatKeyCall(``, `{a[b = ']'].club}`), expectedError: formatError(`{a[b = ']'].club}`, `  ^`, `entry2`, `a[b = ']'].club as entry2`)},
	})
}

func TestUnnest_MergeHint(t *testing.T) {
	const (
		groups          = `{ dev = { u1 = ["read"] }, ops = { u1 = ["read", "write"] } }, "{group}.{user}.{role}"`
		duplicatePrefix = `input: Two rows have the key "u1/read": input["dev"]["u1"][0] and input["ops"]["u1"][0].` + "\n"
		mergeHint       = "They differ only in \"group\". If both describe the same resource, merge them with these options:\n" +
			"  on_duplicate = \"equal\", keep = [\"user\", \"role\"]\n" +
			"Otherwise, rename the newer entry. Or, if nothing is applied yet, distinguish them with another name in the key; that changes every key"
	)
	runTestCases(t, []testCase{
		{name: "rows differ only in the outermost name", call: `unnest(` + groups + `, "{user}/{role}")`, expectedError: duplicatePrefix + mergeHint},
		{name: "with on_duplicate alone", call: `unnest(` + groups + `, "{user}/{role}", { on_duplicate = "equal" })`, expectedError: duplicatePrefix + mergeHint},
		{name: "with both options", call: formatUnnestKeys(groups + `, "{user}/{role}", { on_duplicate = "equal", keep = ["user", "role"] }`), expected: `"u1/read u1/write"`},
		{
			name: "rows differ in an inner name", call: `unnest(` + groups + `, "{group}/{user}")`,
			expectedError: `input: Two rows have the key "ops/u1": input["ops"]["u1"][0] and input["ops"]["u1"][1].` + "\n" + unnestDuplicateKeyHint,
		},
		{
			name: "rows differ in the outermost and an inner name", call: `unnest({ a = { u = 1 }, b = { u = 2 } }, "{group}.{user, level}", "{user}")`,
			expectedError: `input: Two rows have the key "u": input["a"]["u"] and input["b"]["u"].` + "\n" + unnestDuplicateKeyHint,
		},
		{
			name: "the key uses the outermost name", call: `unnest({ a = ["x"], A = ["x"] }, "{group}.{user}", "{lower(group)}/{user}")`,
			expectedError: `input: Two rows have the key "a/x": input["A"][0] and input["a"][0].` + "\n" + unnestDuplicateKeyHint,
		},
	})
}
