package decode_test

import "testing"

func TestYAML_Values(t *testing.T) {
	runValueCases(t, []valueCase{
		{"alias converts at each use", callYAML("a: &v 010\nb: *v", "object({ a = string, b = number })"), `{"a":"010","b":10}`},
		{"alias as a key", callYAML("a: &k b\n*k : c", "any"), `{"a":"b","b":"c"}`},
		{"merge key precedence", callYAML("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {x: 3, <<: [*a, *b]}", "any") + "[2]", `{"x":3,"y":1,"z":2}`},
		{"quoted merge key", callYAML("'<<': <<", "map(string)"), `{"\u003c\u003c":"\u003c\u003c"}`},
		{"core tags", callYAML("!!map {a: !!str 1, b: !!int '2', c: !!null , d: ! 3, e: !!seq [], f: !!str }", "any"), `{"a":"1","b":2,"c":null,"d":"3","e":[],"f":""}`},
		{"version directive", callYAML("# c\n%YAML 1.2\n---\n- |\n  %YAML 1.2\n...\n%YAML 1.2\n---\n- b", "list(string)", withMerge), `["%YAML 1.2\n","b"]`},
		{"empty documents", callYAML("---\n---\na: 1\n---\n# end\n", "any"), `{"a":1}`},
		{"comments after empty values", callYAML("a: # none\nb: #none\nc:\n#d: 1\ne: #", "object({ a = optional(string), b = optional(list(string)), c = optional(string), e = optional(any) })"), `{"a":null,"b":null,"c":null,"e":null}`},
		{"CR line ends", callYAML("a: |\r  x\r  y\rb: 1", "any"), `{"a":"x\ny\n","b":1}`},
	})
}

