package decode_test

import "testing"

const (
	grantsType  = "list(object({ user = string, groups = list(string), active = optional(bool, true) }))"
	pairsType   = "list(object({ a = string, b = optional(string) }))"
	numbersType = "list(object({ n = optional(number), ports = optional(list(number)) }))"
)

func TestCSV_Values(t *testing.T) {
	const oneGrant = `[{"active":true,"groups":["ops"],"user":"u1"}]`
	runValueCases(t, []valueCase{
		{"absent optional column", callCSV("groups,user\nops,u1", grantsType), oneGrant},
		{"folded names", callCSV("Account ID,first-name\n007,x", "list(object({ account_id = string, first_name = string }))"), `[{"account_id":"007","first_name":"x"}]`},
		{"tabs with an empty cell", callCSV("user\tactive\tgroups\nu1\t\t \"ops\"", grantsType), oneGrant},
		{"tab inside a quoted cell", callCSV("a\tb\n\"x\ty\"\t", pairsType), `[{"a":"x\ty","b":null}]`},
		{"separator with the most names", callCSV("a;b;x,a,y\n1;2;3", pairsType), `[{"a":"1","b":"2"}]`},
		{"title that names a column", callCSV("User\n\nuser;groups\nu1;ops", grantsType), oneGrant},
		{"undeclared column beside every declared one", callCSV("note,user,groups,active\nx,u1,ops,", grantsType), oneGrant},
		{"empty rows and columns", callCSV(",user,,groups,\r,,\r\r,u1, ,ops,\r \r", grantsType), oneGrant},
		{"repeated header", callCSV("user,groups\n\ufeff\"User\",Groups\nu1,ops", grantsType), oneGrant},
		{"row that resembles the header", callCSV("a,b\na,a", pairsType), `[{"a":"a","b":"a"}]`},
		{"only a header", callCSV("user,groups\n", grantsType), `[]`},
		{"only the required column", callCSV("a\nnull\n", pairsType), `[{"a":"null","b":null}]`},
		{"list cell", callCSV("user,groups\nu1, \"a b,, c;\r\nd\"", grantsType), `[{"active":true,"groups":["a b","c","d"],"user":"u1"}]`},
		{"numbers with commas as separators", callCSV("n,ports\n1.500,\"80,443\"", numbersType), `[{"n":1.5,"ports":[80,443]}]`},
		{"numbers with semicolons as separators", callCSV("n;ports\n0.500;1.5", numbersType), `[{"n":0.5,"ports":[1.5]}]`},
		{"set of rows", callCSV("a\n1\n1", "set(object({ a = number }))"), `[{"a":1}]`},
		{"allowed empty rows", callCSV(",,\n,,\n", grantsType, withAllowEmpty), `[]`},
	})
}

func TestCSV_Errors(t *testing.T) {
	runErrorCases(t, []errorCase{
		{"type is not a table", formatCall("decode_csv", "unknown.string", "map(string)"), "type: type must be a list or set of objects with one attribute for each column, such as list(object({ name = string }))"},
		{"nested attribute", callCSV("a", "list(object({ a = map(string) }))"), `type: type declares "a" as map(string), but a CSV cell must be a string, a number, a bool, or a list or set of those`},
		{"indistinguishable attributes", callCSV("ab", "list(object({ a_b = string, ab = string }))"), `type: type declares "a_b" and "ab", but column names match regardless of letter case, "_" and "-". Rename one`},
		{"only empty rows", callCSV(";;\n;;\n", grantsType), "source: source: the text is empty, which a failed export can cause. Restore its content. If it may be empty, pass { allow_empty = true }"},
		{"no header", callCSV("hunter2,ops\n", grantsType), `source: source, line 1: the text has no header row. Add one, with names separated by commas, semicolons or tabs, and check its quotes. The declared columns are "active", "groups" and "user"`},
		{"misspelt required column", callCSV("user,grops\nu1,ops", grantsType), "source: source, line 1: the header is missing the required column \"groups\" of type list(string). Add it.\n" +
			"source, line 1: the header has an undeclared column \"grops\" and lacks \"active\" and \"groups\". Did you mean \"groups\"? Correct the name. If it is a different column, add every declared column, and it is ignored"},
		{"undeclared column beside an absent one", callCSV("user,groups,enabled\nu1,ops,no", grantsType), `source: source, line 1: the header has an undeclared column "enabled" and lacks "active". Correct the name. If it is a different column, add every declared column, and it is ignored`},
		{"duplicate column", callCSV("user,groups,User\nu1,ops,u2", grantsType), `source: source, line 1: duplicate column "User": it is both column 1 and column 3. Combine the two, or rename one`},
		{"content under an empty header", callCSV("user,groups,active,\nu1,ops,y,hunter2", grantsType), "source: source, line 2: column 4 has content, but its header is empty. Name the column, or move the content to its column"},
		{"data above the header", callCSV("hunter2,ops\nuser,groups\nu1,ops", grantsType), "source: source, line 1: this row is above the header, which is on line 2. If it is data, move it below the header. If it is a title, remove it"},
		{"title that may be data", callCSV("hunter2,\na,b\n1,2", pairsType), "source: source, line 1: this row is above the header, which is on line 2. If it is data, move it below the header. If it is a title, remove it"},
		{"header repeated in another order", callCSV("a,b\n1,2\nb,a\n2,1", pairsType), "source: source, line 3: this row repeats the header in a different column order. Put the columns of every row in one order, or pass the parts as separate texts with { merge = true }"},
		{"cell count", callCSV("a,b\n1\n1,2,\n", pairsType), "source: source, line 2: the number of cells is 1 in this row, but 2 in the header. Quote a cell that contains the separator \",\", and keep the separators of empty cells.\n" +
			"source, line 3: the number of cells is 3 in this row, but 2 in the header. Quote a cell that contains the separator \",\", and keep the separators of empty cells"},
		{"empty required cell after a multiline cell", callCSV("b,a\n\"x\ny\",1\nz,", pairsType), "source: source, line 4: [1].a is empty, but a value of type string is required. Set it"},
		{"ambiguous numbers", callCSV("n;ports\n1.500;\n1,000;\n1,5;\n;1,000\n;2.000", numbersType), "source: source, line 2: [0].n is an ambiguous number: its period may be a thousands separator or a decimal separator. Remove the digit grouping from an integer. Write a fraction with a period and a fourth decimal digit.\n" +
			"source, line 3: [1].n is an ambiguous number: its comma may be a thousands separator or a decimal separator. Remove the digit grouping from an integer. Write a fraction with a period and a fourth decimal digit.\n" +
			"source, line 4: [2].n has a decimal comma, but must be a number with a decimal point. Replace the comma with a period.\n" +
			"source, line 5: [3].ports[0] is an ambiguous number: its comma may be a thousands separator or a decimal separator. Remove the digit grouping from an integer. Write a fraction with a period and a fourth decimal digit.\n" +
			"source, line 6: [4].ports[0] is an ambiguous number: its period may be a thousands separator or a decimal separator. Remove the digit grouping from an integer. Write a fraction with a period and a fourth decimal digit"},
		{"unclosed quote", callCSV("a,b\n1,\"hunter2\n3,4\n", pairsType), `source: source, line 2: the text is not valid CSV. A quoted cell in this row is not closed, or has text or a space after its closing quote. Put the whole cell in quotes, and write each quote inside it as ""`},
		{"bare quote", callCSV("a,b\n1,hunter\"2\n", pairsType), `source: source, line 2: the text is not valid CSV. A cell that is not quoted contains a quote. Put the whole cell in quotes, and write each quote inside it as ""`},
	})
}
