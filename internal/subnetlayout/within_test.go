package subnetlayout_test

import "testing"

func TestPlan_Within(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:          "other entries are allocated outside",
			configs:       listConfigs(`subnets = { a = { newbits = 3 }, t = { newbits = 4, zones = "x,y", within = "10.0.0.9/25" } }`),
			expectedCIDRs: "a=10.0.0.128/27 t/x=10.0.0.0/28 t/y=10.0.0.16/28",
		},
		{
			name:          "equal and nested withins",
			configs:       listConfigs(`subnets = { a = { newbits = 4, within = "10.0.0.0/25" }, b = { newbits = 4, within = "10.0.0.0/25" }, c = { newbits = 4, within = "10.0.0.0/26" } }`),
			expectedCIDRs: "a=10.0.0.64/28 b=10.0.0.80/28 c=10.0.0.0/28",
		},
		{
			name:          "a held block stays in another within",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 2 }, b = { newbits = 2, within = "10.0.0.0/25" } }`),
			expectedCIDRs: "a=10.0.0.0/26 b=10.0.0.64/26",
		},
		{
			name:          "a pin may be in another within",
			configs:       listConfigs(`subnets = { a = { cidr = "10.0.0.0/26" }, b = { newbits = 2, within = "10.0.0.0/25" } }`),
			expectedCIDRs: "a=10.0.0.0/26 b=10.0.0.64/26",
		},
		{
			name:          "a retired block in another within is not reused",
			configs:       listConfigs(subnetA, `subnets = {}`, `subnets = { a = { newbits = 2 }, b = { newbits = 2, within = "10.0.0.0/25" } }`),
			expectedCIDRs: "a=10.0.0.128/26 b=10.0.0.64/26",
		},
		{
			name:          "a held block outside is reallocated",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 2, within = "10.0.0.128/25" } }`),
			expectedCIDRs: "a=10.0.0.128/26",
			expectedWarning: "These subnets are reallocated inside their within, which replaces them:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26, which is not inside 10.0.0.128/25\n" +
				`To keep them, enlarge or remove within.`,
		},
		{
			name:          "shrinking brings a held block inside",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 3, within = "10.0.0.0/27" } }`),
			expectedCIDRs: "a=10.0.0.0/27",
		},
		{
			name:          "unknown on create",
			configs:       listConfigs(`subnets = { a = { newbits = 2 }, b = { cidr = "10.0.0.0/26", within = unknown.string } }`),
			expectedCIDRs: "a=? b=10.0.0.0/26",
		},
		{
			name:    "unknown for a held block",
			configs: listConfigs(subnetA, `subnets = { a = { newbits = 2, within = unknown.string } }`),
			expectedError: "subnets: subnets[\"a\"].within is unknown during plan, but subnets[\"a\"] is already allocated 10.0.0.0/26.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "full",
			configs: listConfigs(`subnets = { a = { newbits = 2, zones = "x,y,z", within = "10.0.0.0/25" } }`),
			expectedError: "subnets: subnets[\"a\"] in zone \"z\" needs a /26 in its within, 10.0.0.0/25, but nothing is free.\n" +
				`Enlarge its within to a CIDR block that contains the current one.`,
		},
		{
			name:    "covering the only base",
			configs: listConfigs(`subnets = { a = { newbits = 2 }, b = { newbits = 2, within = "10.0.0.0/24" } }`),
			expectedError: "subnets: subnets[\"a\"] needs a /26, but nothing is free outside the within of other entries.\n" +
				`Add another base to base_cidrs.`,
		},
		{
			name:    "smaller than the entry",
			configs: listConfigs(`subnets = { a = { newbits = 1, within = "10.0.0.0/26" } }`),
			expectedError: "subnets: subnets[\"a\"] needs a /25, which is larger than its within, 10.0.0.0/26.\n" +
				`Enlarge within, or make the subnet smaller.`,
		},
		{
			name:    "a pin outside",
			configs: listConfigs(`subnets = { a = { cidr = "10.0.0.128/26", within = "10.0.0.0/25" } }`),
			expectedError: "subnets: subnets[\"a\"] is pinned to 10.0.0.128/26, which is not inside its within, 10.0.0.0/25.\n" +
				`If that is its current CIDR block, enlarge or remove within. Otherwise correct the pin.`,
		},
		{
			name:    "outside every base",
			configs: listConfigs(`subnets = { a = { newbits = 2, within = "10.0.0.0/23" } }`),
			expectedError: "subnets: subnets[\"a\"].within is 10.0.0.0/23, which is not inside any of base_cidrs.\n" +
				`Correct it, or add the base that contains it.`,
		},
		{
			name:          "unknown in an entry without subnets",
			configs:       listConfigs(`subnets = { a = { newbits = 2 }, b = { newbits = 2, zones = [], enabled = false, within = unknown.string } }`),
			expectedCIDRs: "a=?",
		},
		{
			name:    "a growth that a new within blocks is not fixed by a second apply",
			configs: listConfigs(`subnets = { a = { newbits = 1 } }`, `subnets = { a = { newbits = 0 }, b = { newbits = 2, within = "10.0.0.128/25" } }`),
			expectedError: "subnets: subnets[\"a\"] needs a /24, but nothing is free outside the within of other entries.\n" +
				`Add another base to base_cidrs.`,
		},
	})
}

func TestPlan_WithinIsFullBase(t *testing.T) {
	const (
		bases    = `base_cidrs = ["10.0.0.0/24", "10.1.0.0/24"], `
		oneZone  = bases + `subnets = { a = { prefix_length = 24, zones = "x", within = "10.1.0.0/24" } }`
		twoZones = bases + `subnets = { a = { prefix_length = 24, zones = "x,y", within = "10.1.0.0/24" } }`
	)
	runTestCases(t, []testCase{
		{
			name:    "out of space",
			configs: listConfigs(oneZone, twoZones),
			expectedError: "subnets: subnets[\"a\"] in zone \"y\" needs a /24 in its within, 10.1.0.0/24, but nothing is free.\n" +
				`That is a whole base, so enlarge both it and within, or remove within. Held CIDR blocks stay.`,
		},
		{
			name:          "the base and within are enlarged",
			configs:       listConfigs(oneZone, `base_cidrs = ["10.0.0.0/24", "10.1.0.0/23"], subnets = { a = { prefix_length = 24, zones = "x,y", within = "10.1.0.0/23" } }`),
			expectedCIDRs: "a/x=10.1.0.0/24 a/y=10.1.1.0/24",
		},
		{
			name:          "within is removed",
			configs:       listConfigs(oneZone, bases+`subnets = { a = { prefix_length = 24, zones = "x,y" } }`),
			expectedCIDRs: "a/x=10.1.0.0/24 a/y=10.0.0.0/24",
		},
	})
}
