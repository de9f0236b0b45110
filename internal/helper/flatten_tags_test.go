package helper_test

import "testing"

func TestFlattenTags(t *testing.T) {
	selectValues := func(args string) string { return selectColumn("tag_value", "flatten_tags("+args+")") }
	const duplicateKeyHint = "\nRename the newer entry. Or, if nothing is applied yet, distinguish them with key = \"{asg_name}/{tag_key}\"; that changes every key"
	runTestCases(t, []testCase{
		{name: "a row", call: `flatten_tags({ web = { team = "edge" } })`, expected: `tomap({ web-team = { asg_name = "web", tag_key = "team", tag_value = "edge", propagate_at_launch = tobool(null) } })`},
		{name: "values become strings", call: selectValues(`{ g = { n = 1.50, b = true, blank = "" } }`), expected: `{ g-n = "1.5", g-b = "true", g-blank = "" }`},
		{name: "null and empty give no rows", call: selectValues(`{ a = null, b = {}, c = [], d = { t = null } }`), expected: `{}`},
		{name: "null input", call: selectValues(`null`), expected: `{}`},
		{
			name:     "defaults apply to every group, including a null one, unless overridden or set to null",
			call:     selectValues(`{ own = { env = "dev" }, out = { env = null }, empty = {}, list = [], gone = null }, { default_tags = { env = "prod", no = null } }`),
			expected: `{ own-env = "dev", empty-env = "prod", list-env = "prod", gone-env = "prod" }`,
		},
		{
			name:     "unknown values keep their refinements",
			call:     selectValues(`{ g = { a = unknown.arn, b = unknown.any, c = unknown.count, d = unknown.list } }, { default_tags = { e = unknown.id } }`),
			expected: `{ g-a = unknown.arn, g-b = unknown.string, g-c = unknown.id, g-d = unknown.string, g-e = unknown.id }`,
		},
		{name: "unknown group", call: `flatten_tags({ g = unknown.map })`, unknownDependency: `tags["g"]`},
		{name: "unknown of the wrong type may be null", call: `flatten_tags({ g = unknown.string })`, unknownDependency: `tags["g"]`},
		{name: "unknown defaults", call: `flatten_tags({ g = {} }, { default_tags = unknown.map })`, unknownDependency: `options.default_tags`},
		{name: "unknown defaults with no groups", call: selectValues(`{}, { default_tags = unknown.map }`), expected: `{}`},
		{
			name: "duplicate known keys are reported despite unknown values", call: `flatten_tags({ "0" = unknown.any, a = { b-c = unknown.id }, a-b = { c = 1 } })`,
			expectedError: `tags: Two rows have the key "a-b-c": tags["a"]["b-c"] and tags["a-b"]["c"].` + duplicateKeyHint,
		},
		{
			name: "duplicate keys from default tags", call: `flatten_tags({ a = {}, b = {} }, { default_tags = { t = 1 }, key = "{tag_key}" })`,
			expectedError: `tags: Two rows have the key "t": tags["a"] with options.default_tags["t"] and tags["b"] with options.default_tags["t"].` + duplicateKeyHint,
		},
		{
			name: "list of groups", call: `flatten_tags([{ t = 1 }])`,
			expectedError: "tags: tags is a list, but must be a map of group names to tags.\nFor data of another shape, use the function unnest",
		},
		{
			name: "group is a string", call: `flatten_tags({ g = "secret" })`,
			expectedError: "tags: tags[\"g\"] is a string, but must be a map of tag names to values, or a list of { key, value }.\n" +
				`For data of another shape, use the function unnest`,
		},
		{
			name: "non-primitive value", call: `flatten_tags({ g = { t = ["secret"] } })`,
			expectedError: "tags: tags[\"g\"][\"t\"] is a list, but must be a string, or an object with a value.\nFor data of another shape, use the function unnest",
		},
		{
			name: "defaults are checked without groups", call: `flatten_tags({}, { default_tags = { t = {} } })`,
			expectedError: `options: options.default_tags["t"] has no value. For an empty tag, write value = ""`,
		},
	})
}

