package decode_test

import (
	"strings"
	"testing"
)

func TestConvert_Values(t *testing.T) {
	const sized = "object({ size = optional(number, 2) })"
	runValueCases(t, []valueCase{
		{"strings as written", callYAML("[012345678901, 1.10, NO, 2027-01-06, true, 0x1F, '~']", "list(string)"), `["012345678901","1.10","NO","2027-01-06","true","0x1F","~"]`},
		{"keys as written", callYAML("{on: 1, 007: 2, ~: 3, 1.10: 4}", "map(number)"), `{"007":2,"1.10":4,"on":1,"~":3}`},
		{"numbers", callYAML("[010, '08', +1, -1.50, .5, 5., 1e3, 1E-2, 0x1f, 0o17]", "list(number)"), `[10,8,1,-1.5,0.5,5,1000,0.01,31,15]`},
		{"numbers at full precision", callYAML("[9223372036854775808, 0.12345678901234567890123, 0xffffffffffffffffff]", "list(number)"), `[9223372036854775808,0.12345678901234567890123,4722366482869645213695]`},
		{"150 digits", callYAML(strings.Repeat("9", 150), "number"), strings.Repeat("9", 150)},
		{"exponent of 308", callYAML("1e308", "number"), "1" + strings.Repeat("0", 308)},
		{"bools", callYAML("[TRUE, Yes, y, 'on', 1, false, NO, n, Off, 0]", "list(bool)"), `[true,true,true,true,true,false,false,false,false,false]`},
		{"list of one", callYAML("{a: x, b: '', c: 7}", "map(list(string))"), `{"a":["x"],"b":[],"c":["7"]}`},
		{"list of one object", callYAML("size: 1", "list("+sized+")"), `[{"size":1}]`},
		{"empty list as a map", callYAML("[]", "map(string)"), `{}`},
		{"set removes duplicates", callYAML("[2, 1, '2']", "set(number)"), `[1,2]`},
		{"JSON text as a string", callConvert(`"[1]"`, "string"), `"[1]"`},
		{"tuple", callYAML("[1, 1, 1]", "tuple([string, bool, any])"), `["1",true,1]`},
		{"explicit null", callYAML("{a: ~, b: null, c: [~], d: {size: ~}}", "object({ a = string, b = optional(string, \"x\"), c = list(string), d = "+sized+" })"), `{"a":null,"b":"x","c":[null],"d":{"size":2}}`},
		{"empty map values", callYAML("o:\n  k:\nl:\n  k:\ns:\n  k:\n", "object({ o = map("+sized+"), l = map(list(string)), s = map(string) })"), `{"l":{"k":[]},"o":{"k":{"size":2}},"s":{"k":null}}`},
		{"empty optional attributes", callYAML("a:\nb:\n", "object({ a = optional(list(string)), b = optional(number, 1) })"), `{"a":null,"b":1}`},
		{"empty element is skipped", callYAML("- a\n-\n- b", "list(any)"), `["a","b"]`},
		{"empty values under any", callYAML("a:\nb:\n-\n", "any"), `{"a":null,"b":[null]}`},
		{"core schema under any", callYAML("[0123, -01, 0, 0.5, 0x10, 12e03456, 1_000, .inf, yes, True, 2027-01-06, '1', ~]", "any"), `["0123","-01",0,0.5,16,"12e03456","1_000",".inf","yes",true,"2027-01-06","1",null]`},
		{"extension keys at the top", callYAML("$schema: a\nx-base: &b {size: 1}\n<<: *b", sized), `{"size":1}`},
		{"declared extension key", callYAML("x-a: 1", "object({ x-a = number })"), `{"x-a":1}`},
		{"extension key in a map is an entry", callYAML("x-a: 1", "map(number)"), `{"x-a":1}`},
		{"nested defaults", callYAML("{}", "object({ a = optional("+sized+", {}), b = optional("+sized+") })"), `{"a":{"size":2},"b":null}`},
		{"defaults use the same rules", callYAML("{}", `object({ a = optional(bool, "yes"), b = optional(list(any), [1, "x", {}]) })`), `{"a":true,"b":[1,"x",{}]}`},
		{"comments in the type", callYAML("a: 1", "# header\nobject({\n  a = number # size\n})\n"), `{"a":1}`},
	})
}

