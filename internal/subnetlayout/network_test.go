package subnetlayout_test

import "testing"

func TestPlan_UnknownBase(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:               "network_id is unchanged",
			configs:            listConfigs(`network_id = "n", `+subnetA, `network_id = "n", base_cidrs = unknown.list, `+subnetsAAndB),
			expectedCIDRs:      "a=10.0.0.0/26 b=?",
			expectedAttributes: `{ newbits_from = 24 }`,
		},
		{
			name:          "no network_id is stored",
			configs:       listConfigs(subnetA, `network_id = "n", base_cidrs = unknown.list, `+subnetA),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:               "network_id has changed",
			configs:            listConfigs(`network_id = "n", `+subnetA, `network_id = "m", base_cidrs = unknown.list, `+subnetA),
			expectedCIDRs:      "a=?",
			expectedAttributes: `{ newbits_from = unknown.count, retired = unknown.ids }`,
		},
		{
			name:          "network_id is unknown",
			configs:       listConfigs(`network_id = "n", `+subnetA, `network_id = unknown.id, base_cidrs = unknown.list, `+subnetA),
			expectedCIDRs: "a=?",
		},
		{
			name:          "a replaced network allows other unknowns",
			configs:       listConfigs(subnetA, `network_id = unknown.id, base_cidrs = unknown.list, pinned = unknown.map, subnets = { a = { newbits = unknown.number, within = unknown.string } }`),
			expectedCIDRs: "a=?",
		},
		{
			name:               "a block in a known base stays",
			configs:            listConfigs(subnetA, `network_id = unknown.id, base_cidrs = [unknown.string, "10.0.0.0/24"], `+subnetA),
			expectedCIDRs:      "a=10.0.0.0/26",
			expectedAttributes: `{ newbits_from = 24 }`,
		},
		{
			name:    "a block in a known base needs a known size",
			configs: listConfigs(subnetA, `network_id = unknown.id, base_cidrs = [unknown.string, "10.0.0.0/24"], subnets = { a = { newbits = unknown.number } }`),
			expectedError: "subnets: subnets[\"a\"].newbits is unknown during plan, but subnets[\"a\"] is already allocated 10.0.0.0/26.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:          "a pin is checked at apply",
			configs:       listConfigs(subnetA, `network_id = unknown.id, base_cidrs = unknown.list, pinned = { a = "10.0.0.0/26" }, `+subnetA),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:    "a pinned block needs network_id too",
			configs: listConfigs(subnetA, `base_cidrs = unknown.list, pinned = { a = "10.0.0.0/26" }, `+subnetA),
			expectedError: "base_cidrs: base_cidrs is unknown during plan, and no known base contains 10.0.0.0/26 of subnets[\"a\"]. The subnet can keep it only if the network is not being replaced.\n" +
				`Set network_id to a value that changes only when the network is replaced, such as aws_vpc.this.id, and remove any replace_triggered_by.`,
		},
		{
			name:    "network_id is not set",
			configs: listConfigs(`network_id = "n", `+subnetA, `base_cidrs = unknown.list, `+subnetA),
			expectedError: "base_cidrs: base_cidrs is unknown during plan, and no known base contains 10.0.0.0/26 of subnets[\"a\"]. The subnet can keep it only if the network is not being replaced.\n" +
				`Set network_id to a value that changes only when the network is replaced, such as aws_vpc.this.id, and remove any replace_triggered_by.`,
		},
		{
			name:               "newbits_from follows a new base",
			configs:            listConfigs(subnetA, `base_cidrs = ["10.8.0.0/16"], `+subnetA),
			expectedCIDRs:      "a=10.8.0.0/18",
			expectedAttributes: `{ newbits_from = 16 }`,
			expectedWarning: "None of base_cidrs contains these CIDR blocks any more, so each subnet is reallocated, which replaces it:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26\n" +
				`To keep them, restore their base.`,
		},
		{
			name:               "newbits_from stays without entries",
			configs:            listConfigs(subnetA, `base_cidrs = ["10.8.0.0/16"], subnets = {}`),
			expectedAttributes: `{ newbits_from = 24 }`,
		},
		{
			name:          "a base changes under an unchanged network_id",
			configs:       listConfigs(`network_id = "n", `+subnetA, `network_id = "n", base_cidrs = ["10.8.0.0/24"], `+subnetA),
			expectedCIDRs: "a=10.8.0.0/26",
			expectedWarning: "None of base_cidrs contains these CIDR blocks any more, so each subnet is reallocated, which replaces it:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26\n" +
				`To keep them, restore their base. If the base was unknown during plan, this apply stops with "inconsistent final plan" because network_id did not change, and the next apply reallocates them.`,
		},
	})
}
