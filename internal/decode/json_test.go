package decode_test

import "testing"

func TestJSON_Values(t *testing.T) {
	runValueCases(t, []valueCase{
		{"scalars as written", callJSON(`[1.10, 1E3, true, "\u00e9", null]`, "list(string)"), `["1.10","1E3","true","é",null]`},
		{"any", callJSON(`{"b": [12345678901234567890123, "1", false, null], "a": {}}`, "any"), `{"a":{},"b":[12345678901234567890123,"1",false,null]}`},
		{"schema key", callJSON(`{"$schema": "a", "n": "007"}`, "object({ n = number })"), `{"n":7}`},
	})
}

func TestJSON_Errors(t *testing.T) {
	runErrorCases(t, []errorCase{
		{"duplicate key", callJSON("[{\r\n\"a\": 1,\r\n\"\\u0061\": 2}]", "any"), `source: source, line 3: duplicate key "a" in [0]. It is first defined on line 2. Combine the two entries, or rename one`},
		{"undeclared attribute", callJSON("{\"web\": {\n\"onwer\":\n\"a\"}}", teamsType), `source: source, line 2: ["web"] has an undeclared attribute "onwer". Did you mean "owner"? The declared attributes are "owner" and "repos"`},
		{"hexadecimal string", callJSON(`"0x10"`, "number"), "source: source, line 1: the top level must be a number. Write it in decimal digits, with no unit, spaces or digit grouping"},
		{"huge exponent under any", callJSON(`[1e999999999]`, "any"), "source: source, line 1: [0] exceeds the limit of 150 digits and an exponent of ±308 for a number. If it is an identifier, declare it as a string"},
		{"leading comment", callJSON("// hunter2\n{}", "any"), "source: source, line 1: the text is not valid JSON. JSON does not allow a comment. Remove it, or use decode_yaml"},
		{"comment after a comma", callJSON("{\"a\": 1,\n/* hunter2 */\n\"b\": 2}", "any"), "source: source, line 2: the text is not valid JSON. JSON does not allow a comment. Remove it, or use decode_yaml"},
		{"comment after a colon", callJSON("{\"a\": // hunter2\n1}", "any"), "source: source, line 1: the text is not valid JSON. JSON does not allow a comment. Remove it, or use decode_yaml"},
		{"trailing comment", callJSON("{}\n# hunter2", "any"), "source: source, line 2: the text is not valid JSON. JSON does not allow a comment. Remove it, or use decode_yaml"},
		{"trailing comma in an object", callJSON("{\n\"a\": 1,\n}", "any"), "source: source, line 2: the text is not valid JSON. JSON does not allow a trailing comma. Remove it"},
		{"trailing comma at the top level", callJSON("{\n},\n", "any"), "source: source, line 2: the text is not valid JSON. JSON does not allow a trailing comma. Remove it"},
		{"trailing comma in an array", callJSON("[\n1,\n]", "any"), "source: source, line 2: the text is not valid JSON. JSON does not allow a trailing comma. Remove it"},
		{"missing comma", callJSON("{\"a\": 1\n\"b\": 2}", "any"), "source: source, line 2: the text is not valid JSON. Check for a missing comma, colon or bracket, and that each string is in double quotes with valid escapes"},
		{"single quotes", callJSON("{'a': 'hunter2'}", "any"), "source: source, line 1: the text is not valid JSON. A string is in single or typographic quotes. Use straight double quotes"},
		{"unquoted value", callJSON("{\"a\":\nhunter2}", "any"), "source: source, line 2: the text is not valid JSON. Check for a missing comma, colon or bracket, and that each string is in double quotes with valid escapes"},
		{"non-finite number", callJSON("[NaN]", "any"), "source: source, line 1: the text is not valid JSON. JSON has no NaN or infinite number. Write a finite number, or null"},
		{"code fence", callJSON("```json\n{}\n```", "any"), "source: source, line 1: the text is not valid JSON. It contains a Markdown code fence. Remove it"},
		{"truncated", callJSON("{\"a\":\n[1,", "any"), "source: source, line 2: the text is not valid JSON. It ends inside a string, array or object. Check that the file is complete"},
		{"second value", callJSON("{}\n{}", "any"), "source: source, line 2: the text is not valid JSON. It has a second top-level value. Put the values in one array or object"},
	})
}
