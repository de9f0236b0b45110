package helper_test

import (
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

// Users paste the first fix that an error shows. It must give every row, with
// the key that the data was meant to have.
func TestHints_FirstFixKeepsEveryRow(t *testing.T) {
	for _, tc := range []struct {
		name string
		// call has %s where invalidText fails with hint, and fixedText follows the hint.
		call, invalidText, hint, fixedText string
		expectedKeys                       string
	}{
		{
			name: "a tag without list brackets", call: `flatten_tags({ g = %s })`, invalidText: `{ key = "env", value = "prod" }`,
			hint: "Put it in a list", fixedText: `[{ key = "env", value = "prod" }]`, expectedKeys: "g-env",
		},
		{
			name: "a map of tags that have a key attribute", call: `flatten_tags({ g = %s })`, invalidText: `{ first = { key = "env", value = "prod" } }`,
			hint: `Convert tags["g"] to a list with values(…)`, fixedText: `values({ first = { key = "env", value = "prod" } })`, expectedKeys: "g-env",
		},
		{
			name: "propagate_at_launch beside a tag", call: `flatten_tags({ g = %s })`, invalidText: `{ env = "prod", propagate_at_launch = true }`,
			hint: "[{ key = …, value = …, propagate_at_launch = … }]", fixedText: `[{ key = "env", value = "prod", propagate_at_launch = true }]`, expectedKeys: "g-env",
		},
		{
			name: "a duplicate tag row", call: `flatten_tags({ a = { b-c = 1 }, a-b = { c = 2 } }, { %s })`,
			hint: `key = "{asg_name}/{tag_key}"`, fixedText: `key = "{asg_name}/{tag_key}"`, expectedKeys: "a-b/c a/b-c",
		},
		{
			name: "undecoded YAML", call: `flatten_tags(%s)`, invalidText: `"a: { on: 1 }\nb: { env: 2 }"`,
			hint: "decode_yaml", fixedText: `decode_yaml("a: { on: 1 }\nb: { env: 2 }", "map(map(string))")`, expectedKeys: "a-on b-env",
		},
		{
			name: "a byte-order mark", call: `flatten_tags({ g = %s })`, invalidText: `csvdecode("\ufeffkey,value\nenv,prod")`,
			hint: "decode_csv", fixedText: `decode_csv("\ufeffkey,value\nenv,prod", "list(object({ key = string, value = string }))")`, expectedKeys: "g-env",
		},
		{
			name: "semicolons", call: `flatten_tree(%s, { parent_attribute = "parent" })`, invalidText: `csvdecode("name;parent\na;\nb;a")`,
			hint: "decode_csv", fixedText: `decode_csv("name;parent\na;\nb;a", "list(object({ name = string, parent = optional(string) }))")`, expectedKeys: "a b",
		},
		{
			name: "a duplicate nic_key", call: `nic_asg_pairs({ a = { networks = { b-c = { asg_ids = "x" } } }, a-b = { networks = { c = { asg_ids = "x" } } } }, { %s })`,
			hint: `nic_key = "{vm_name}/{nic_name}"`, fixedText: `nic_key = "{vm_name}/{nic_name}"`, expectedKeys: "a-b/c|x a/b-c|x",
		},
		{
			name: "a synonym of networks", call: `nic_asg_pairs({ v = { interfaces = { n = { asg_ids = "x" } } } }, { %s })`,
			hint: "set nics_attribute to that name", fixedText: `nics_attribute = "interfaces"`, expectedKeys: "v-n|x",
		},
		{
			name: "a substituted letter", call: `nic_asg_pairs({ u = { networks = {} }, v = { %s = { n = { asg_ids = "x" } } } })`, invalidText: "netwerks",
			hint: `Did you mean "networks"?`, fixedText: "networks", expectedKeys: "v-n|x",
		},
		{
			name: "one node without list brackets", call: `flatten_tree(%s, { children_attribute = "units" })`, invalidText: `{ name = "a", units = [{ name = "b" }] }`,
			hint: "[input]", fixedText: `[{ name = "a", units = [{ name = "b" }] }]`, expectedKeys: "a a/b",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			err := inprocess.Eval(strings.Replace(tc.call, "%s", tc.invalidText, 1)).Err
			if err == nil || !strings.Contains(err.Error(), tc.hint) {
				t.Fatalf("actual error %v, expected one that contains %q", err, tc.hint)
			}
			fixed := inprocess.Eval(`join(" ", keys(` + strings.Replace(tc.call, "%s", tc.fixedText, 1) + `))`)
			if fixed.Err != nil || !fixed.Result.RawEquals(stringVal(tc.expectedKeys)) {
				t.Errorf("actual keys %#v and error %v, expected %q", fixed.Result, fixed.Err, tc.expectedKeys)
			}
		})
	}
}