func TestConvert_TypesAndUnknowns(t *testing.T) {
	runExactCases(t, []exactCase{
		{"maps and lists where the type allows", callYAML("a: [x]", "map(list(string))"), `tomap({ a = tolist(["x"]) })`},
		{"any is never unified", callYAML("a: [1, x]\nb: []", "map(list(any))"), `{ a = [1, "x"], b = [] }`},
		{"typed part beside any", callYAML("- {a: [x], b: 1}", "list(object({ a = set(string), b = any }))"), `[{ a = toset(["x"]), b = 1 }]`},
		{"any keeps a Terraform type", callConvert(`{ a = toset([1]), b = tostring(null), c = unknown.arn }`, "map(any)"), `{ a = toset([1]), b = tostring(null), c = unknown.arn }`},
		{"unknown that may be null, as any", callConvert("unknown.string", "any"), "unknown.any"},
		{"unknown that is not null, as any", callConvert("unknown.arn", "any"), "unknown.arn"},
		{"null value", callConvert("null", "string"), "tostring(null)"},
		{"Terraform number keeps its precision", callConvert("1 / 3", "number"), "1 / 3"},
		{"unknown in place", callConvert(`[unknown.arn, unknown.any, unknown.count, 1]`, "list(string)"), `tolist([unknown.arn, unknown.string, unknown.id, "1"])`},
		{"unknown collection", callConvert("unknown.ids", "list(string)"), "unknown.ids"},
		{"unknown that cannot be converted", callConvert("unknown.list", "number"), "unknown.number"},
		{"unknown with an uncertain type", callConvert("unknown.list", "list(any)"), "unknown.any"},
		{"unknown with a default is not null", callConvert("{ a = unknown.string }", `object({ a = optional(string, "x") })`), "{ a = unknown.id }"},
		{"unknown may take a default of another type", callConvert("{ a = unknown.string }", `object({ a = optional(any, 1) })`), "{ a = unknown.any }"},
		{"set with an unknown has no order", callConvert(`toset(["a", unknown.string])`, "list(string)"), "unknown.ids"},
		{"unknown type", `strict_convert(1, unknown.string)`, "unknown.any"},
	})
}

