package subnetlayout_test

import "testing"

func TestPlan_Resize(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:          "growth precedes a new entry",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 1 }, A = { newbits = 1 } }`),
			expectedCIDRs: "A=10.0.0.128/25 a=10.0.0.0/25",
		},
		{
			name:          "growth downwards over a retired block",
			configs:       listConfigs(subnetsAAndB, `subnets = { b = { newbits = 2 } }`, `subnets = { b = { newbits = 1 } }`),
			expectedCIDRs: "b=10.0.0.0/25",
			expectedWarning: "These CIDR blocks overlap ones that other subnets have released:\n" +
				"  subnets[\"b\"] gets 10.0.0.0/25, which overlaps 10.0.0.0/26, retired by \"a\"\n" +
				`After -target or a failed apply, the old subnet may still exist. Check that it was destroyed.`,
		},
		{
			name:          "growth for min_hosts",
			configs:       listConfigs(`cloud = "azure", subnets = { a = { min_hosts = 20 } }`, `cloud = "azure", subnets = { a = { min_hosts = 40 } }`),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:          "growth precedes reuse",
			configs:       listConfigs(`subnets = { a = { cidr = "10.0.0.128/25" } }`, `subnets = { a = { cidr = "10.0.0.0/26" } }`, `subnets = { a = { newbits = 1 } }`),
			expectedCIDRs: "a=10.0.0.0/25",
		},
		{
			name:               "shrinking retires the remainder",
			configs:            listConfigs(subnetA, `subnets = { a = { newbits = 4 } }`),
			expectedCIDRs:      "a=10.0.0.0/28",
			expectedAttributes: `{ retired = tolist(["10.0.0.16/28", "10.0.0.32/27"]) }`,
		},
		{
			name:          "reverting a move restores the block",
			configs:       listConfigs(subnetsAAndB, `subnets = { a = { newbits = 1 }, b = { newbits = 2 } }`, subnetsAAndB),
			expectedCIDRs: "a=10.0.0.0/26 b=10.0.0.64/26",
		},
		{
			name:          "blocked by a held block",
			configs:       listConfigs(subnetsAAndB, `subnets = { a = { newbits = 1 }, b = { newbits = 2 } }`),
			expectedCIDRs: "a=10.0.0.128/25 b=10.0.0.64/26",
			expectedWarning: "These subnets move to new CIDR blocks, so their addresses change:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, and 10.0.0.0/25 overlaps 10.0.0.64/26 of \"b\"\n" +
				`To keep them, restore their size.`,
		},
		{
			name:          "blocked by a released block",
			configs:       listConfigs(subnetsAAndB, `subnets = { a = { newbits = 1 } }`),
			expectedCIDRs: "a=10.0.0.128/25",
			expectedWarning: "These subnets move to new CIDR blocks, so their addresses change:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, and 10.0.0.0/25 overlaps 10.0.0.64/26, which \"b\" holds until this plan is applied\n" +
				`To keep them, restore their size.`,
		},
		{
			name:          "blocked by reserved",
			configs:       listConfigs(subnetA, `reserved = ["10.0.0.127/32"], subnets = { a = { newbits = 1 } }`),
			expectedCIDRs: "a=10.0.0.128/25",
			expectedWarning: "These subnets move to new CIDR blocks, so their addresses change:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, and 10.0.0.0/25 overlaps 10.0.0.127/32, which is reserved\n" +
				`To keep them, restore their size.`,
		},
		{
			name:          "reserved inside the previous block does not block",
			configs:       listConfigs(subnetA, `reserved = ["10.0.0.0/26"], subnets = { a = { newbits = 1 } }`),
			expectedCIDRs: "a=10.0.0.0/25",
		},
		{
			name:          "blocked by the end of a base",
			configs:       listConfigs(`base_cidrs = ["10.0.0.0/26", "10.0.0.64/26", "10.0.1.0/24"], subnets = { a = { prefix_length = 26 } }`, `base_cidrs = ["10.0.0.0/26", "10.0.0.64/26", "10.0.1.0/24"], subnets = { a = { prefix_length = 25 } }`),
			expectedCIDRs: "a=10.0.1.0/25",
			expectedWarning: "These subnets move to new CIDR blocks, so their addresses change:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, and 10.0.0.0/25 is not inside one of base_cidrs\n" +
				`To keep them, restore their size.`,
		},
		{
			name:          "blocked by another within",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 1 }, b = { newbits = 2, zones = [], enabled = false, within = "10.0.0.64/26" } }`),
			expectedCIDRs: "a=10.0.0.128/25",
			expectedWarning: "These subnets move to new CIDR blocks, so their addresses change:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, and 10.0.0.0/25 overlaps 10.0.0.64/26, which is another entry's within\n" +
				`To keep them, restore their size.`,
		},
		{
			name:          "aws moves a growth",
			configs:       listConfigs(`cloud = "aws", `+subnetA, `cloud = "aws", subnets = { a = { newbits = 1 } }`),
			expectedCIDRs: "a=10.0.0.128/25",
			expectedWarning: "These subnets move to new CIDR blocks, so their addresses change:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, and aws cannot resize a subnet\n" +
				`To keep them, restore their size.`,
		},
		{
			name:          "aws moves a shrink",
			configs:       listConfigs(`cloud = "aws", `+subnetA, `cloud = "aws", subnets = { a = { newbits = 3 } }`),
			expectedCIDRs: "a=10.0.0.64/27",
			expectedWarning: "These subnets move to new CIDR blocks, so their addresses change:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, and aws cannot resize a subnet\n" +
				`To keep them, restore their size.`,
		},
		{
			name:    "aws out of space prints the pin",
			configs: listConfigs(`cloud = "aws", subnets = { a = { newbits = 1, zones = "x" } }`, `cloud = "aws", subnets = { a = { newbits = 0, zones = "x" } }`),
			expectedError: "subnets: subnets[\"a\"] in zone \"x\" needs a /24, but the largest free CIDR block is 10.0.0.128/25.\n" +
				"Add another base to base_cidrs. An in-place resize would fit, but aws replaces a resized subnet, so the old one must be destroyed first. If the subnet does not use create_before_destroy, add this pin:\n" +
				"\n" +
				"  pinned = {\n" +
				"    \"a/x\" = \"10.0.0.0/24\"\n" +
				`  }`,
		},
		{
			name:          "aws accepts that pin",
			configs:       listConfigs(`cloud = "aws", subnets = { a = { newbits = 1, zones = "x" } }`, `cloud = "aws", subnets = { a = { newbits = 0, zones = "x" } }, pinned = { "a/x" = "10.0.0.0/24" }`),
			expectedCIDRs: "a/x=10.0.0.0/24",
		},
		{
			name:    "a remainder is usable after the apply",
			configs: listConfigs(`subnets = { a = { newbits = 0 } }`, subnetsAAndB),
			expectedError: "subnets: subnets[\"b\"] needs a /26, but nothing is free.\n" +
				`Add another base to base_cidrs. Or apply the removals and resizes first: what this plan releases would be enough in a later apply. If this is a rename, set renamed_from to keep the CIDR block.`,
		},
		{
			name:    "aws prints no pin that leaves the subnet without space",
			configs: listConfigs(`cloud = "aws", `+subnetA, `cloud = "aws", subnets = { a = { newbits = 3 }, b = { newbits = 0 } }`),
			expectedError: "subnets: subnets[\"b\"] needs a /24, but the largest free CIDR block is 10.0.0.128/25.\n" +
				`Add another base to base_cidrs.`,
		},
	})
}

