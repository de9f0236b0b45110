package helper_test

import "testing"

// formatExpressionCall returns an expression for the value formatExpressionCall a call, where x is the given value.
func formatExpressionCall(variableValue, expression string) string {
	return `unnest({ k = ` + variableValue + ` }, ["{_, x}", "` + expression + ` as y"], "k").k.y`
}

// tests/functions_test.go compares each function with Terraform's. These are the differences.
func TestExpressions_DifferencesFromTerraform(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "a null string argument gives null", call: `[` + formatExpressionCall(`null`, `lower(x)`) + `, ` + formatExpressionCall(`null`, `format('%v', x)`) + `, ` + formatExpressionCall(`["a", null]`, `join('-', x)`) + `]`, expected: `[for _ in range(3) : tostring(null)]`},
		{name: "the length of null is 0", call: formatExpressionCall(`null`, `length(x)`), expected: `0`},
		{name: "startswith of null is false", call: formatExpressionCall(`null`, `startswith(x, '')`), expected: `false`},
		{name: "contains of null is false", call: formatExpressionCall(`null`, `contains(x, 1)`), expected: `false`},
		{name: "null, empty strings, primitives and sets convert to lists", call: formatExpressionCall(`toset(["b"])`, `concat(null, '', 'a', x, [1])`), expected: `["a", "b", 1]`},
		{name: "a number is a list of one", call: formatExpressionCall(`80`, `length(x)`), expected: `1`},
		{name: "coalesce converts nothing", call: formatExpressionCall(`""`, `coalesce(x, null, 1, 'a')`), expected: `1`},
		{name: "coalesce returns null if every argument is empty", call: formatExpressionCall(`""`, `coalesce(x)`), expected: `tostring(null)`},
		{name: "coalesce returns a final empty literal", call: formatExpressionCall(`null`, `format('%s:%s', coalesce(x, ''), 'a')`), expected: `":a"`},
		{name: "coalesce skips an earlier empty literal", call: formatExpressionCall(`""`, `coalesce('', x)`), expected: `tostring(null)`},
		{name: "contains converts a string to a number", call: formatExpressionCall(`"443"`, `contains([80, 443], x)`), expected: `true`},
		{name: "contains converts an element", call: formatExpressionCall(`["a", {}, null, "yes"]`, `contains(x, true)`), expected: `true`},
		{name: "contains does not convert two strings", call: formatExpressionCall(`"1.10"`, `contains(['1.1'], x)`), expected: `false`},
		{name: "an inconvertible value is unequal in contains", call: formatExpressionCall(`"ssh"`, `contains([80, true, ['ssh']], x)`), expected: `false`},
		{name: "range has no limit of 1,024 elements", call: formatExpressionCall(`"2000"`, `length(range(x))`), expected: `2000`},
		{name: "range of a negative number", call: formatExpressionCall(`-1`, `range(x)`), expectedError: `input: input["k"] must be an integer, 0 or greater`},
		{name: "range of a fraction", call: formatExpressionCall(`0.5`, `range(0, x)`), expectedError: `input: input["k"] must be an integer`},
		{name: "range with a zero step", call: formatExpressionCall(`0`, `range(0, 1, x)`), expectedError: `input: The step of range, from input["k"], is zero or has the wrong sign, so the sequence never reaches its limit`},
		{name: "an input value is not a regular expression", call: formatExpressionCall(`"/./"`, `replace('a/./b', x, '-')`), expected: `"a-b"`},
		{name: "an input value is not a replacement template", call: formatExpressionCall(`"$1"`, `replace('ab', '/(a)/', x)`), expected: `"$1b"`},
		{name: "literals are a regular expression and a replacement template", call: formatExpressionCall(`"ab"`, `replace(x, '/(a)(b)/', '$2$1')`), expected: `"ba"`},
		{
			name: "an input value is not a format string", call: formatExpressionCall(`"%s"`, `format(x, 1)`),
			expectedError: "pattern: pattern[1] is not valid:\n  format(x, 1) as y\n  ^\n" +
				`The first argument of format must be a string literal in single quotes, so that data is never parsed as a format string`,
		},
		{
			name: "an argument that does not match its verb", call: formatExpressionCall(`"secret"`, `format('%d', x)`),
			expectedError: "input: pattern[1] uses format('%d', x), which has an invalid argument at input[\"k\"].\n" +
				`Check that each argument has the type that format('format', value, …) requires`,
		},
		{name: "a list instead of a string", call: formatExpressionCall(`["secret"]`, `lower(x)`), expectedError: `input: input["k"] is a list, but must be a string, number or bool, because pattern[1] uses lower(x)`},
		{name: "a map instead of a list", call: formatExpressionCall(`{ a = 1 }`, `join('', x)`), expectedError: `input: input["k"] is an object, but must be a list, because pattern[1] uses join('', x)`},
	})
}

