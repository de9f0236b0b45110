package provider_test

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

// newNumberPoolRequests takes attributes as the body of an HCL object. The bounds default to 1 and 99.
func newNumberPoolRequests(storedState []byte, attributes string) inprocess.ResourceRequests {
	config := map[string]cty.Value{"min": cty.NumberIntVal(1), "max": cty.NumberIntVal(99)}
	maps.Copy(config, inprocess.Eval("{"+attributes+"}").Result.AsValueMap())
	return inprocess.NewNumberPoolRequests(storedState, config)
}

// applyNumberPoolConfigs applies configs in order, and returns the stored state, or nil if there are none.
func applyNumberPoolConfigs(tb testing.TB, configs ...string) (storedState []byte) {
	tb.Helper()
	for _, config := range configs {
		response := newNumberPoolRequests(storedState, config).PlanChange()
		if response.Err != nil {
			tb.Fatal(response.Err)
		}
		storedState = inprocess.EncodeNumberPoolState(response.Result)
	}
	return storedState
}

func TestNumberPool_Plan(t *testing.T) {
	for name, testCase := range map[string]struct {
		appliedConfigs                   []string
		config, result, retired, warning string
	}{
		"empty list":             {config: `ordered_keys = []`, result: `{}`},
		"primitives become keys": {config: `ordered_keys = [443, true, "a"]`, result: `{ "443" = 10, "true" = 20, a = 30 }`},
		"null elements":          {config: `unordered_keys = ["a"], pinned = { a = null, gone = null }, reserved = [null, 1]`, result: `{ a = 2 }`},
		"largest numbers": {
			config: `unordered_keys = ["a", "b"], min = -9007199254740992, max = 9007199254740992, pinned = { b = 9007199254740992 }`,
			result: `{ a = -9007199254740992, b = 9007199254740992 }`,
		},
		"unknown key":               {config: `ordered_keys = ["a", unknown.any], pinned = { b = 5 }`, result: `unknown.any`},
		"unknown ordered_keys":      {config: `ordered_keys = unknown.any, step = 5`, result: `unknown.any`},
		"untyped unknown in a list": {config: `ordered_keys = tolist([unknown.any])`, result: `unknown.any`},
		"unknown list":              {config: `unordered_keys = unknown.list`, result: `unknown.any`},
		"unknown bound":             {config: `ordered_keys = ["a", "b"], max = unknown.number, pinned = { b = 500 }`, result: `{ a = unknown.number, b = 500 }`},
		"unknown step":              {config: `unordered_keys = ["a"], step = unknown.number`, result: `{ a = unknown.number }`},
		"unknown pin":               {config: `unordered_keys = ["a", "b"], pinned = { a = unknown.number, b = 5 }`, result: `{ a = unknown.number, b = 5 }`},
		"unknown pinned":            {config: `unordered_keys = ["a"], pinned = unknown.any`, result: `{ a = unknown.number }`},
		"unknown reserved":          {config: `unordered_keys = ["a"], reserved = [unknown.number]`, result: `{ a = unknown.number }`},
		"unknown in a pool that holds no number": {
			appliedConfigs: []string{`unordered_keys = ["a"]`, `unordered_keys = []`},
			config:         `unordered_keys = [unknown.string]`, result: `unknown.any`, retired: `unknown.any`,
		},
		"removed key": {appliedConfigs: []string{`unordered_keys = ["a", "b"]`}, config: `unordered_keys = ["b"]`, result: `{ b = 2 }`, retired: `{ a = 1 }`},
		"change to ordered_keys": {
			appliedConfigs: []string{`unordered_keys = ["a", "b", "c", "d"]`, `unordered_keys = ["a", "b", "c"]`},
			config:         `ordered_keys = ["b", "c", "a"]`, result: `{ b = 2, c = 3, a = 10 }`,
		},
		"narrowed bounds": {
			appliedConfigs: []string{`unordered_keys = ["a", "b"]`},
			config:         `unordered_keys = ["a", "b"], min = 2`, result: `{ a = 3, b = 2 }`, warning: "\n  \"a\": 1 becomes 3\n\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			response := newNumberPoolRequests(applyNumberPoolConfigs(t, testCase.appliedConfigs...), testCase.config).PlanChange()
			if response.Err != nil {
				t.Fatal(response.Err)
			}
			for attribute, source := range map[string]string{"result": testCase.result, "retired": cmp.Or(testCase.retired, "{}")} {
				expected, err := convert.Convert(inprocess.Eval(source).Result, cty.Map(cty.Number))
				if actual := response.Result.GetAttr(attribute); err != nil || !actual.RawEquals(expected) {
					t.Errorf("%s: actual %#v, expected %#v, %v", attribute, actual, expected, err)
				}
			}
			if actual := strings.Join(response.Warnings, ""); (actual == "") != (testCase.warning == "") || !strings.Contains(actual, testCase.warning) {
				t.Errorf("actual warning %q, expected %q", actual, testCase.warning)
			}
		})
	}
}

