package decode_test

import "testing"

const (
	withMerge      = "{ merge = true }"
	withAllowEmpty = "{ allow_empty = true }"
	organization   = `object({ org = string, teams = optional(map(number), {}), admins = optional(list(string), ["root"]), meta = optional(any) })`
)

func callMerge(source, typeConstraint string) string {
	return formatCall("decode_yaml", source, typeConstraint, withMerge)
}

func TestSource_Values(t *testing.T) {
	runValueCases(t, []valueCase{
		{"byte-order mark", callJSON("\ufeff[1]", "list(number)"), `[1]`},
		{"only comments", callYAML("---\n#none yet\n", `object({ a = optional(number, 1) })`), `{"a":1}`},
		{"allowed empty text", callJSON(" \n", "list(string)", withAllowEmpty), `[]`},
		{"allowed empty primitive", callYAML("---", "string", withAllowEmpty), `null`},
		{"allowed empty map", formatCall("decode_yaml", "{}", "list(string)", withAllowEmpty), `{}`},
		{"allowed empty map with merge", formatCall("decode_yaml", "{}", "list(string)", "{ merge = true, allow_empty = true }"), `[]`},
		{"null text", formatCall("decode_yaml", `{ a = null, b = "x" }`, "string"), `{"a":null,"b":"x"}`},
		{"merge in key order", callMerge(`{ b = "teams: {ops: 2}\nadmins: u3", a = "org: x\nadmins: [u1]\n---\nteams: {web: 1}\nadmins: [u2]" }`, organization), `{"admins":["u1","u2","u3"],"meta":null,"org":"x","teams":{"ops":2,"web":1}}`},
		{"null and empty set nothing", callMerge(`{ a = "org: ~\nadmins:", b = "org: x\nadmins: ~", c = "org:", d = null, e = "# none" }`, organization), `{"admins":["root"],"meta":null,"org":"x","teams":{}}`},
		{"merge nested objects", callMerge(`{ a = "x-a: 1\no: {a: 1}", b = "x-a: 2\no: {b: 2}" }`, "object({ o = object({ a = number, b = number }) })"), `{"o":{"a":1,"b":2}}`},
		{"merge one object from each text", callMerge(`{ a = "n: 1", b = "- n: 2" }`, "list(object({ n = number }))"), `[{"n":1},{"n":2}]`},
		{"merge CSV", formatCall("decode_csv", `{ a = "a,b\n1,2", b = "b;a\n4;3" }`, "list(object({ a = number, b = number }))", withMerge), `[{"a":1,"b":2},{"a":3,"b":4}]`},
	})
}

func TestSource_TypesAndUnknowns(t *testing.T) {
	runExactCases(t, []exactCase{
		{"map of texts", formatCall("decode_yaml", `{ a = "1" }`, "number"), `tomap({ a = 1 })`},
		{"map of texts of type any", formatCall("decode_yaml", `{ a = "1", b = "x" }`, "any"), `{ a = 1, b = "x" }`},
		{"null string", formatCall("decode_yaml", "tostring(null)", "number"), "tonumber(null)"},
		{"unknown string", formatCall("decode_yaml", "unknown.string", "list(string)"), "unknown.list"},
		{"untyped null", formatCall("decode_yaml", "null", "number"), "tonumber(null)"},
		{"unknown map that may be null", formatCall("decode_yaml", "unknown.map", "string"), "unknown.any"},
		{"unknown map that is not null", formatCall("decode_yaml", `unknown.bool ? tomap({ a = "x" }) : tomap({ b = "y", c = "z" })`, "string"), "unknown.map"},
		{"untyped unknown may be a map", formatCall("decode_yaml", "unknown.any", "string"), "unknown.any"},
		{"untyped unknown with merge", callMerge("unknown.any", "list(string)"), "unknown.list"},
		{"unknown of type any", formatCall("decode_yaml", "unknown.string", "list(any)"), "unknown.any"},
		{"unknown text", formatCall("decode_yaml", `{ a = unknown.any, b = "x" }`, "string"), `tomap({ a = unknown.string, b = "x" })`},
		{"unknown text may set a required attribute", callMerge(`{ a = unknown.string, b = "{}" }`, "object({ id = string })"), "unknown.object"},
		{"unknown merge", formatCall("decode_yaml", `{ a = "x" }`, "string", "{ merge = unknown.bool }"), "unknown.any"},
		{"unknown options", callYAML("", "string", "unknown.any"), "unknown.string"},
	})
}