func TestYAML_Errors(t *testing.T) {
	runErrorCases(t, []errorCase{
		{"duplicate key", callYAML("web: {}\nops: {}\nweb: {}", teamsType), `source: source, line 3: duplicate key "web". It is first defined on line 1. Combine the two entries, or rename one`},
		{"duplicate attribute and nested key", callYAML("web:\n  owner: a\n  owner: a\n  repos:\n    s: []\n    's': []", teamsType), "source: source, line 3: duplicate key \"owner\" in [\"web\"]. It is first defined on line 2. Combine the two entries, or rename one.\n" +
			"source, line 6: duplicate key \"s\" in [\"web\"].repos. It is first defined on line 5. Combine the two entries, or rename one"},
		{"duplicate after normalization", callYAML("\"\\u00e9\": 1\n\"e\\u0301\": 2", "any"), `source: source, line 2: duplicate key "é". It is first defined on line 1. Combine the two entries, or rename one`},
		{"duplicate in an extension key", callYAML("x-a:\n  k: 1\n  k: 2", "object({})"), `source: source, line 3: duplicate key "k" in ["x-a"]. It is first defined on line 2. Combine the two entries, or rename one`},
		{"second merge key", callYAML("<<: {a: 1}\n<<: {b: 1}", "any"), `source: source, line 2: duplicate key "<<". It is first defined on line 1. To merge several mappings, write <<: [*first, *second]`},
		{"merge key with a scalar", callYAML("<<: defaults", "any"), `source: source, line 1: the top level has a merge key "<<" whose value is a string, but must be a mapping or a list of mappings, such as <<: *defaults`},
		{"undeclared attribute from a merge key", callYAML("web:\n  <<: {ownr: a}", teamsType), `source: source, line 2: ["web"] has an undeclared attribute "ownr". Did you mean "owner"? The declared attributes are "owner" and "repos"`},
		{"key that is not a scalar", callYAML("a: {{ hunter2 }}", "any"), `source: source, line 1: ["a"] has a key that is not a scalar. Quote a key or value that starts with "[" or "{"`},
		{"tags", callYAML("a: !hunter2\nb: !!binary aGk=\nc: !!int hunter2", "map(string)"), "source: source, line 1: [\"a\"] has a tag that the YAML core schema does not define for it. If it is a string that starts with \"!\", quote it. Otherwise remove the tag.\n" +
			"source, line 2: [\"b\"] has a tag that the YAML core schema does not define for it. If it is a string that starts with \"!\", quote it. Otherwise remove the tag.\n" +
			"source, line 3: [\"c\"] has a tag that the YAML core schema does not define for it. If it is a string that starts with \"!\", quote it. Otherwise remove the tag"},
		{"malformed tag", callYAML("a: !hunter2{", "any"), `source: source, line 1: the text is not valid YAML. A tag is malformed. If it is a string that starts with "!", quote it`},
		{"unknown alias", callYAML("a: 1\nb: *hunter2", "any"), `source: source, line 2: the text is not valid YAML. An alias refers to an undefined anchor. If it is a string that starts with "*", quote it`},
		{"anchor without a value", callYAML("a: &hunter2", "map(string)"), `source: source, line 1: ["a"] is empty, because "&" starts a YAML anchor. If it is a value of type string, quote it`},
		{"alias cycle", callYAML("a: &a\n  b: [*a]", "any"), `source: source, line 2: ["a"]["b"][0] is an alias of a value that contains it. Remove the cycle`},
		{"merge cycle", callYAML("a: &a\n  <<: *a", "any"), `source: source, line 2: ["a"]["<<"] is an alias of a value that contains it. Remove the cycle`},
		{"comment for a value", callYAML("é: #ff0000\nl:\n- #general\nm: {\n  k: #fff\n  }", "object({ é = optional(string), l = list(string), m = any })"), "source: source, line 1: é is empty, because \"#\" starts a YAML comment. If it is a value of type string, quote it. If it is a comment, add a space after \"#\".\n" +
			"source, line 3: l[0] is empty, because \"#\" starts a YAML comment. If it is a value of type string, quote it. If it is a comment, add a space after \"#\".\n" +
			"source, line 5: m[...] is empty, because \"#\" starts a YAML comment. If it is a value of type any, quote it. If it is a comment, add a space after \"#\""},
		{"flow key without a value", callYAML("web: {password:hunter2}", teamsType), `source: source, line 1: ["web"] has an undeclared key with no value. Add a space after each colon, and quote a value that contains a comma. The declared attributes are "owner" and "repos"`},
		{"flow key without a value in a path", callYAML("{password:hunter2, password:hunter2}", "map(object({ a = string }))"), "source: source, line 1: [...] is missing the required attribute \"a\" of type string. Add it.\n" +
			"source, line 1: duplicate key. It is first defined on line 1. Combine the two entries, or rename one"},
		{"tab in indentation", callYAML("a:\n\tb: 1", "any"), "source: source, line 2: the text is not valid YAML. The indentation contains a tab. Indent with spaces"},
		{"tab after a sibling", callYAML("a:\n  b: 1\n\tc: 1", "any"), "source: source, line 3: the text is not valid YAML. The indentation contains a tab. Indent with spaces"},
		{"unclosed quote", callYAML("a: 1\nb: \"hunter2\nc: 2\nd: 3\n", "any"), `source: source, line 2: the text is not valid YAML. A quote that opens on this line is not closed. Close it, and write a quote inside the string as \" or ''`},
		{"unclosed quote before another quote", callYAML("a: 1\nb: \"hunter2\nc: 2\nd: \"x\"\ne: 1\n", "any"), `source: source, line 2: the text is not valid YAML. A quote that opens on this line is not closed. Close it, and write a quote inside the string as \" or ''`},
		{"unclosed nested quote", callYAML("a:\n  b: 'hunter2\n  c: 2\nd:\n  e: 'x'\n", "any"), `source: source, line 2: the text is not valid YAML. A quote that opens on this line is not closed. Close it, and write a quote inside the string as \" or ''`},
		{"unclosed quote before an invalid escape", callYAML("a: 1\nb: \"hunter2\nc: C:\\dir\n", "any"), `source: source, line 2: the text is not valid YAML. A quote that opens on this line is not closed. Close it, and write a quote inside the string as \" or ''`},
		{"unclosed bracket", callYAML("a: 1\nb: [x, y\nc: 2\n", "any"), `source: source, line 2: the text is not valid YAML. A list in brackets lacks a "," or its closing "]". If it is a string that starts with "[", quote it`},
		{"colon in a value", callYAML("a: 1\nb: note: hunter2", "any"), `source: source, line 2: the text is not valid YAML. A colon is not allowed here. Check the indentation, and quote a string that contains ": "`},
		{"missing colon", callYAML("a: 1\nhunter2\nc: 2", "any"), `source: source, line 2: the text is not valid YAML. Check the indentation of this line and the previous one, and that each key is followed by ": "`},
		{"uneven indentation", callYAML("a:\n    b: 1\n  c: 2", "any"), `source: source, line 3: the text is not valid YAML. Check the indentation of this line and the previous one, and that each key is followed by ": "`},
		{"reserved character", callYAML("a: @hunter2", "any"), "source: source, line 1: the text is not valid YAML. A value starts with a reserved character, such as \"@\", \"%\" or \"`\". Quote it"},
		{"invalid escape", callYAML(`a: "C:\hunter2"`, "any"), "source: source, line 1: the text is not valid YAML. A double-quoted string has an invalid escape sequence. Write a backslash as \\\\, or use single quotes"},
		{"control character", callYAML("a: 1\nb: \x01", "any"), "source: source, line 2: the text is not valid YAML. It contains a control character. Remove it, and save the file as UTF-8"},
		{"no-break space in indentation", callYAML("a:\n\u00a0\u00a0b: 1", "map(any)"), "source: source, line 2: the indentation contains the space character U+00A0, which YAML reads as part of the key. Indent with ordinary spaces"},
		{"list item indented too far", callYAML("- a\n  - b\n- c - d\n- e  \n\n  - f", "list(string)"), "source: source, line 1: [0] continues on a line that starts with \"- \", so YAML joins both lines into one string. If that line is a list item, correct its indentation. Otherwise quote the string.\n" +
			"source, line 4: [2] continues on a line that starts with \"- \", so YAML joins both lines into one string. If that line is a list item, correct its indentation. Otherwise quote the string"},
		{"no-break space after a colon", callYAML("- name:\u00a0web\n  size: 1", "any"), "source: source, line 1: the text is not valid YAML. A colon is followed by a no-break space (U+00A0). Replace it with an ordinary space"},
		{"no-break space after the only colon", callYAML("web:\n  owner:\u00a0a", teamsType), `source: source, line 1: ["web"] is a string, but must be of type object. A colon is followed by a no-break space (U+00A0). Replace it with an ordinary space`},
		{"code fence", callYAML("```yaml\na: 1\n```", "any"), "source: source, line 1: the text is not valid YAML. It contains a Markdown code fence. Remove it"},
		{"byte-order mark of a concatenated file", callYAML("a: 1\n\ufeffa: 2", "any"), `source: source, line 2: duplicate key "a". It is first defined on line 1. Combine the two entries, or rename one`},
		{"unsupported version", callYAML("%YAML 2.0\n---\na", "any"), "source: source, line 1: the text is not valid YAML. The %YAML directive must be for version 1.1 or 1.2"},
	})
}
