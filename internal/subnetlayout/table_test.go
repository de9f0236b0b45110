package subnetlayout_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

func TestMain(m *testing.M) { seeded.RunTests(m) }

// A testCase applies configurations in order over one state, and checks the plan of the last.
type testCase struct {
	name string
	// configs are HCL attribute lists, or "null" for a destroy. base_cidrs defaults to 10.0.0.0/24.
	configs []string
	// expectedCIDRs is "key=cidr" for each row, sorted by key. An unknown cidr is "?".
	expectedCIDRs string
	// expectedAttributes is an HCL object of attributes that the planned state must have.
	expectedAttributes string
	// expectedError is the whole message, after the name of the attribute that it points at.
	expectedError   string
	expectedWarning string
}

func listConfigs(configs ...string) []string { return configs }

func formatConfig(config string) string {
	if config == "null" {
		return config
	}
	return `merge({ base_cidrs = ["10.0.0.0/24"] }, { ` + config + ` })`
}

func parseConfig(config string) map[string]cty.Value {
	return inprocess.Eval(formatConfig(config)).Result.AsValueMap()
}

// applyConfigs returns the plan of the last of configs, after the others are applied in order.
func applyConfigs(configs ...string) inprocess.Response {
	arguments := make([]string, len(configs))
	for i, config := range configs {
		arguments[i] = formatConfig(config)
	}
	return inprocess.Eval("layout(" + strings.Join(arguments, ", ") + ")")
}

// collectCIDRs returns the cidr of each row of state by key, or "?" where that is unknown.
func collectCIDRs(state cty.Value) map[string]string {
	cidrByKey := map[string]string{}
	for key, row := range state.GetAttr("result").AsValueMap() {
		cidrByKey[key] = "?"
		if cidr := row.GetAttr("cidr"); cidr.IsKnown() {
			cidrByKey[key] = cidr.AsString()
		}
	}
	return cidrByKey
}

func formatCIDRs(state cty.Value) string {
	var pairs []string
	cidrByKey := collectCIDRs(state)
	for _, key := range slices.Sorted(maps.Keys(cidrByKey)) {
		pairs = append(pairs, key+"="+cidrByKey[key])
	}
	return strings.Join(pairs, " ")
}

func runTestCases(t *testing.T, testCases []testCase) {
	t.Helper()
	for _, tc := range testCases {
		t.Run(tc.name, func(t *testing.T) {
			response := applyConfigs(tc.configs...)
			if response.Err != nil || tc.expectedError != "" {
				if actual := fmt.Sprint(response.Err); actual != tc.expectedError {
					t.Errorf("actual error:\n%s\nexpected:\n%s", actual, tc.expectedError)
				}
				return
			}
			if actual := strings.Join(response.Warnings, "\n"); actual != tc.expectedWarning {
				t.Errorf("actual warning:\n%s\nexpected:\n%s", actual, tc.expectedWarning)
			}
			if tc.expectedCIDRs != "" && formatCIDRs(response.Result) != tc.expectedCIDRs {
				t.Errorf("actual %s, expected %s", formatCIDRs(response.Result), tc.expectedCIDRs)
			}
			for name, expected := range inprocess.Eval(cmp.Or(tc.expectedAttributes, "{}")).Result.AsValueMap() {
				if actual := response.Result.GetAttr(name); !actual.RawEquals(expected) {
					t.Errorf("%s:\nactual   %#v\nexpected %#v", name, actual, expected)
				}
			}
		})
	}
}

// Configurations that many test cases start from.
const (
	subnetA      = `subnets = { a = { newbits = 2 } }`
	subnetsAAndB = `subnets = { a = { newbits = 2 }, b = { newbits = 2 } }`
)