func TestExpressions_UnknownArguments(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "a nullable argument gives a nullable result", call: formatExpressionCall(`unknown.string`, `lower(x)`), expected: `unknown.string`},
		{name: "a non-null argument gives a non-null result", call: formatExpressionCall(`unknown.id`, `md5(x)`), expected: `unknown.id`},
		{name: "null takes precedence over unknown", call: formatExpressionCall(`unknown.id`, `trimprefix(x, null)`), expected: `tostring(null)`},
		{name: "a list keeps its length", call: formatExpressionCall(`[unknown.id]`, `length(x)`), expected: `1`},
		{name: "a set has an unknown length", call: formatExpressionCall(`toset([unknown.id, "a"])`, `length(x)`), expected: `unknown.count`},
		{name: "elements keep their refinements", call: formatExpressionCall(`[[unknown.arn]]`, `flatten(x)`), expected: `[unknown.arn]`},
		{name: "an element may be a list", call: formatExpressionCall(`[unknown.any]`, `flatten(x)`), expected: `unknown.any`},
		{name: "a known match decides contains", call: formatExpressionCall(`[unknown.id, "a"]`, `contains(x, 'a')`), expected: `true`},
		{name: "a known prefix decides the result", call: `[` + formatExpressionCall(`unknown.arn`, `startswith(x, 'ar')`) + `, ` + formatExpressionCall(`unknown.arn`, `startswith(x, 'b')`) + `, ` + formatExpressionCall(`unknown.arn`, `startswith(x, 'arn:a')`) + `]`, expected: `[true, false, unknown.flag]`},
		{name: "coalesce returns an unknown that cannot be empty", call: formatExpressionCall(`unknown.arn`, `coalesce(null, x, 1)`), expected: `unknown.arn`},
		{name: "a fallback makes coalesce non-null", call: formatExpressionCall(`unknown.string`, `coalesce(x, 'a')`), expected: `unknown.id`},
		{name: "a final empty literal makes coalesce non-null", call: formatExpressionCall(`unknown.string`, `coalesce(x, '')`), expected: `unknown.id`},
		{name: "no row is planned for a nullable element", call: `unnest({ k = unknown.object }, ["{k, x}", "flatten([x]).{e}"], "{k}")`, unknownDependency: `flatten(input["k"])`},
	})
}