func TestSource_Errors(t *testing.T) {
	runErrorCases(t, []errorCase{
		{"empty text", formatCall("decode_yaml", `{ "a.yaml" = "\uFEFF---\r\n" }`, "any"), `source: source["a.yaml"]: the text is empty, which a failed export can cause. Restore its content. If it may be empty, pass { allow_empty = true }`},
		{"empty map", formatCall("decode_json", "{}", "any"), "source: source is an empty map. Check the fileset() pattern and its directory. If there may be no files, pass { allow_empty = true }"},
		{"list of texts", formatCall("decode_yaml", `["a"]`, "any"), `source: source is a list, but must be a string, or a map of names to strings such as { for f in fileset(path.module, "*.yaml") : f => file("${path.module}/${f}") }`},
		{"decoded value", formatCall("decode_yaml", `{ a = {} }`, "any"), `source: source["a"] is an object, but must be a string, as file() returns it`},
		{"misspelt option", callYAML("a", "any", "{ marge = true }"), "options: options has \"marge\", which is not an option of decode_yaml. Did you mean \"merge\"?\n" +
			"The options are \"merge\" and \"allow_empty\""},
		{"invalid option", callYAML("a", "any", "{ allow_empty = [] }"), "options: options.allow_empty is a list, but must be a bool: true, yes, y, on or 1, or false, no, n, off or 0"},
		{"second document", callYAML("a: 1\n---\nb: 2", "any"), `source: source, line 3: the text has a second YAML document. Remove the "---" between the documents, or pass { merge = true } to combine them`},
		{"errors in two texts", formatCall("decode_yaml", `{ b = "x", a = "\n\nz" }`, "bool"), "source: source[\"a\"], line 3: the top level must be a bool: true, yes, y, on or 1, or false, no, n, off or 0.\n" +
			"source[\"b\"], line 1: the top level must be a bool: true, yes, y, on or 1, or false, no, n, off or 0"},
		{"map key in two texts", callMerge(`{ a = "org: x\nteams: {web: 1}", b = "teams: {web: 1}" }`, organization), `source: source["b"], line 1: duplicate key "web" in teams. It is first defined in source["a"], line 2. Combine the two entries, or rename one`},
		{"values that cannot be merged", callMerge(`{ a = "org: x\nmeta: {a: 1}", b = "org: x\nmeta: {b: 1}" }`, organization), "source: source[\"b\"], line 1: org is already set in source[\"a\"], line 1, and values of type string cannot be merged. Set it only once.\n" +
			"source[\"b\"], line 2: meta is already set in source[\"a\"], line 2, and values of type any cannot be merged. Set it only once"},
		{"required after the merge", callMerge(`{ a = "admins: [u1]", b = "admins: [u2]" }`, organization), `source: source["a"], line 1: the top level is missing the required attribute "org" of type string. Add it`},
		{"element index within its text", callMerge(`{ a = "[1, 2]", b = "[x]" }`, "list(number)"), `source: source["b"], line 1: [0] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping`},
		{"merge of the wrong type", callMerge(`{ a = "[1]", b = "org: x" }`, organization), `source: source["a"], line 1: the top level is a list, but must be of type object. Write each entry as "key: value", with a space after the colon and no "-" before the key`},
		{"comment beside a merged value", callMerge(`{ a = "org: x", b = "org: #y" }`, organization), `source: source["b"], line 1: org is empty, because "#" starts a YAML comment. If it is a value of type string, quote it. If it is a comment, add a space after "#"`},
		{"error beside an invalid text", callMerge(`{ a = "org: [", b = "teams: {web: x}" }`, organization), "source: source[\"a\"], line 2: the text is not valid YAML. A value is missing. Close each \"[\" and \"{\", and quote a string that starts with \",\", \"]\" or \"}\".\n" +
			"source[\"b\"], line 1: teams[\"web\"] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping"},
		{"unknown text cannot complete a map entry", callMerge(`{ a = unknown.string, b = "web: {}" }`, "map(object({ id = string }))"), `source: source["b"], line 1: ["web"] is missing the required attribute "id" of type string. Add it`},
		{"error beside an unknown text", callMerge(`{ a = unknown.string, b = "ogr: x" }`, organization), `source: source["b"], line 1: the top level has an undeclared attribute "ogr". Did you mean "org"? The declared attributes are "admins", "meta", "org" and "teams"`},
	})
}
