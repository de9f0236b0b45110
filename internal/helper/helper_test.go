package helper_test

import "testing"

func TestOptions(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "null options are absent", call: `keys(flatten_tags({ g = { t = 1 } }, null))`, expected: `tolist(["g-t"])`},
		{name: "a null option is absent", call: `keys(flatten_tags({ g = { t = 1 } }, { key = null, enabled = null }))`, expected: `tolist(["g-t"])`},
		{name: "an empty list is an empty options object", call: `keys(flatten_tags({ g = { t = 1 } }, []))`, expected: `tolist(["g-t"])`},
		{name: "options may be a map of strings", call: `keys(flatten_tags({ g = { t = 1 } }, tomap({ enabled = " TRUE", key = "{tag_key}" })))`, expected: `tolist(["t"])`},
		{name: "disabled ignores bad input", call: `length(flatten_tags("bad", { enabled = "False" }))`, expected: `0`},
		{name: "disabled ignores an unknown pattern", call: `unnest(unknown.any, unknown.any, unknown.string, { enabled = false })`, expected: `{}`},
		{name: "disabled ignores a bad base", call: `length(enabled_subnets("bad", "bad", { enabled = false }))`, expected: `0`},
		{name: "unknown enabled defers input errors", call: `flatten_tags("bad", { enabled = unknown.bool })`, unknownDependency: `options.enabled`},
		{name: "unknown options", call: `flatten_tree({ a = 1 }, unknown.any)`, unknownDependency: `options.enabled`},
		{
			name: "disabled still checks the options", call: `unnest([], "{x}", "{x}", { enabled = false, on_duplicate = "frist" })`,
			expectedError: "options: options.on_duplicate is not a valid choice. Did you mean \"first\"?\nThe choices are \"error\", \"equal\", \"first\" and \"last\"",
		},
		{
			name: "a misspelled null option with unknown input", call: `flatten_tags(unknown.any, { defualt_tags = null })`,
			expectedError: "options: options has \"defualt_tags\", which is not an option of flatten_tags. Did you mean \"default_tags\"?\n" +
				`The options are "key", "default_tags", "propagate_at_launch" and "enabled"`,
		},
		{
			name: "enabled is not a bool", call: `flatten_tags({}, { enabled = "maybe" })`,
			expectedError: `options: options.enabled is a string, but must be a bool: true, yes, y, on or 1, or false, no, n, off or 0`,
		},
		{name: "options is not an object", call: `flatten_tags({}, "{tag_key}")`, expectedError: `options: options is a string, but must be an object such as { enabled = true }`},
		{name: "two options objects", call: `flatten_tags({}, {}, {})`, expectedError: `options: flatten_tags takes one object of options, but got 2. Merge them into one`},
	})
}