func TestPlan_ResizeWithUnknowns(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:    "growth with unknown reserved",
			configs: listConfigs(subnetA, `reserved = unknown.list, subnets = { a = { newbits = 1 } }`),
			expectedError: "reserved: reserved is unknown during plan, but subnets[\"a\"] is being resized from 10.0.0.0/26, and its new CIDR block depends on that value.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "growth with the unknown pin of a new entry",
			configs: listConfigs(subnetA, `subnets = { a = { newbits = 1 }, b = { cidr = unknown.string } }`),
			expectedError: "subnets: subnets[\"b\"].cidr is unknown during plan, but subnets[\"a\"] is being resized from 10.0.0.0/26, and its new CIDR block depends on that value.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "growth with the unknown within of a new entry",
			configs: listConfigs(subnetA, `subnets = { a = { newbits = 1 }, b = { newbits = 4, within = unknown.string } }`),
			expectedError: "subnets: subnets[\"b\"].within is unknown during plan, but subnets[\"a\"] is being resized from 10.0.0.0/26, and its new CIDR block depends on that value.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "growth with an unknown cloud",
			configs: listConfigs(subnetA, `cloud = unknown.string, subnets = { a = { newbits = 1 } }`),
			expectedError: "cloud: cloud is unknown during plan, but subnets[\"a\"] is being resized from 10.0.0.0/26, and its new CIDR block depends on that value.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "growth in an unknown base",
			configs: listConfigs(subnetA, `network_id = "n", base_cidrs = unknown.list, subnets = { a = { newbits = 1 } }`),
			expectedError: "base_cidrs: base_cidrs is unknown during plan, but subnets[\"a\"] is being resized from 10.0.0.0/26, and its new CIDR block depends on that value.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "a move with unknown reserved",
			configs: listConfigs(`cloud = "aws", `+subnetA, `cloud = "aws", reserved = unknown.list, subnets = { a = { newbits = 1 } }`),
			expectedError: "reserved: reserved is unknown during plan, but subnets[\"a\"] is being resized from 10.0.0.0/26, and its new CIDR block depends on that value.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "a revert with unknown reserved",
			configs: listConfigs(subnetsAAndB, `subnets = { a = { newbits = 1 }, b = { newbits = 2 } }`, `reserved = unknown.list, `+subnetsAAndB),
			expectedError: "reserved: reserved is unknown during plan, but subnets[\"a\"] is being resized from 10.0.0.128/25, and its new CIDR block depends on that value.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:          "growth with the unknown size of a new entry",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 1 }, b = { newbits = unknown.number } }`),
			expectedCIDRs: "a=10.0.0.0/25 b=?",
		},
		{
			name:          "growth beside an unknown base",
			configs:       listConfigs(subnetA, `base_cidrs = ["10.0.0.0/24", unknown.string], subnets = { a = { newbits = 1 } }`),
			expectedCIDRs: "a=10.0.0.0/25",
		},
		{
			name:          "shrinking with unknown reserved",
			configs:       listConfigs(subnetA, `reserved = unknown.list, subnets = { a = { newbits = 3 } }`),
			expectedCIDRs: "a=10.0.0.0/27",
		},
	})
}
