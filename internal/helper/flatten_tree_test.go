package helper_test

import "testing"

func TestFlattenTree(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name: "rows", call: `flatten_tree({ prod = { eu = null } })`,
			expected: `{
				prod      = { name = "prod", parent = tostring(null), depth = 1, leaf = false, value = null }
				"prod/eu" = { name = "eu", parent = "prod", depth = 2, leaf = true, value = null }
			}`,
		},
		{
			name: "nested maps make a map", call: `flatten_tree(tomap({ a = tomap({ b = 1 }) }))`,
			expected: `tomap({
				a     = { name = "a", parent = tostring(null), depth = 1, leaf = false, value = tonumber(null) }
				"a/b" = { name = "b", parent = "a", depth = 2, leaf = true, value = 1 }
			})`,
		},
		{
			name: "leaves are unchanged", call: selectColumn("value", `flatten_tree({ a = { e = {}, l = [{ x = 1 }], s = toset([1]), u = unknown.arn } }, { leaves_only = "true" })`),
			expected: `{ "a/e" = {}, "a/l" = [{ x = 1 }], "a/s" = toset([1]), "a/u" = unknown.arn }`,
		},
		{name: "prefix and separator", call: selectColumn("parent", `flatten_tree({ a = { b = 1 } }, { key_prefix = "{x}/", separator = "" })`), expected: `{ "{x}/a" = tostring(null), "{x}/ab" = "{x}/a" }`},
		{name: "no nodes", call: `flatten_tree([])`, expected: `{}`},
		{name: "an unknown that may be a map", call: `flatten_tree({ a = { b = unknown.object } })`, unknownDependency: `input["a"]["b"]`},
		{name: "unknown separator", call: `flatten_tree({ a = { b = 1 } }, { separator = unknown.string })`, unknownDependency: `options.separator`},
		{name: "unknown prefix", call: `flatten_tree({ a = 1 }, { key_prefix = unknown.string })`, unknownDependency: `options.key_prefix`},
		{name: "unknown leaves_only", call: `flatten_tree({ a = { b = 1 } }, { leaves_only = unknown.bool })`, unknownDependency: `options.leaves_only`},
		{name: "unknown children_attribute", call: `flatten_tree([1], { children_attribute = unknown.string })`, unknownDependency: `options.children_attribute`},
		{
			name: "unknown options that one level does not need",
			call: `keys(flatten_tree({ a = 1 }, { separator = unknown.string, leaves_only = unknown.bool, name_attribute = unknown.string }))`, expected: `["a"]`,
		},
		{
			name: "duplicate keys of nodes that leaves_only omits", call: `flatten_tree({ "a/b" = { x = 1 }, a = { b = { y = 1 } } }, { leaves_only = true })`,
			expectedError: "input: Two nodes have the key \"a/b\": input[\"a\"][\"b\"] and input[\"a/b\"].\n" +
				`Rename the newer entry. Or, if nothing is applied yet, distinguish them with another key or separator; that changes every key`,
		},
		{
			name: "a list", call: `flatten_tree([{ name = "a" }])`,
			expectedError: `input: input is a list, but must be a map. For a list of nodes, set children_attribute if they contain their children, or parent_attribute if they name their parents`,
		},
		{name: "separator is not a string", call: `flatten_tree({}, { separator = [] })`, expectedError: `options: options.separator is a list, but must be a string`},
	})
}