func TestKeyTemplates(t *testing.T) {
	renderKey := func(template string) string {
		return `keys(flatten_tags({ g = { t = "{asg_name}%s" } }, { key = ` + template + ` }))[0]`
	}
	const invalidKeyPrefix = "options: options.key is not valid:\n"
	runTestCases(t, []testCase{
		{name: "literal braces", call: renderKey(`"{{{asg_name}}}{{}}"`), expected: `"{g}{}"`},
		{name: "spaces are literal only outside braces", call: renderKey(`" { asg_name } "`), expected: `" g "`},
		{name: "a value is never a template", call: renderKey(`"{tag_value}"`), expected: `"{asg_name}%s"`},
		{name: "a quoted attribute", call: `keys(unnest([{ "a.b" = { "it's" = 1 } }], "{x}", "{x.'a.b'.'it''s'}"))`, expected: `["1"]`},
		{
			name:     "numbers and bools are formatted as in an HCL template",
			call:     `[for v in [9007199254740993, 1e21, 0.1, -1.5, 1 / 3, true] : keys(unnest([v], "{x}", "{x}"))[0]]`,
			expected: `[for v in [9007199254740993, 1e21, 0.1, -1.5, 1 / 3, true] : "${""}${v}"]`,
		},
		{name: "a key is normalized to NFC", call: `keys(flatten_tags({ e = { "\u0301" = 1 } }, { key = "{asg_name}{tag_key}" }))`, expected: `tolist(["\u00e9"])`},
		{
			name: "duplicate keys after normalization", call: `unnest({ e = ["\u0301"], "\u00e9" = [""] }, "{a}.{b}", "{a}{b}")`,
			expectedError: "input: Two rows have the key \"é\": input[\"e\"][0] and input[\"é\"][0].\n" + unnestDuplicateKeyHint,
		},
		{name: "unclosed brace", call: renderKey(`"{asg_name"`), expectedError: invalidKeyPrefix + "  {asg_name\n           ^\nExpected \"}\". Write \"{{\" for a literal opening brace"},
		{name: "unmatched closing brace", call: renderKey(`"a}b"`), expectedError: invalidKeyPrefix + "  a}b\n   ^\nThis brace closes nothing. Write \"}}\" for a literal one"},
		{name: "empty braces", call: renderKey(`"a{}"`), expectedError: invalidKeyPrefix + "  a{}\n    ^\nExpected a name"},
		{
			name: "misspelled variable", call: renderKey(`"{asg_nmae}"`),
			expectedError: "options: options.key is not valid:\n  {asg_nmae}\n   ^\nThere is no name \"asg_nmae\" here. Did you mean \"asg_name\"?\n" +
				`Use "asg_name", "tag_key", "tag_value" or "propagate_at_launch". A string needs single quotes`,
		},
		{name: "attribute of a string", call: renderKey(`"{tag_key.x}"`), expectedError: "options: options.key is not valid:\n  {tag_key.x}\n   ^\ntag_key is a string, which has no attributes"},
		{
			name: "non-primitive column", call: `enabled_subnets(null, [], { key = "{address_prefixes}" })`,
			expectedError: "options: options.key is not valid:\n  {address_prefixes}\n  ^\n" +
				`address_prefixes is a list, but a key needs a string, number or bool. Write {join('-', address_prefixes)}`,
		},
		{name: "empty", call: renderKey(`""`), expectedError: `options: options.key is empty, but must be a template such as "{name}"`},
		{name: "not a string", call: renderKey(`["a"]`), expectedError: `options: options.key is a list, but must be a string`},
		{
			name: "null interpolation", call: `unnest([{ a = null }], "{x}", "{x.a.b}")`,
			expectedError: "input: key uses {x.a.b}, which is null at input[0].a.\nGive it a value or, to write nothing for null, write {x.a.b?}",
		},
		{
			name: "missing attribute", call: `unnest([{ hostname = "secret" }], "{x}", "{x.hostnmae}")`,
			expectedError: `input: input[0] has "hostname" but no "hostnmae". Did you mean "hostnmae" in the data, or "hostname" in the call?`,
		},
		{name: "non-primitive interpolation", call: `unnest([{}], "{x}", "{x}")`, expectedError: `input: input[0] is an object, but must be a string, number or bool, because key uses x`},
		{
			name: "attribute of a key", call: `unnest({ a = {} }, "{x}", "{x.id}")`,
			expectedError: "input: the key of input[\"a\"] is a string, but must be an object, because key uses x.id.\n" +
				`One name in braces binds a map's key. To bind its value too, write {name, x} in the pattern`,
		},
		{name: "unknown interpolation", call: `unnest([{ a = unknown.object }], "{x}", "{x.a.id}")`, unknownDependency: `input[0].a`},
		{name: "unknown template", call: `flatten_tags({ g = { t = 1 } }, { key = unknown.string })`, unknownDependency: `options.key`},
		{name: "unknown template that no row needs", call: `length(flatten_tags({ g = {} }, { key = unknown.string }))`, expected: `0`},
	})
}
