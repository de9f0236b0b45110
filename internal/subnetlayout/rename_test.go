package subnetlayout_test

import "testing"

func TestPlan_RenamedFrom(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:          "takes over each zone",
			configs:       listConfigs(`subnets = { a = { newbits = 2, zones = "y,z" } }`, `subnets = { b = { newbits = 2, zones = "x,y,z", renamed_from = "a" } }`),
			expectedCIDRs: "b/x=10.0.0.128/26 b/y=10.0.0.0/26 b/z=10.0.0.64/26",
		},
		{
			name:          "with growth",
			configs:       listConfigs(subnetA, `subnets = { b = { newbits = 1, renamed_from = "a" } }`),
			expectedCIDRs: "b=10.0.0.0/25",
		},
		{
			name:          "entries of one name share it",
			configs:       listConfigs(`subnets = { a = { newbits = 2, zones = "x,y" } }`, `subnets = [{ name = "b", newbits = 2, zones = "x", renamed_from = "a" }, { name = "b", newbits = 2, zones = "y" }]`),
			expectedCIDRs: "b/x=10.0.0.0/26 b/y=10.0.0.64/26",
		},
		{
			name:          "an entry prefers its own previous name",
			configs:       listConfigs(`subnets = { a = { newbits = 2, zones = "x,y" }, b = { newbits = 2, zones = "y" } }`, `subnets = [{ name = "c", newbits = 2, zones = "x", renamed_from = "a" }, { name = "c", newbits = 2, zones = "y", renamed_from = "b" }]`),
			expectedCIDRs: "c/x=10.0.0.0/26 c/y=10.0.0.128/26",
			expectedWarning: "These CIDR blocks of a previous name are released, so their subnets are destroyed:\n" +
				"  \"a\" in zone \"y\" had 10.0.0.64/26, and subnets[0] (\"c\") does not take it\n" +
				`To keep them, give the renamed entry the same zones as before, and do not pin it to other CIDR blocks.`,
		},
		{
			name:          "a dropped zone",
			configs:       listConfigs(`subnets = { a = { newbits = 2, zones = "x,y" } }`, `subnets = { b = { newbits = 2, zones = "y", renamed_from = "a" } }`),
			expectedCIDRs: "b/y=10.0.0.64/26",
			expectedWarning: "These CIDR blocks of a previous name are released, so their subnets are destroyed:\n" +
				"  \"a\" in zone \"x\" had 10.0.0.0/26, and subnets[\"b\"] does not take it\n" +
				`To keep them, give the renamed entry the same zones as before, and do not pin it to other CIDR blocks.`,
		},
		{
			name:          "a pin to another block",
			configs:       listConfigs(subnetA, `subnets = { b = { cidr = "10.0.0.128/26", renamed_from = "a" } }`),
			expectedCIDRs: "b=10.0.0.128/26",
			expectedWarning: "These CIDR blocks of a previous name are released, so their subnets are destroyed:\n" +
				"  \"a\" had 10.0.0.0/26, and subnets[\"b\"] does not take it\n" +
				`To keep them, give the renamed entry the same zones as before, and do not pin it to other CIDR blocks.`,
		},
		{
			name:          "a pin takes the block into a zone",
			configs:       listConfigs(subnetA, `subnets = { b = { cidr = "10.0.0.0/26", zones = "x", renamed_from = "a" } }`),
			expectedCIDRs: "b/x=10.0.0.0/26",
		},
		{
			name:          "a move has one warning",
			configs:       listConfigs(subnetA, `subnets = { b = { newbits = 2, within = "10.0.0.128/25", renamed_from = "a" } }`),
			expectedCIDRs: "b=10.0.0.128/26",
			expectedWarning: "These subnets are reallocated inside their within, which replaces them:\n" +
				"  subnets[\"b\"] had 10.0.0.0/26, which is not inside 10.0.0.128/25\n" +
				`To keep them, enlarge or remove within.`,
		},
		{
			name:          "no effect once the name holds a block",
			configs:       listConfigs(subnetsAAndB, `subnets = { a = { newbits = 2 }, b = { newbits = 2, renamed_from = "a" } }`),
			expectedCIDRs: "a=10.0.0.0/26 b=10.0.0.64/26",
		},
		{
			name:          "no effect if the previous name holds none",
			configs:       listConfigs(subnetA, `subnets = { b = { newbits = 2, renamed_from = "other" } }`),
			expectedCIDRs: "b=10.0.0.64/26",
		},
		{
			name:          "no typo check once the name holds a block",
			configs:       listConfigs(`subnets = { a = { newbits = 2 }, public = { newbits = 2 } }`, `subnets = { a = { newbits = 2, renamed_from = "pubilc" } }`),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:          "no effect on an entry without subnets",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 2 }, b = { newbits = 2, zones = [], enabled = false, renamed_from = "a" } }`),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:          "unknown on create",
			configs:       listConfigs(`subnets = { a = { newbits = 2, renamed_from = unknown.string } }`),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:          "unknown once the name holds a block",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 2, renamed_from = unknown.string } }`),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:    "unknown for a new name",
			configs: listConfigs(subnetA, `subnets = { b = { newbits = 2, renamed_from = unknown.string } }`),
			expectedError: "subnets: subnets[\"b\"].renamed_from is unknown during plan, but it decides which CIDR blocks subnets[\"b\"] takes over.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "the previous name is still an entry",
			configs: listConfigs(subnetA, `subnets = { a = { newbits = 2, enabled = false }, b = { newbits = 2, renamed_from = "a" } }`),
			expectedError: "subnets: subnets[\"b\"].renamed_from is \"a\", but an entry still has that name, so its CIDR blocks cannot be taken over.\n" +
				`To rename it, remove the entry "a"; the name can be used again after this apply. If subnets["b"] is a new subnet, remove renamed_from.`,
		},
		{
			name:    "two names take over one",
			configs: listConfigs(subnetA, `subnets = { b = { newbits = 2, renamed_from = "a" }, c = { newbits = 2, renamed_from = "a" } }`),
			expectedError: "subnets: subnets[\"b\"] and subnets[\"c\"] both have renamed_from = \"a\", but only one name can take over its CIDR blocks.\n" +
				`Remove renamed_from from the entry that does not replace it.`,
		},
		{
			name:    "a typo of a removed name",
			configs: listConfigs(`subnets = { web = { newbits = 2 } }`, `subnets = { edge = { newbits = 2, renamed_from = "wbe" } }`),
			expectedError: "subnets: subnets[\"edge\"].renamed_from is \"wbe\", which holds no CIDR block, and this plan removes a similar name. Did you mean \"web\"?\n" +
				`If subnets["edge"] is a new subnet, remove renamed_from.`,
		},
		{
			name:          "a name that is taken over is not a typo candidate",
			configs:       listConfigs(`subnets = { web = { newbits = 2 } }`, `subnets = { a = { newbits = 2, renamed_from = "wbe" }, b = { newbits = 2, renamed_from = "web" } }`),
			expectedCIDRs: "a=10.0.0.64/26 b=10.0.0.0/26",
		},
	})
}