func TestFlattenTags_InputForms(t *testing.T) {
	selectPropagateAtLaunch := func(args string) string { return selectColumn("propagate_at_launch", "flatten_tags("+args+")") }
	selectPropagateForGroup := func(tags string) string {
		return selectPropagateAtLaunch(`{ g = ` + tags + ` }, { propagate_at_launch = "yes" }`)
	}
	runTestCases(t, []testCase{
		{
			name:     "a tag's propagate_at_launch overrides the option",
			call:     selectPropagateForGroup(`{ a = 1, b = { value = 1, propagate_at_launch = "off" }, c = { value = 1, propagate_at_launch = null, typo = null }, d = { value = null } }`),
			expected: `{ g-a = true, g-b = false, g-c = true }`,
		},
		{name: "a CSV file", call: selectPropagateForGroup(`csvdecode("key,value,propagate_at_launch\na,1,0\nb,,\n")`), expected: `{ g-a = false, g-b = true }`},
		{
			name: "a null value in the list form removes a default",
			call: selectPropagateAtLaunch(`{ g = toset([{ key = "a", value = null }]), h = "" }, { default_tags = [{ key = "a", value = 1, propagate_at_launch = true }, null] }`), expected: `{ h-a = true }`,
		},
		{
			name: "an unknown tag may be an object", call: selectPropagateForGroup(`{ a = unknown.any, b = unknown.string, c = { value = 1, propagate_at_launch = unknown.string } }`),
			expected: `{ g-a = unknown.bool, g-b = true, g-c = unknown.bool }`,
		},
		{name: "the list form allows the key propagate_at_launch", call: selectPropagateForGroup(`[{ key = "propagate_at_launch", value = 1 }]`), expected: `{ g-propagate_at_launch = true }`},
		{name: "an unknown key", call: `flatten_tags({ g = [{ key = unknown.id, value = 1 }] }, { key = "{asg_name}" })`, unknownDependency: `tags["g"][0].key`},
		{
			name: "a byte-order mark", call: selectPropagateForGroup(`csvdecode("\ufeffkey,value\na,1")`),
			expectedError: "tags: tags[\"g\"][0] has \"\\ufeffkey\" but no \"key\". The file starts with a byte-order mark: read it with decode_csv, which ignores the mark, or remove it with trimprefix(file(…), \"\\uFEFF\").\n" +
				`The valid attributes of this tag are "key", "value" and "propagate_at_launch"`,
		},
		{
			name: "a map of maps", call: selectPropagateForGroup(`{ a = { team = "secret" } }`),
			expectedError: "tags: tags[\"g\"][\"a\"] has \"team\". The valid attributes of this tag are \"value\" and \"propagate_at_launch\".\nFor data of another shape, use the function unnest",
		},
		{name: "an unknown list element", call: `flatten_tags({ g = [unknown.any] })`, unknownDependency: `tags["g"][0]`},
		{
			name: "misspelled attribute", call: selectPropagateForGroup(`{ a = { value = 1, propogate_at_launch = true } }`),
			expectedError: "tags: tags[\"g\"][\"a\"] has \"propogate_at_launch\" but no \"propagate_at_launch\". Did you mean \"propagate_at_launch\"?\n" +
				`The valid attributes of this tag are "value" and "propagate_at_launch"`,
		},
		{
			name: "attribute names capitalized as in the AWS API", call: selectPropagateForGroup(`[{ Key = "a", Value = "secret" }]`),
			expectedError: "tags: tags[\"g\"][0] has \"Key\" but no \"key\". Did you mean \"key\"?\nThe valid attributes of this tag are \"key\", \"value\" and \"propagate_at_launch\"",
		},
		{
			name: "duplicate tag key", call: selectPropagateForGroup(`[{ key = "a", value = null }, { key = "a", value = 1 }]`),
			expectedError: `tags: tags["g"][0] and tags["g"][1] both have the tag key "a". Correct the wrong key or, if they are the same tag, remove the one with the wrong value`,
		},
		{
			name: "no key", call: selectPropagateForGroup(`[{ key = "", value = 1 }]`),
			expectedError: "tags: tags[\"g\"][0] has no key, which a tag in a list requires.\nFor data of another shape, use the function unnest",
		},
		{
			name: "propagate_at_launch beside other tags", call: selectPropagateForGroup(`{ team = "a", propagate_at_launch = true }`),
			expectedError: "tags: tags[\"g\"] has a tag named propagate_at_launch. If it is one tag, put it in a list: [{ key = …, value = …, propagate_at_launch = … }].\n" +
				"If it applies to the other tags, write each of them as { value = …, propagate_at_launch = … }.\n" +
				`For data of another shape, use the function unnest`,
		},
		{
			name: "propagate_at_launch with a null value", call: selectPropagateForGroup(`{ a = { value = null, propagate_at_launch = false } }`),
			expectedError: "tags: tags[\"g\"][\"a\"].value is null, which omits the tag, but propagate_at_launch is set.\nSet a value, or \"\" for an empty tag",
		},
		{
			name: "propagate_at_launch is not a bool", call: selectPropagateForGroup(`{ a = { value = 1, propagate_at_launch = "secret" } }`),
			expectedError: "tags: tags[\"g\"][\"a\"].propagate_at_launch is a string, but must be a bool: true, yes, y, on or 1, or false, no, n, off or 0.\n" +
				`For data of another shape, use the function unnest`,
		},
		{
			name: "a list of strings", call: selectPropagateForGroup(`["a=b"]`),
			expectedError: "tags: tags[\"g\"][0] is a string, but must be an object with a key and a value.\nFor data of another shape, use the function unnest",
		},
	})
}