func TestExpressions_Addition(t *testing.T) {
	formatSumCall := func(variableValue, sum string) string {
		return formatExpressionCall(variableValue, `coalesce(`+sum+`)`)
	}
	const (
		notANumber = `, but must be a number or a string that contains only a number, because pattern[1] uses x + 1.` +
			"\n+ does not concatenate. To combine strings, write {a}{b} in a key, or format('%s%s', a, b)"
		outOfRange = ` is out of range, because pattern[1] uses x + x. A number in a sum must be 0, or have a magnitude from 1e-308 to 1e308`
	)
	runTestCases(t, []testCase{
		{name: "in a key", call: formatUnnestKeys(`["a", "b"], "{i, name}", "{name}-{i+1}"`), expected: `"a-1 b-2"`},
		{name: "in the key of another function", call: `keys(flatten_tree({ a = 1 }, { key = "{depth + 10}" }))`, expected: `["11"]`},
		{name: "strings convert to numbers", call: formatSumCall(`" 007 "`, `x + '1e2' + -1`), expected: `106`},
		{name: "+ binds tighter than ==", call: formatSumCall(`1`, `x + 2 == 2 + x`), expected: `true`},
		{name: "fractions agree with Terraform", call: formatUnnestKeys(`[0.1], "{x}", "{x + 0.2}/{x + 0.9}"`), expected: `"${0.1 + 0.2}/1"`},
		{name: "large integers do not overflow", call: formatUnnestKeys(`[9223372036854775807, 2147483647], "{x}", "{x + 1}"`), expected: `"2147483648 9223372036854775808"`},
		{name: "null gives null", call: formatSumCall(`null`, `x + 1`), expected: `tonumber(null)`},
		{name: "an unknown gives an unknown", call: formatSumCall(`unknown.id`, `x + 1`), expected: `unknown.count`},
		{name: "an unknown that may be null", call: formatSumCall(`unknown.any`, `x + 1`), expected: `unknown.number`},
		{name: "an empty string", call: formatSumCall(`""`, `x + 1`), expectedError: `input: input["k"] is empty` + notANumber},
		{name: "a bool", call: formatSumCall(`true`, `x + 1`), expectedError: `input: input["k"] is a bool` + notANumber},
		{name: "a string that is not a number", call: formatSumCall(`"secret"`, `x + 1`), expectedError: `input: input["k"] is a string` + notANumber},
		{name: "a list", call: formatSumCall(`[1]`, `x + 1`), expectedError: `input: input["k"] is a list, but must be a number, because pattern[1] uses x + 1`},
		{name: "the largest magnitude", call: formatSumCall(`"1e308"`, `x + '-1e308'`), expected: `0`},
		{name: "a magnitude that is too large", call: formatSumCall(`"-1e309"`, `x + x`), expectedError: `input: input["k"]` + outOfRange},
		{name: "infinity", call: formatSumCall(`"inf"`, `x + x`), expectedError: `input: input["k"]` + outOfRange},
		{name: "a magnitude that is too small", call: formatSumCall(`"1e-309"`, `x + x`), expectedError: `input: input["k"]` + outOfRange},
		{name: "a magnitude that underflows", call: formatSumCall(`"1e-999999999"`, `x + x`), expectedError: `input: input["k"]` + outOfRange},
		{name: "a sum that is too large", call: formatSumCall(`"1e308"`, `x + x`), expectedError: `input: sum(input["k"])` + outOfRange},
		{
			name: "a list literal", call: `unnest(null, "{x}", "{[x] + [1]}")`,
			expectedError: "key: key is not valid:\n  {[x] + [1]}\n   ^\n+ adds numbers. To join lists, write concat(a, b)",
		},
		{
			name: "a sum as a step", call: `unnest(null, ["{n}", "n + 1 as m"], "k")`,
			expectedError: "pattern: pattern[1] is not valid:\n  n + 1 as m\n    ^\n" +
				`A sum is not a step. Write it in a key, a filter, a lookup or a function's argument: "{name}-{n + 1}"`,
		},
	})
}