func TestConvert_Errors(t *testing.T) {
	runErrorCases(t, []errorCase{
		{"undeclared attribute", callYAML("web:\n  repositories:\n", teamsType), `source: source, line 2: ["web"] has an undeclared attribute "repositories". The declared attributes are "owner" and "repos"`},
		{"similar name with a null value", callConvert("{ web = { repo = null } }", teamsType), `value: value["web"] has an undeclared attribute "repo". Did you mean "repos"? The declared attributes are "owner" and "repos"`},
		{"undeclared key of a Terraform map", callConvert(`tomap({ a = 1, b = 2 })`, "object({ a = number })"), `value: value has an undeclared attribute "b". The only declared attribute is "a"`},
		{"extension key below the top", callYAML("web: {x-a: 1}", teamsType), `source: source, line 1: ["web"] has an undeclared attribute "x-a". The declared attributes are "owner" and "repos"`},
		{"extension key in a Terraform value", callConvert("{ x-a = 1 }", "object({})"), `value: value has an undeclared attribute "x-a". The type declares no attributes`},
		{"error beside an unknown", callConvert("{ a = unknown.any, b = unknown.any }", "object({ a = string })"), `value: value has an undeclared attribute "b". The only declared attribute is "a"`},
		{"error in a set with an unknown", callConvert(`toset(["x", unknown.string])`, "list(number)"), "value: value[0] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping"},
		{"missing attribute", callYAML("a: {}", "map(object({ id = list(string) }))"), `source: source, line 1: ["a"] is missing the required attribute "id" of type list(string). Add it`},
		{"empty required attributes", callYAML("a:\nb:\n", "object({ a = any, b = map(string) })"), "source: source, line 1: a is empty, but a value of type any is required. Set it.\n" +
			"source, line 2: b is empty, but a value of type map(string) is required. Set it, or indent the lines that belong to it"},
		{"list without dashes", callYAML("users:\n  one\n  two\n", "object({ users = list(string) })"), `source: source, line 1: users is one string that contains whitespace, a comma or a semicolon, but must be of type list(string). Write it as a list: ["a", "b"], or ["a b"] for one element`},
		{"map for a list", callYAML("a: b", "list(string)"), `source: source, line 1: the top level is a map, but must be of type list(string). Start each element with "- "`},
		{"list for a map", callYAML("- a: b", "map(string)"), `source: source, line 1: the top level is a list, but must be of type map(string). Write each entry as "key: value", with a space after the colon and no "-" before the key`},
		{"map for a string", callYAML("- a: b", "list(string)"), `source: source, line 1: [0] is a map, but must be of type string. Check the indentation, and quote a string that starts with "[" or "{" or contains ": "`},
		{"file name for the content", callYAML("teams.yaml", teamsType), "source: source, line 1: the top level is a string, but must be of type map(object). Pass the content of the file, as file() returns it, and check its syntax"},
		{"undecoded text", callConvert(`"[1]"`, "list(string)"), "value: value is a string of undecoded text, but must be a map or a list.\n" +
			"Decode the text with decode_yaml, decode_json or decode_csv. If it is the value of a variable, as Terragrunt passes inputs, declare the variable with type = any.\n" +
			"Only if the string is a single value, put it in a list: [x]"},
		{"tuple length", callConvert("[1]", "tuple([string, bool])"), "value: value has length 1, but must be of type tuple([string, bool]), which has length 2"},
		{"invalid numbers", callYAML("- 1_000\n- .inf\n- 1,5\n- 1,000\n- true", "list(number)"), "source: source, line 1: [0] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping.\n" +
			"source, line 2: [1] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping.\n" +
			"source, line 3: [2] has a decimal comma, but must be a number with a decimal point. Replace the comma with a period.\n" +
			"source, line 4: [3] is an ambiguous number: its comma may be a thousands separator or a decimal separator. Remove the digit grouping from an integer. Write a fraction with a period and a fourth decimal digit.\n" +
			"source, line 5: [4] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping"},
		{"numbers past the limit", callYAML("- 1e309\n- 1e-99999999999999999999\n- "+strings.Repeat("1", 151), "list(number)"), "source: source, line 1: [0] exceeds the limit of 150 digits and an exponent of ±308 for a number. If it is an identifier, declare it as a string.\n" +
			"source, line 2: [1] exceeds the limit of 150 digits and an exponent of ±308 for a number. If it is an identifier, declare it as a string.\n" +
			"source, line 3: [2] exceeds the limit of 150 digits and an exponent of ±308 for a number. If it is an identifier, declare it as a string"},
		{"non-decimal Terraform numbers", callConvert(`["Inf", "1p3", "0x10", 1 / 0]`, "list(number)"), "value: value[0] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping.\n" +
			"value[1] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping.\n" +
			"value[2] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping.\n" +
			"value[3] must be a number. Write it in decimal digits, with no unit, spaces or digit grouping"},
		{"invalid bool", callYAML("maybe", "bool"), "source: source, line 1: the top level must be a bool: true, yes, y, on or 1, or false, no, n, off or 0"},
		{"ten errors in source order", callYAML("l: x\nk: x\nj: x\ni: x\nh: x\ng: x\nf: x\ne: x\nd: x\nc: x\nb: x\na: x", "object({})"), "source: source, line 1: the top level has an undeclared attribute \"l\". The type declares no attributes.\n" +
			"source, line 2: the top level has an undeclared attribute \"k\". The type declares no attributes.\n" +
			"source, line 3: the top level has an undeclared attribute \"j\". The type declares no attributes.\n" +
			"source, line 4: the top level has an undeclared attribute \"i\". The type declares no attributes.\n" +
			"source, line 5: the top level has an undeclared attribute \"h\". The type declares no attributes.\n" +
			"source, line 6: the top level has an undeclared attribute \"g\". The type declares no attributes.\n" +
			"source, line 7: the top level has an undeclared attribute \"f\". The type declares no attributes.\n" +
			"source, line 8: the top level has an undeclared attribute \"e\". The type declares no attributes.\n" +
			"source, line 9: the top level has an undeclared attribute \"d\". The type declares no attributes.\n" +
			"source, line 10: the top level has an undeclared attribute \"c\". The type declares no attributes.\n" +
			"There are 2 more errors"},
	})
}

func TestType_Errors(t *testing.T) {
	runErrorCases(t, []errorCase{
		{"invalid beside an unknown source", formatCall("decode_yaml", "unknown.any", "object({\n  a = strng\n})"), `type: type, line 2: Invalid type specification. The keyword "strng" is not a valid type specification`},
		{"syntax", callYAML("a", "list(string"), "type: type, line 1: Unterminated function call. There is no closing parenthesis for this function call before the end of the file. This may be caused by incorrect parenthesis nesting elsewhere in this file"},
		{"null", `strict_convert(1, null)`, `type: type is null, but must be a string that holds a type constraint, such as "map(string)"`},
		{"set of any", callYAML("[]", "set(object({ a = any }))"), "type: type, line 1: a set may not contain any, because its elements must have one type. Use a list, or declare the element type"},
		{"undeclared attribute in a default", callYAML("{}", "object({ a = optional(object({ size = optional(number) }), { szie = 1 }) })"), `type: type, line 1: the default of a has an undeclared attribute "szie". Did you mean "size"? The only declared attribute is "size"`},
		{"variable in a default", callYAML("{}", "object({ a = optional(string, var.a) })"), "type: type, line 1: Variables not allowed. Variables may not be used here"},
		{"huge exponent in a default", callYAML("{}", "object({ a = optional(string, 1e999999999) })"), "type: type, line 1: a default exceeds the limit of 150 digits and an exponent of ±308 for a number. If it is an identifier, declare it as a string"},
	})
}