func assertErrorContains(t *testing.T, err error, expected string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), expected) {
		t.Errorf("actual error %v, expected %q", err, expected)
	}
}

// formatKeyList returns the HCL for a list of count keys.
func formatKeyList(count int) string {
	keys := make([]string, count)
	for i := range keys {
		keys[i] = fmt.Sprintf(`"key%04d"`, i)
	}
	return "[" + strings.Join(keys, ", ") + "]"
}

func TestNumberPool_InvalidConfig(t *testing.T) {
	for _, testCase := range []struct{ config, expected string }{
		{`step = 5`, "ordered_keys and unordered_keys are both null"},
		{`ordered_keys = [], unordered_keys = []`, "ordered_keys and unordered_keys are both set"},
		{`ordered_keys = toset([])`, "ordered_keys is a set"},
		{`ordered_keys = toset([unknown.string])`, "ordered_keys is a set"},
		{`ordered_keys = { a = 1 }`, "ordered_keys must be a list of strings"},
		{`ordered_keys = unknown.map`, "ordered_keys must be a list of strings"},
		{`ordered_keys = "a"`, "ordered_keys must be a list of strings"},
		{`ordered_keys = [{ name = "a" }]`, "ordered_keys[0] must be a string"},
		{`ordered_keys = ["a", null]`, "ordered_keys[1] is null"},
		{`ordered_keys = tolist([null])`, "ordered_keys[0] is null"},
		{`ordered_keys = [[], { a = null }, [unknown.any], tomap({}), toset([null])]`, "ordered_keys[0] must be a string"},
		{`unordered_keys = ["a", ""]`, "unordered_keys[1] is empty"},
		{`ordered_keys = ["1", unknown.string, 1]`, `ordered_keys[0] and ordered_keys[2] are duplicates: both are "1"`},
		{`unordered_keys = ` + formatKeyList(5001), "unordered_keys has 5001 keys, and the limit is 5000"},
		{`unordered_keys = [], reserved = range(1001)`, "reserved has 1001 numbers, and the limit is 1000"},
		{`unordered_keys = [], reserved = [1, 1.5]`, "reserved[1] must be an integer"},
		{`unordered_keys = [], min = 0.5`, "min must be an integer"},
		{`unordered_keys = [], min = -9007199254740993`, "min must be an integer"},
		{`unordered_keys = [], max = 9007199254740993`, "max must be an integer"},
		{`unordered_keys = [], max = 1e100`, "max must be an integer"},
		{`unordered_keys = [], max = 0`, "max, 0, is less than min, 1"},
		{`unordered_keys = [], step = 10`, "step applies only to ordered_keys"},
		{`ordered_keys = [], step = 0`, "step must be at least 1"},
		{`ordered_keys = [], step = 2.5`, "step must be an integer"},
		{`ordered_keys = ["allow-ssh"], pinned = { allow_ssh = 5 }`, `pinned["allow_ssh"] names no key of the pool. Did you mean "allow-ssh"?`},
		{`ordered_keys = ["a"], pinned = { a = 1.5 }`, `pinned["a"] must be an integer`},
		{`ordered_keys = ["a"], min = unknown.number, pinned = { a = 100 }`, `pinned["a"] is 100, which is outside the bounds`},
		{`unordered_keys = unknown.list, pinned = { a = 5, b = 5 }`, `pinned["a"] and pinned["b"] are both 5`},
		{`ordered_keys = ["a", unknown.string, "b"], pinned = { a = 6, b = 5 }`, "A pin is out of order"},
	} {
		t.Run(testCase.expected, func(t *testing.T) {
			assertErrorContains(t, newNumberPoolRequests(nil, testCase.config).PlanChange().Err, testCase.expected)
		})
	}
}

func TestNumberPool_UnknownOnUpdate(t *testing.T) {
	storedState := applyNumberPoolConfigs(t, `ordered_keys = ["a"]`)
	for path, config := range map[string]string{
		"ordered_keys":    `ordered_keys = unknown.any`,
		"ordered_keys[1]": `ordered_keys = ["a", unknown.string]`,
		"unordered_keys":  `ordered_keys = ["a"], unordered_keys = unknown.list`,
		"min":             `ordered_keys = ["a"], min = unknown.number`,
		"max":             `ordered_keys = ["a"], max = unknown.number`,
		"step":            `ordered_keys = ["a"], step = unknown.number`,
		"pinned":          `ordered_keys = ["a"], pinned = unknown.any`,
		`pinned["a"]`:     `ordered_keys = ["a"], pinned = { a = unknown.number }`,
		"reserved":        `ordered_keys = ["a"], reserved = unknown.any`,
		"reserved[0]":     `ordered_keys = ["a"], reserved = [unknown.number]`,
	} {
		t.Run(path, func(t *testing.T) {
			assertErrorContains(t, newNumberPoolRequests(storedState, config).PlanChange().Err, ": "+path+" is unknown during plan")
		})
	}
}