func TestExpressions_Syntax(t *testing.T) {
	formatKeyCall := func(template string) string {
		return `keys(unnest([{ a = "A", n = null }], "{x}", "` + template + `"))[0]`
	}
	runTestCases(t, []testCase{
		{name: "literals", call: formatKeyCall(`{'it''s {x}'}{-1.50}{true}{x.a == 'A'}{x.a!='A'}{length([x, null,])}`), expected: `"it's {x}-1.5truetruefalse2"`},
		{name: "? writes nothing for null", call: formatKeyCall(`<{x.n?}{x.none.deeper?}{x.n??}>`), expected: `"<>"`},
		{name: "a variable shadows a literal", call: `keys(unnest(["a"], "{1, null}", "{1}{null}"))[0]`, expected: `"0a"`},
		{name: "a literal dollar", call: formatKeyCall(`{'$'}{x.a}$`), expected: `"$A$"`},
		{
			name: "only a final ? writes nothing", call: formatKeyCall(`{x.none?.deeper}`),
			expectedError: "input: key uses {x.none.deeper}, which is null at input[0].\nGive it a value or, to write nothing for null, write {x.none.deeper?}",
		},
		{
			name: "a dollar sign before braces", call: formatKeyCall(`$${x.a}`),
			expectedError: "key: key is not valid:\n  ${x.a}\n  ^\nA placeholder has no \"$\" before it: write {name}. For a literal \"$\" there, write {'$'}{name}",
		},
		{
			name: "double quotes", call: formatKeyCall(`{coalesce(x.n, \"a\")}`),
			expectedError: "key: key is not valid:\n  {coalesce(x.n, \"a\")}\n                 ^\nA string needs single quotes: 'text'",
		},
		{
			name: "an index", call: formatKeyCall(`{x.nics[0]}`),
			expectedError: "key: key is not valid:\n  {x.nics[0]}\n         ^\nExpected \"}\".\n" +
				`A list has no attributes and cannot be indexed. Iterate over it in the pattern, as "nics.{i, nic}". To select only its first element, add where = { i = 0 }. To look a name up in a map, add a pattern such as "table[name] as found"`,
		},
		{
			name: "a key in brackets", call: formatKeyCall(`{x.tags['a']}`),
			expectedError: "key: key is not valid:\n  {x.tags['a']}\n         ^\nExpected \"}\".\nFor a key in a map, write a dot and single quotes: tags.'k8s.io/role'",
		},
		{
			name: "a less-than or greater-than operator", call: formatKeyCall(`{x.a>1}`),
			expectedError: "key: key is not valid:\n  {x.a>1}\n      ^\nExpected \"}\".\nAn expression has no conditional, no arithmetic but +, and no other operators but == and !=. Use a for expression over the rows:\n" +
				`  { for key, row in local.rows : key => row if … }`,
		},
		{
			name: "a single equals sign", call: formatKeyCall(`{x.a = 1}`),
			expectedError: "key: key is not valid:\n  {x.a = 1}\n       ^\nExpected \"}\".\nTo compare two values, write \"==\"",
		},
		{
			name: "multiplication", call: formatKeyCall(`{x.a*2}`),
			expectedError: "key: key is not valid:\n  {x.a*2}\n      ^\nExpected \"}\".\nAn expression has no conditional, no arithmetic but +, and no other operators but == and !=. Use a for expression over the rows:\n" +
				`  { for key, row in local.rows : key => row if … }`,
		},
		{
			name: "braces inside an expression", call: formatKeyCall(`{lower({x})}`),
			expectedError: "key: key is not valid:\n  {lower({x})}\n         ^\nWithin an expression, a name has no braces and no \"$\": write name, not {name}",
		},
		{
			name: "an attribute of a call", call: formatKeyCall(`{coalesce(x).a}`),
			expectedError: "key: key is not valid:\n  {coalesce(x).a}\n              ^\nExpected \"}\".\n" +
				`Only a name has attributes. Bind the value first, with a pattern that ends in "as name"`,
		},
		{
			name: "an unsupported function", call: formatKeyCall(`{title(x.a)}`),
			expectedError: "key: key is not valid:\n  {title(x.a)}\n   ^\nThere is no function \"title\" here.\nThe functions are coalesce, compact, concat, contains, endswith, flatten, format, join, length, lower, md5, range, replace, sha1, sha256, split, startswith, substr, trimprefix, trimspace, trimsuffix and upper.\nFor any other function, use a for expression over the rows:\n" +
				`  { for row in local.rows : title(…) => row }`,
		},
		{
			name: "too few arguments", call: formatKeyCall(`{replace(x.a, 'a')}`),
			expectedError: "key: key is not valid:\n  {replace(x.a, 'a')}\n   ^\nWrong number of arguments. Write replace(text, old, new)",
		},
		{
			name: "a list in a key", call: formatKeyCall(`{split(',', x.a)}`),
			expectedError: "key: key is not valid:\n  {split(',', x.a)}\n  ^\n" +
				`split(',', x.a) is a list, but a key needs a string, number or bool. Write {join('-', split(',', x.a))}`,
		},
		{
			name: "a list instead of a string", call: formatKeyCall(`{lower([x.a])}`),
			expectedError: "key: key is not valid:\n  {lower([x.a])}\n   ^\n[x.a] is a list, but this argument of lower must be a string, number or bool. Write lower(text)",
		},
		{
			name: "a bad regular expression", call: formatKeyCall(`{replace(x.a, '/(/', '')}`),
			expectedError: "key: key is not valid:\n  {replace(x.a, '/(/', '')}\n   ^\n" +
				"Between slashes, the second argument of replace is a regular expression: error parsing regexp: missing closing ): `(`",
		},
		{
			name: "a format with too many verbs", call: formatKeyCall(`{format('%s%s', x.a)}`),
			expectedError: "key: key is not valid:\n  {format('%s%s', x.a)}\n   ^\n" +
				`This format string does not match its arguments: not enough arguments for "%s" at 2: need index 2 but have 1 total`,
		},
	})
}
