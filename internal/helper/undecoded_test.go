package helper_test

import (
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

const undecodedTextMessage = ` is a string of undecoded text, but must be a map or a list.
Decode the text with decode_yaml, decode_json or decode_csv. If it is the value of a variable, as Terragrunt passes inputs, declare the variable with type = any.
Only if the string is a single value, put it in a list: [x]`

func TestUndecodedText_EveryNestedDataArgument(t *testing.T) {
	const text = `"a: secret\nb: secret\n"`
	runTestCases(t, []testCase{
		{name: "unnest", call: `unnest(` + text + `, "{x}", "{x}")`, expectedError: "input: input" + undecodedTextMessage},
		{name: "flatten_tree", call: `flatten_tree(` + text + `, { parent_attribute = "parent" })`, expectedError: "input: input" + undecodedTextMessage},
		{name: "flatten_tags", call: `flatten_tags(` + text + `)`, expectedError: "tags: tags" + undecodedTextMessage},
		{name: "default_tags", call: `flatten_tags({}, { default_tags = ` + text + ` })`, expectedError: "options: options.default_tags" + undecodedTextMessage},
		{name: "nic_asg_pairs", call: `nic_asg_pairs(` + text + `)`, expectedError: "virtual_machines: virtual_machines" + undecodedTextMessage},
		{name: "ids_by_name", call: `nic_asg_pairs({}, { ids_by_name = ` + text + ` })`, expectedError: "options: options.ids_by_name" + undecodedTextMessage},
		{name: "enabled_subnets", call: `enabled_subnets("10.0.0.0/16", ` + text + `)`, expectedError: "subnets: subnets" + undecodedTextMessage},
		{name: "a disabled call ignores its input", call: `length(enabled_subnets("10.0.0.0/16", ` + text + `, { enabled = false }))`, expected: `0`},
		{name: "the fix for a single value", call: `unnest([` + text + `], "{x}", "k").k.x`, expected: text},
		{name: "a nested string is data", call: `unnest({ a = ` + text + ` }, "a.{x}", "k").k.x`, expected: text},
	})
}

func TestUndecodedText_EveryDataSource(t *testing.T) {
	text := stringVal(`{"a": "secret"}`)
	for name, attributes := range map[string]attributeMap{
		"helpers_flatten_tags":    {"tags": text},
		"helpers_nic_asg_pairs":   {"virtual_machines": text},
		"helpers_enabled_subnets": {"base_cidr": stringVal("10.0.0.0/16"), "subnets": text},
	} {
		if err := inprocess.ReadDataSource(name, attributes).Err; err == nil || !strings.Contains(err.Error(), undecodedTextMessage) {
			t.Errorf("%s: actual error %v, expected one about undecoded text", name, err)
		}
	}
}