func TestNumberPool_DamagedState(t *testing.T) {
	const config = `unordered_keys = ["a", "b"]`
	storedState := string(applyNumberPoolConfigs(t, `unordered_keys = ["a", "b", "c"]`, config))
	for _, testCase := range []struct{ old, replacement, expected string }{
		{`"b":2`, `"b":1`, `result["a"] and result["b"] are both 1`},
		{`"c":3`, `"c":2`, `result["b"] and retired["c"] are both 2`},
		{`"b":2`, `"b":2.5`, `result["b"] is not an integer`},
		{`"b":2`, `"b":null`, `result["b"] is not an integer`},
		{`"c":3`, `"c":1e20`, `retired["c"] is not an integer`},
		{`,"b":2`, ``, `result has no number for the key "b"`},
		{`"c":3`, `"a":3`, `the key "a" is in both result and retired`},
		{`{"a":1,"b":2}`, `null`, "result is null"},
		{`["a","b"]`, `null`, "the list of keys is invalid"},
	} {
		t.Run(testCase.expected, func(t *testing.T) {
			err := newNumberPoolRequests([]byte(strings.Replace(storedState, testCase.old, testCase.replacement, 1)), config).PlanChange().Err
			assertErrorContains(t, err, testCase.expected)
			assertErrorContains(t, err, "Restore the state from a backup")
		})
	}
}

func TestNumberPool_MoveState(t *testing.T) {
	storedState := applyNumberPoolConfigs(t, `ordered_keys = ["a"]`)
	for name, testCase := range map[string]struct {
		typeName      string
		schemaVersion int64
		state         []byte
		expectedError string
	}{
		"another provider address": {"helpers_number_pool", 0, storedState, ""},
		"another type":             {"random_integer", 0, []byte(`{}`), "The source is a random_integer"},
		"newer schema":             {"helpers_number_pool", 1, storedState, "Upgrade the provider"},
		"damaged state":            {"helpers_number_pool", 0, []byte(`{"result":[]}`), "do not conform to the schema"},
	} {
		t.Run(name, func(t *testing.T) {
			server := provider.NewServer("test")
			moved, err := server.MoveResourceState(t.Context(), &tfprotov6.MoveResourceStateRequest{
				SourceProviderAddress: "example.com/fork/helpers", SourceTypeName: testCase.typeName, SourceSchemaVersion: testCase.schemaVersion,
				SourceState: &tfprotov6.RawState{JSON: testCase.state}, TargetTypeName: "helpers_number_pool",
			})
			switch {
			case err != nil:
				t.Fatal(err)
			case testCase.expectedError != "":
				if len(moved.Diagnostics) != 1 || !strings.Contains(moved.Diagnostics[0].Detail, testCase.expectedError) {
					t.Errorf("actual %v, expected %q", moved.Diagnostics, testCase.expectedError)
				}
			case moved.Diagnostics != nil || !bytes.Contains(moved.TargetState.MsgPack, []byte("\xa6result\x81\xa1a\x0a")):
				t.Errorf("actual %v, %v, expected the result { a = 10 }", moved.TargetState, moved.Diagnostics)
			}
		})
	}
}

// BenchmarkNumberPool_AddKey measures the provider's share of a plan that adds one key.
func BenchmarkNumberPool_AddKey(b *testing.B) {
	for _, attribute := range []string{"unordered_keys", "ordered_keys"} {
		for _, size := range []struct {
			keyCount int
			highest  int64
		}{{1000, 10_000}, {1000, 1 << 53}, {5000, 1 << 53}} {
			b.Run(fmt.Sprintf("%s/keys=%d/max=%d", attribute, size.keyCount, size.highest), func(b *testing.B) {
				formatConfig := func(keyCount int) string {
					return fmt.Sprintf("%s = %s, max = %d", attribute, formatKeyList(keyCount), size.highest)
				}
				plan := newNumberPoolRequests(applyNumberPoolConfigs(b, formatConfig(size.keyCount-1)), formatConfig(size.keyCount))
				b.ReportAllocs()
				for b.Loop() {
					if _, diagnostics := plan.SendRequests(b.Context()); diagnostics != nil {
						b.Fatal(diagnostics[0].Detail)
					}
				}
			})
		}
	}
}