func TestFlattenTree_ChildrenAttribute(t *testing.T) {
	buildCall := func(input string) string { return `flatten_tree(` + input + `, { children_attribute = "units" })` }
	runTestCases(t, []testCase{
		{
			name: "value omits the children attribute", call: selectColumn("value", buildCall(`[{ name = 1, units = { b = { id = unknown.any }, c = null } }, null]`)),
			expected: `{ "1" = { name = 1 }, "1/b" = { id = unknown.any }, "1/c" = null }`,
		},
		{
			name: "a node with null or empty children is a leaf", call: selectColumn("leaf", buildCall(`{ a = { units = [null] }, b = { units = "" }, c = { units = null }, d = {}, e = { units = { f = [] } } }`)),
			expected: `{ a = true, b = true, c = true, d = true, e = false, "e/f" = true }`,
		},
		{name: "an unknown node whose type has no children", call: selectColumn("value", buildCall(`{ a = unknown.object }`)), expected: `{ a = unknown.object }`},
		{name: "an unknown node may have the attribute", call: buildCall(`{ a = {}, b = unknown.any }`), unknownDependency: `input["b"]`},
		{name: "unknown name", call: buildCall(`[{ name = unknown.id, units = [] }]`), unknownDependency: `input[0].name`},
		{name: "unknown children", call: buildCall(`{ a = { units = unknown.list } }`), unknownDependency: `input["a"].units`},
		{name: "a node is a string", call: buildCall(`{ a = { units = "secret" } }`), expectedError: `input: input["a"].units is a string, but must be an object, because children_attribute is set`},
		{
			name: "the input is one node", call: buildCall(`{ name = "top", units = [] }`),
			expectedError: "input: input[\"name\"] is a string, but must be an object, because children_attribute is set.\n" +
				`If the input is itself one node, put it in a list: [input]`,
		},
		{name: "null name", call: buildCall(`[{ name = tostring(null), units = [] }]`), expectedError: `input: input[0].name is null, but must be a string`},
		{
			name: "no name", call: buildCall(`[{ Name = "a", units = [] }]`),
			expectedError: `input: input[0] has "Name" but no "name". Did you mean "name"?`,
		},
		{
			name: "attribute typo", call: buildCall(`{ a = { units = { b = { Unit = { c = {} } } } } }`),
			expectedError: "input: input[\"a\"].units[\"b\"] has \"Unit\" but no \"units\". Did you mean \"units\" in the data, or \"Unit\" in the call?\n" +
				`If "Unit" is a different attribute, set children_attribute = "units??"`,
		},
		{
			name: "no node has the attribute", call: buildCall(`{ a = { children = {} } }`),
			expectedError: "input: No node has the attribute \"units\", starting with input[\"a\"]. If the attribute has another name, set children_attribute to that name.\n" +
				`Only if no node is meant to have it, set children_attribute = "units?"`,
		},
		{
			name: "empty children_attribute", call: `flatten_tree({}, { children_attribute = "" })`,
			expectedError: `options: options.children_attribute is empty, but must name an attribute. Set a name, or omit the option`,
		},
	})
}

func TestFlattenTree_KeyTemplate(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "by name", call: selectColumn("parent", `flatten_tree({ a = { b = 1 } }, { key = "{depth}{upper(name)}" })`), expected: `{ "1A" = tostring(null), "2B" = "1A" }`},
		{
			name: "by a value attribute, with an unknown name", call: selectColumn("parent", `flatten_tree([{ id = 1, name = unknown.id, units = [{ id = 2, name = "b" }] }], { children_attribute = "units", key = "{value.id}" })`),
			expected: `{ "1" = tostring(null), "2" = "1" }`,
		},
		{name: "a path is normalized to NFC", call: selectColumn("parent", `flatten_tree({ e = { "\u0301" = { x = 1 } } }, { separator = "", key = "{md5(path)}" })`) + `["6d22e307ebc8f6b11b572685b9f8b4cc"]`, expected: `"66ddcd97cfdeabb2f6fb8a999b4bc76f"`},
		{
			name: "duplicate paths after normalization", call: `flatten_tree({ e = { "\u0301" = 1 }, "\u00e9" = 1 }, { separator = "" })`,
			expectedError: "input: Two nodes have the key \"é\": input[\"e\"][\"́\"] and input[\"é\"].\n" +
				`Rename the newer entry. Or, if nothing is applied yet, distinguish them with another key or separator; that changes every key`,
		},
		{
			name: "a node that leaves_only omits needs a unique key", call: `flatten_tree({ a = { a = 1 } }, { key = "{name}", leaves_only = true })`,
			expectedError: "input: Two nodes have the key \"a\": input[\"a\"] and input[\"a\"][\"a\"].\n" +
				`Rename the newer entry. Or, if nothing is applied yet, distinguish them with another key or separator; that changes every key`,
		},
		{
			name: "a separator that no key uses", call: `flatten_tree({}, { key = "{name}", separator = "/" })`,
			expectedError: "options: options.separator is set, but it affects only {path}, which the key does not use.\nRemove it or, if nothing is applied yet, set key = \"{path}\"",
		},
		{
			name: "a prefix that no key uses", call: `flatten_tree({}, { parent_attribute = "parent", key_prefix = "/" })`,
			expectedError: "options: options.key_prefix is set, but it affects only {path}, which the key does not use.\n" +
				`Remove it or, if nothing is applied yet, set key = "{path}"`,
		},
		{
			name: "children_attribute with parent_attribute", call: `flatten_tree({}, { parent_attribute = "parent", children_attribute = "units" })`,
			expectedError: `options: options.children_attribute and options.parent_attribute are both set. Keep children_attribute if nodes are nested, and parent_attribute if the input is flat`,
		},
	})
}

