package subnetlayout_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

func TestPlan_AzureSubnetNames(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:    "a new block that is too small",
			configs: listConfigs(`cloud = "azure", subnets = { AzureFirewallSubnet = { prefix_length = 27 } }`),
			expectedError: "subnets: subnets[\"AzureFirewallSubnet\"] would get a /27, but azure requires a /26 or larger for AzureFirewallSubnet.\n" +
				`Replace its size with prefix_length = 26. If the subnet already exists, pin its CIDR block.`,
		},
		{
			name:    "shrinking below the minimum",
			configs: listConfigs(`cloud = "azure", subnets = { AzureBastionSubnet = { newbits = 2 } }`, `cloud = "azure", subnets = { AzureBastionSubnet = { newbits = 3 } }`),
			expectedError: "subnets: subnets[\"AzureBastionSubnet\"] would get a /27, but azure requires a /26 or larger for AzureBastionSubnet.\n" +
				`Replace its size with prefix_length = 26. If the subnet already exists, pin its CIDR block.`,
		},
		{
			name:    "an unknown base",
			configs: listConfigs(`cloud = "azure", base_cidrs = unknown.list, subnets = { AzureFirewallManagementSubnet = { min_hosts = 9 } }`),
			expectedError: "subnets: subnets[\"AzureFirewallManagementSubnet\"] would get a /28, but azure requires a /26 or larger for AzureFirewallManagementSubnet.\n" +
				`Replace its size with prefix_length = 26. If the subnet already exists, pin its CIDR block.`,
		},
		{
			name:          "the minimum size",
			configs:       listConfigs(`cloud = "azure", subnets = { AzureBastionSubnet = { prefix_length = 26 } }`),
			expectedCIDRs: "AzureBastionSubnet=10.0.0.0/26",
		},
		{
			name:          "a pinned block that is then held",
			configs:       listConfigs(`cloud = "azure", subnets = { AzureBastionSubnet = { cidr = "10.0.0.0/27" } }`, `cloud = "azure", subnets = { AzureBastionSubnet = { newbits = 3 } }`),
			expectedCIDRs: "AzureBastionSubnet=10.0.0.0/27",
		},
		{
			name:          "IPv6",
			configs:       listConfigs(`cloud = "azure", base_cidrs = ["fd00::/48"], subnets = { AzureBastionSubnet = { prefix_length = 64 } }`),
			expectedCIDRs: "AzureBastionSubnet=fd00::/64",
		},
		{
			name:          "another cloud",
			configs:       listConfigs(`cloud = "gcp", subnets = { AzureBastionSubnet = { prefix_length = 27 } }`),
			expectedCIDRs: "AzureBastionSubnet=10.0.0.0/27",
		},
		{
			name:          "a regained block that is large enough",
			configs:       listConfigs(`cloud = "azure", subnets = { AzureBastionSubnet = { newbits = 2 } }`, `subnets = {}`, `cloud = "azure", subnets = { AzureBastionSubnet = { min_hosts = 9 } }`),
			expectedCIDRs: "AzureBastionSubnet=10.0.0.0/26",
		},
		{
			name:          "an unknown pin",
			configs:       listConfigs(`cloud = "azure", pinned = unknown.map, subnets = { AzureBastionSubnet = { prefix_length = 27 } }`),
			expectedCIDRs: "AzureBastionSubnet=?",
		},
	})
}

func TestPlan_FreeListsTheLargestBlocks(t *testing.T) {
	// Each /24 has a free /25 and a free /26 after its pin.
	response := applyConfigs(`base_cidrs = ["10.0.0.0/14"], reserved = ["10.3.0.0/16"],
		subnets = { for n in range(768) : n => { cidr = format("10.%d.%d.0/26", (n - n % 256) / 256, n % 256) } }`)
	var expected []cty.Value
	for n := range 768 {
		if n < 1000-768 {
			expected = append(expected, cty.StringVal(fmt.Sprintf("10.0.%d.64/26", n)))
		}
		expected = append(expected, cty.StringVal(fmt.Sprintf("10.%d.%d.128/25", n/256, n%256)))
	}
	if actual := response.Result.GetAttr("free"); !actual.RawEquals(cty.ListVal(expected)) {
		t.Errorf("actual %#v", actual)
	}
}

func TestValidateConfig(t *testing.T) {
	for config, expectedError := range map[string]string{
		`subnets = { a = { cidr = "10.0.0.0/25" }, b = { newbits = 2 } }, pinned = { b = "10.0.0.0/26" }`: "overlaps",
		`subnets = { a = { cidr = "10.1.0.0/25" } }`:                                                      "not inside any of base_cidrs",
		`subnets = { a = { newbits = 2, within = "10.1.0.0/25" } }`:                                       "not inside any of base_cidrs",
		`subnets = { a = { prefix_length = 23 } }`:                                                        "must be from 24 to 32",
		`subnets = { a = { prefix_length = 33 } }`:                                                        "must be from 24 to 32",
		`subnets = { a = { prefix_length = 29 } }, cloud = "aws", base_cidrs = unknown.list`:              "aws allows /16 to /28",
		`subnets = "a:\n  newbits: 2\n"`:                                                                  "decode_yaml",
		// The state decides whether these are errors.
		`subnets = { a = { newbits = 9 } }`:                                          "",
		`subnets = { a = { newbits = 1, zones = "x,y,z" } }`:                         "",
		`subnets = { AzureBastionSubnet = { prefix_length = 27 } }, cloud = "azure"`: "",
	} {
		err := inprocess.NewLayoutRequests(nil, parseConfig(config)).ValidateConfig()
		if (err == nil) != (expectedError == "") || !strings.Contains(fmt.Sprint(err), expectedError) {
			t.Errorf("%s:\nactual %v, expected %q", config, err, expectedError)
		}
	}
}

// BenchmarkPlan_AddSubnet reports how the time to validate and plan one more
// subnet grows from 500 to 5,000 CIDR blocks.
func BenchmarkPlan_AddSubnet(b *testing.B) {
	for _, tc := range []struct{ name, within string }{
		{"without_within", "null"},
		{"with_within", `format("10.%d.0.0/16", n % 100)`},
		{"with_distinct_within", `format("10.%d.%d.0/23", n % 100, (n - n % 100) / 50)`},
	} {
		newRequests := func(count int) inprocess.ResourceRequests {
			formatSubnets := func(count int) string {
				return fmt.Sprintf(`base_cidrs = ["10.0.0.0/8"], subnets = { for n in concat([for i in range(10) : range(i, %d, 10)]...) : n => { prefix_length = 24 + n %% 4, within = %s } }`, count, tc.within)
			}
			return inprocess.NewLayoutRequests(inprocess.EncodeLayoutState(applyConfigs(formatSubnets(count-1)).Result), parseConfig(formatSubnets(count)))
		}
		b.Run(tc.name, func(b *testing.B) {
			requests := [2]inprocess.ResourceRequests{newRequests(500), newRequests(5000)}
			// The minimum is the duration that other processes affected least.
			durations := [2]time.Duration{time.Hour, time.Hour}
			for b.Loop() {
				for i, r := range requests {
					start := time.Now()
					if _, diagnostics := r.SendRequests(b.Context()); diagnostics != nil {
						b.Fatal(diagnostics[0].Detail)
					}
					durations[i] = min(durations[i], time.Since(start))
				}
			}
			b.ReportMetric(durations[1].Seconds()*1000, "ms/5000-blocks")
			b.ReportMetric(float64(durations[1])/float64(durations[0]), "growth")
		})
	}
}