func TestFlattenTags_TagWithoutListBrackets(t *testing.T) {
	const message = ` is one tag without list brackets: as a map, it would define tags named "key" and "value".
Put it in a list: [{ key = …, value = … }].
Only if those are the names of two tags, write [{ key = "key", value = … }, { key = "value", value = … }]`
	for _, tag := range []string{
		`{ key = "env", value = "secret" }`,
		`tomap({ Key = "env", VALUE = "secret" })`,
		`{ key = unknown.id, value = null }`,
		`{ key = "env", value = "secret", propagate_at_launch = true }`,
		`{ key = "env", value = "secret", propagate_at_launch = null }`,
		`{ Key = "env", Value = "secret", PropagateAtLaunch = true }`,
		`{ key = "env", value = "secret", propogate-at-lanch = true }`,
	} {
		runTestCases(t, []testCase{
			{name: "group " + tag, call: `flatten_tags({ g = ` + tag + ` })`, expectedError: `tags: tags["g"]` + message},
			{name: "default_tags " + tag, call: `flatten_tags({}, { default_tags = ` + tag + ` })`, expectedError: `options: options.default_tags` + message},
		})
	}
	listKeys := func(tags string) string { return `join(" ", keys(flatten_tags({ g = ` + tags + ` })))` }
	runTestCases(t, []testCase{
		{name: "the first fix", call: listKeys(`[{ key = "env", value = "prod" }]`), expected: `"g-env"`},
		{name: "the second fix", call: listKeys(`[{ key = "key", value = "env" }, { key = "value", value = "prod" }]`), expected: `"g-key g-value"`},
		{name: "a third tag", call: listKeys(`{ key = 1, value = 2, team = 3 }`), expected: `"g-key g-team g-value"`},
		{name: "key without value", call: listKeys(`{ key = 1, Key = 2 }`), expected: `"g-Key g-key"`},
		{name: "value without key", call: listKeys(`{ value = 1 }`), expected: `"g-value"`},
	})
}
