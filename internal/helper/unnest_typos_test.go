package helper_test

import "testing"

func TestUnnest_Typos(t *testing.T) {
	formatFilterCall := func(input, where string) string {
		return formatUnnestKeys(input + `, "{k, e}", "{k}", { where = ` + where + ` }`)
	}
	runTestCases(t, []testCase{
		{name: "the call reads both names", call: formatUnnestKeys(`[{ value = "a" }, { values = ["b"] }], ["{r}", "concat(r.value?, r.values?).{v}"], "{v}"`), expected: `"a b"`},
		{
			name: "a name that is read at another path is still a typo", call: formatUnnestKeys(`{ vm = { disk = [{ disk = 1 }] } }, "{_}.disks?.{d}", "{d.disk}"`),
			expectedError: "input: input[\"vm\"] has \"disk\" but no \"disks\". Did you mean \"disks\" in the data, or \"disk\" in the call?\n" +
				`If "disk" is a different attribute, write "disks??" in the pattern`,
		},
		{name: "an unknown key template disables the check", call: `unnest([{ value = "a" }], "{r}.values? as v", unknown.string)`, unknownDependency: `key`},
		{name: "a null attribute is present", call: formatUnnestKeys(`{ vm = { disks = null, disk = [1] } }, "{_}.disks?.{d}", "{d}"`), expected: `""`},
		{
			name: "a final ? covers the path", call: formatFilterCall(`{ a = { Spec = { on = true } } }`, `{ "e.spec.on?" = true }`),
			expectedError: "input: input[\"a\"] has \"Spec\" but no \"spec\". Did you mean \"spec\" in the data, or \"Spec\" in the call?\n" +
				`If "Spec" is a different attribute, write "e.spec??" in options.where`,
		},
		{
			name: "an earlier ? covers one attribute", call: formatFilterCall(`{ a = {}, b = { spec = {} } }`, `{ "e.spec?.on" = true }`),
			expectedError: "input: input[\"b\"].spec has no attribute \"on\".\n" + synonymWarning + "\nIf it may be absent, write \"e.spec.on?\" in options.where, which reads it as null",
		},
		{
			name: "YAML's bools", call: formatUnnestKeys(`{ "true" = ["push"] }, "on?.{event}", "{event}"`),
			expectedError: "input: input has \"true\" but no \"on\". yamldecode reads the YAML key on as true: read the file with decode_yaml, or quote the key, as \"on\".\nIf \"true\" is a different attribute, write \"on??\" in the pattern",
		},
		{
			name: "a byte-order mark", call: formatFilterCall(`csvdecode("\ufeffactive\nno")`, `{ "e.active" = true }`),
			expectedError: `input: input[0] has "\ufeffactive" but no "active". The file starts with a byte-order mark: read it with decode_csv, which ignores the mark, or remove it with trimprefix(file(…), "\uFEFF")`,
		},
		{
			name: "tabs", call: formatFilterCall(`csvdecode("user\tactive\na\tno")`, `{ "e.active?" = true }`),
			expectedError: "input: input[0] has \"user\\tactive\" but no \"active\". The columns of the CSV file are not separated by commas, as csvdecode requires: read it with decode_csv, which detects semicolons and tabs, or save it with commas",
		},
		{
			name: "a similar name that is not a typo", call: formatUnnestKeys(`{ mules = [1] }, "rules.{r}", "{r}"`),
			expectedError: "input: input has \"mules\" but no \"rules\". Did you mean \"rules\" in the data, or \"mules\" in the call?\n" + synonymWarning + "\nIf it may be absent, write \"rules?\" in the pattern",
		},
		{
			name: "a different digit gives no suggestion", call: formatUnnestKeys(`{ ipv6_cidrs = [1] }, "ipv4_cidrs.{r}", "{r}"`),
			expectedError: "input: input has no attribute \"ipv4_cidrs\".\n" + synonymWarning + "\nIf it may be absent, write \"ipv4_cidrs?\" in the pattern",
		},
		{
			name: "a value in another case", call: formatFilterCall(`{ a = { env = "Prod " } }`, `{ "e.env?" = ["dev", "prod"] }`),
			expectedError: "input: input[\"a\"].env differs from options.where[\"e.env?\"][1] only by letter case or spaces at either end. Correct the typo.\n" +
				`If they are different values, write the filter as "e.env??"`,
		},
		{name: "a plural value is not a typo", call: formatFilterCall(`{ a = { env = "prods" } }`, `{ "e.env" = "prod" }`), expected: `""`},
		{
			name: "a plural map key is a typo", call: formatFilterCall(`{ members = 1 }`, `{ k = "member" }`),
			expectedError: "input: the key of input[\"members\"] differs from options.where[\"k\"] only by a final \"s\". Correct the typo.\n" +
				`If they are different values, write the filter as "k??"`,
		},
		{name: "?? ends any filter", call: formatFilterCall(`{ members = 1, a = 1 }`, `{ "upper(k)??" = ["members", "A"] }`), expected: `"a"`},
		{
			name: "a lookup", call: formatUnnestKeys(`{ l = ["secrets"], t = { Secret = [1] } }, ["l.{x}", "t[x]?.{y}"], "{y}"`),
			expectedError: "input: input.l[0] differs from the key of input.t[\"Secret\"] only by a final \"s\". Correct the typo.\n" +
				`If they are different values, write "[x]??" in the pattern`,
		},
		{
			name: "a lookup that must exist", call: formatUnnestKeys(`{ l = ["ro"], t = { RO = [1] } }, ["l.{x}", "t[x].{y}"], "{y}"`),
			expectedError: `input: input.l[0] differs from the key of input.t["RO"] only by letter case or spaces at either end. Correct the typo`,
		},
	})
}