func TestFlattenTree_ParentAttribute(t *testing.T) {
	buildCall := func(input, options string) string {
		return `flatten_tree(` + input + `, { parent_attribute = "parent"` + options + ` })`
	}
	selectHierarchyColumns := func(input string) string {
		return `{ for k, r in ` + buildCall(input, "") + ` : k => [r.parent, r.depth, r.leaf] }`
	}
	runTestCases(t, []testCase{
		{
			name: "children before their parents", call: selectHierarchyColumns(`[{ name = "c", parent = 2 }, null, { name = 2, parent = "a" }, { name = "a", parent = "" }, { name = "z" }]`),
			expected: `{ a = [tostring(null), 1, false], "2" = ["a", 2, false], c = ["2", 3, true], z = [tostring(null), 1, true] }`,
		},
		{
			name: "by path", call: selectColumn("value", buildCall(`{ a = null, b = { parent = "a" } }`, `, key = "{path}", key_prefix = "/", leaves_only = true`)),
			expected: `{ "/a/b" = { parent = "a" } }`,
		},
		{
			name: "a node with an unknown parent cannot be a child of its descendants", call: selectHierarchyColumns(`{ a = {}, b = { parent = unknown.string }, c = { parent = "b" } }`),
			expected: `{ a = [tostring(null), 1, unknown.flag], b = [unknown.string, unknown.count, false], c = ["b", unknown.count, true] }`,
		},
		{name: "with leaves_only, the keys depend on an unknown parent", call: buildCall(`{ a = {}, b = { parent = unknown.id } }`, `, leaves_only = true`), unknownDependency: `input["b"].parent`},
		{name: "with path in the key, the keys depend on an unknown parent", call: buildCall(`{ a = {}, b = unknown.any }`, `, key = "{path}"`), unknownDependency: `input["b"]`},
		{name: "an unknown name may be the parent", call: buildCall(`[{ name = unknown.id }, { name = "b", parent = "a" }]`, ""), unknownDependency: `input[0].name`},
		{
			name: "missing parent", call: buildCall(`[{ name = "a", parent = "secret" }]`, ""),
			expectedError: "input: The parent of input[0] (\"a\") does not exist: no node has the name in input[0].parent.\nCorrect it, or add that node",
		},
		{
			name: "a parent in another case", call: buildCall(`{ tech = {}, a = { parent = "Tech " } }`, ""),
			expectedError: "input: The parent of input[\"a\"] does not exist: no node has the name in input[\"a\"].parent.\n" +
				`It differs from "tech" only by letter case or spaces at either end`,
		},
		{
			name: "a cycle", call: buildCall(`{ a = { parent = "b" }, b = { parent = "c" }, c = { parent = "b" } }`, ""),
			expectedError: "input: input[\"b\"] is its own ancestor, in the cycle \"b\" → \"c\" → \"b\".\nCorrect the parent of one of them",
		},
		{
			name: "duplicate name", call: buildCall(`[{ name = "a", parent = null }, { name = "a" }]`, `, key = "{path}"`),
			expectedError: "input: Two nodes have the name \"a\": input[0] and input[1].\nRename the newer node: parents are looked up by name",
		},
		{
			name: "attribute typo", call: buildCall(`{ a = { parent = null }, b = { Parent = "a" } }`, ""),
			expectedError: "input: input[\"b\"] has \"Parent\" but no \"parent\". Did you mean \"parent\" in the data, or \"Parent\" in the call?\n" +
				`If "Parent" is a different attribute, set parent_attribute = "parent??"`,
		},
		{
			name: "no node has the attribute", call: buildCall(`{ a = { under = "b" } }`, ""),
			expectedError: "input: No node has the attribute \"parent\", starting with input[\"a\"]. If the attribute has another name, set parent_attribute to that name.\n" +
				`Only if no node is meant to have it, set parent_attribute = "parent?"`,
		},
		{
			name: "a byte-order mark has no hint to disable the typo check", call: buildCall(`csvdecode("\ufeffparent,name\nb,a")`, ""),
			expectedError: `input: input[0] has "\ufeffparent" but no "parent". The file starts with a byte-order mark: ` +
				`read it with decode_csv, which ignores the mark, or remove it with trimprefix(file(…), "\uFEFF")`,
		},
		{name: "a blank line of a CSV file", call: buildCall(`csvdecode("name,parent\n,\n")`, ""), expectedError: `input: input[0].name is empty, but every node requires a name`},
		{
			name: "nesting limit", call: buildCall(`{ for n in range(101) : n => { parent = n == 0 ? null : n - 1 } }`, ""),
			expectedError: "input: The limit of 100 levels of nesting is exceeded at input[\"100\"].\nReduce the nesting depth",
		},
	})
}
