package subnetlayout_test

import "testing"

func TestPlan_Allocation(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:               "rows",
			configs:            listConfigs(`cloud = "gcp", subnets = [{ name = "a", newbits = 2, zones = [null, "x"], zone_slots = "ignored" }, { enabled = false }]`),
			expectedAttributes: `{ result = tomap({ "a/x" = { name = "a", zone = "x", cidr = "10.0.0.0/26", address_prefixes = tolist(["10.0.0.0/26"]), prefix_length = 26, usable_hosts = 60 } }) }`,
		},
		{
			name:               "held includes disabled entries",
			configs:            listConfigs(`subnets = { a = { newbits = 2, zones = ["x"] }, b = { prefix_length = 26, enabled = "no" } }`),
			expectedCIDRs:      "a/x=10.0.0.0/26",
			expectedAttributes: `{ held = tomap({ a = tomap({ x = "10.0.0.0/26" }), b = tomap({ "" = "10.0.0.64/26" }) }) }`,
		},
		{
			name:               "retired and free",
			configs:            listConfigs(subnetsAAndB, `reserved = ["10.0.0.230/27", null], subnets = { b = { newbits = 2 } }`),
			expectedAttributes: `{ retired = tolist(["10.0.0.0/26"]), retired_from = tomap({ "10.0.0.0/26" = { name = "a", zone = "" } }), free = tolist(["10.0.0.128/26", "10.0.0.192/27"]) }`,
		},
		{
			name:               "an empty name owns its retired block",
			configs:            listConfigs(`subnets = { "" = { newbits = 2, enabled = false } }`, `subnets = {}`),
			expectedAttributes: `{ retired_from = tomap({ "10.0.0.0/26" = { name = "", zone = "" } }) }`,
		},
		{
			name:               "newbits_from survives a larger base",
			configs:            listConfigs(subnetA, `base_cidrs = ["10.0.0.0/16"], `+subnetsAAndB),
			expectedCIDRs:      "a=10.0.0.0/26 b=10.0.0.64/26",
			expectedAttributes: `{ newbits_from = 24 }`,
		},
		{
			name:               "free spans adjacent bases",
			configs:            listConfigs(`base_cidrs = ["10.0.1.0/24", "10.0.0.9/24"], subnets = null`),
			expectedAttributes: `{ free = tolist(["10.0.0.0/23"]) }`,
		},
		{
			name:          "IPv6",
			configs:       listConfigs(`base_cidrs = ["2001:DB8::/56"], subnets = { a = { newbits = 8, zones = toset([2, 1]) } }`),
			expectedCIDRs: "a/1=2001:db8::/64 a/2=2001:db8:0:1::/64",
		},
		{
			name:          "a pin on the block of a removed entry",
			configs:       listConfigs(subnetsAAndB, `subnets = { c = { newbits = 2 } }, pinned = { c = "10.0.0.64/26", removed = null }`),
			expectedCIDRs: "c=10.0.0.64/26",
		},
		{
			name:          "a pin that contains the previous block",
			configs:       listConfigs(subnetA, `subnets = { a = { cidr = "10.0.0.0/25" } }`),
			expectedCIDRs: "a=10.0.0.0/25",
		},
		{
			name:               "a base that shrinks",
			configs:            listConfigs(subnetA, `base_cidrs = ["10.0.0.32/27", "10.1.0.0/24"], subnets = { a = { prefix_length = 26 } }`),
			expectedCIDRs:      "a=10.1.0.0/26",
			expectedAttributes: `{ retired = tolist(["10.0.0.32/27"]) }`,
			expectedWarning: "None of base_cidrs contains these CIDR blocks any more, so each subnet is reallocated, which replaces it:\n" +
				"  subnets[\"a\"] had 10.0.0.0/26\n" +
				`To keep them, restore their base.`,
		},
		{
			name:    "destroy prints the pinned map",
			configs: listConfigs(`subnets = { "$${a}" = { newbits = 2, zones = "x" }, b = { newbits = 2, enabled = false } }, key = "{upper(name)}"`, `null`),
			expectedWarning: "If the resources that use these CIDR blocks are being destroyed too, there is nothing to do. If the subnet layout was renamed or moved, add a moved block before you apply, or set this in the new subnet layout:\n" +
				"\n" +
				"  pinned = {\n" +
				"    \"$${a}/x\" = \"10.0.0.0/26\"\n" +
				"    \"B\" = \"10.0.0.64/26\"\n" +
				`  }`,
		},
		{
			name:    "destroy of an empty layout has no warning",
			configs: listConfigs(`subnets = []`, `null`),
		},
		{
			name:               "the maximum number of blocks",
			configs:            listConfigs(`base_cidrs = ["10.0.0.0/8"], subnets = { for n in range(5) : n => { newbits = 16, zones = range(1000) } }`),
			expectedAttributes: `{ newbits_from = 8 }`,
		},
		{
			name:          "another zone of one name reuses a block without a warning",
			configs:       listConfigs(`subnets = { a = { newbits = 0, zones = "x" } }`, `subnets = {}`, `subnets = { a = { newbits = 0, zones = "y" } }`),
			expectedCIDRs: "a/y=10.0.0.0/24",
		},
		{
			name:    "destroy prefers a row to a disabled subnet with its key",
			configs: listConfigs(`key = "k", subnets = { a = { newbits = 2 }, b = { newbits = 2, enabled = false } }`, `null`),
			expectedWarning: "If the resources that use these CIDR blocks are being destroyed too, there is nothing to do. If the subnet layout was renamed or moved, add a moved block before you apply, or set this in the new subnet layout:\n" +
				"\n" +
				"  pinned = {\n" +
				"    \"k\" = \"10.0.0.0/26\"\n" +
				`  }`,
		},
	})
}

func TestPlan_Unknowns(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:          "create with an unknown base",
			configs:       listConfigs(`base_cidrs = [unknown.string], subnets = { a = { newbits = 2 }, b = { cidr = "10.0.0.128/25" } }`),
			expectedCIDRs: "a=? b=10.0.0.128/25",
		},
		{
			name:          "create with unknown reserved",
			configs:       listConfigs(`reserved = unknown.list, subnets = { a = { newbits = 2 }, b = { cidr = "10.0.0.128/25" } }`),
			expectedCIDRs: "a=? b=10.0.0.128/25",
		},
		{
			name:          "create with unknown pinned",
			configs:       listConfigs(`pinned = unknown.map, subnets = { a = { newbits = 2 }, b = { cidr = "10.0.0.128/25" } }`),
			expectedCIDRs: "a=? b=10.0.0.128/25",
		},
		{
			name:          "update with the unknown size of a new entry",
			configs:       listConfigs(subnetA, `subnets = { a = { newbits = 2 }, b = { newbits = unknown.any } }`),
			expectedCIDRs: "a=10.0.0.0/26 b=?",
		},
		{
			name:          "update with the unknown pin of a new entry",
			configs:       listConfigs(subnetA, `pinned = { b = unknown.string }, `+subnetsAAndB),
			expectedCIDRs: "a=10.0.0.0/26 b=?",
		},
		{
			name:          "update with the unknown name of a disabled entry",
			configs:       listConfigs(subnetA, `subnets = [{ name = "a", newbits = 2 }, { name = unknown.id, newbits = 2, enabled = false }]`),
			expectedCIDRs: "a=10.0.0.0/26",
		},
		{
			name:          "update with an unknown cloud",
			configs:       listConfigs(`cloud = "aws", subnets = { a = { min_hosts = 20 } }`, `cloud = unknown.string, subnets = { a = { min_hosts = 20 } }`),
			expectedCIDRs: "a=10.0.0.0/27",
		},
		{
			name:    "update with an unknown cloud and more hosts",
			configs: listConfigs(`cloud = "aws", subnets = { a = { min_hosts = 20 } }`, `cloud = unknown.string, subnets = { a = { min_hosts = 40 } }`),
			expectedError: "cloud: cloud is unknown during plan, but subnets[\"a\"] is already allocated 10.0.0.0/27.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "update with unknown keys",
			configs: listConfigs(subnetA, `subnets = { a = { newbits = 2, enabled = unknown.bool } }`),
			expectedError: "subnets: subnets[\"a\"].enabled is unknown during plan, but the keys of the result depend on it.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "update with the unknown size of a held block",
			configs: listConfigs(subnetA, `subnets = { a = { newbits = unknown.number } }`),
			expectedError: "subnets: subnets[\"a\"].newbits is unknown during plan, but subnets[\"a\"] is already allocated 10.0.0.0/26.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:    "update with unknown pinned",
			configs: listConfigs(subnetA, `pinned = unknown.map, `+subnetA),
			expectedError: "pinned: pinned is unknown during plan, but subnets[\"a\"] is already allocated 10.0.0.0/26.\n" +
				`An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.`,
		},
		{
			name:               "an unknown name may keep the only held block",
			configs:            listConfigs(subnetA, `subnets = [{ name = unknown.id, newbits = 2, enabled = false }]`),
			expectedAttributes: `{ retired = unknown.ids, newbits_from = 24 }`,
		},
		{
			name:               "an unknown name may be the only subnet in a new base",
			configs:            listConfigs(subnetA, `base_cidrs = ["10.8.0.0/16"], subnets = [{ name = unknown.id, newbits = 2, enabled = false }]`),
			expectedAttributes: `{ newbits_from = unknown.count }`,
		},
	})
}

func TestPlan_Errors(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name:          "no base",
			configs:       listConfigs(`base_cidrs = [], subnets = {}`),
			expectedError: `base_cidrs: base_cidrs is empty, but needs a CIDR block such as "10.0.0.0/16".`,
		},
		{
			name:          "overlapping bases",
			configs:       listConfigs(`base_cidrs = ["10.0.1.0/24", "10.0.0.0/16"], subnets = {}`),
			expectedError: `base_cidrs: base_cidrs has 10.0.0.0/16 and 10.0.1.0/24, which overlap. Keep only the first of those, which contains the other.`,
		},
		{
			name:    "two address families",
			configs: listConfigs(`base_cidrs = ["10.0.0.0/24", "::/64"], subnets = {}`),
			expectedError: "base_cidrs: base_cidrs has both 10.0.0.0/24 and ::/64, but a layout has one address family.\n" +
				`Use one layout for IPv4 and another for IPv6.`,
		},
		{
			name:    "a key template that uses cidr",
			configs: listConfigs(`key = "{cidr}", subnets = {}`),
			expectedError: "key: key is not valid:\n" +
				"  {cidr}\n" +
				"   ^\n" +
				"There is no name \"cidr\" here.\n" +
				`Use "name" or "zone". A string needs single quotes.`,
		},
		{
			name:    "duplicate keys",
			configs: listConfigs(`key = "k", ` + subnetsAAndB),
			expectedError: "subnets: Two rows have the key \"k\": subnets[\"a\"] and subnets[\"b\"].\n" +
				`Rename the newer entry. Or, if nothing is applied yet, distinguish them with zone_key = "{name}@{zone}"; that changes every key.`,
		},
		{
			name:    "a pin for no subnet",
			configs: listConfigs(`pinned = { A = "10.0.0.0/26" }, ` + subnetA),
			expectedError: "pinned: pinned has the key \"A\", but no subnet has that key. Did you mean \"a\"?\n" +
				`Use the key of a row, which includes its zone if it has one. If the subnet was removed, remove its pin.`,
		},
		{
			name:          "a pin for two subnets",
			configs:       listConfigs(`key = "k", pinned = { k = "10.0.0.0/26" }, subnets = { a = { newbits = 2 }, b = { newbits = 2, enabled = false } }`),
			expectedError: `pinned: pinned["k"] could mean subnets["a"] or subnets["b"], which have the same key. Rename the one that is disabled.`,
		},
		{
			name:    "a pin of another size",
			configs: listConfigs(`pinned = { a = "10.0.0.0/27" }, ` + subnetA),
			expectedError: "pinned: subnets[\"a\"] is pinned to 10.0.0.0/27, but its newbits requires a /26.\n" +
				`If that is its current CIDR block, give the entry prefix_length = 27. To resize it, remove the pin.`,
		},
		{
			name:    "a pin outside the bases",
			configs: listConfigs(`pinned = { a = "10.1.0.0/26" }, ` + subnetA),
			expectedError: "pinned: subnets[\"a\"] is pinned to 10.1.0.0/26, which is not inside any of base_cidrs.\n" +
				`Correct the pin, or add the base that contains it.`,
		},
		{
			name:          "an unaligned pin",
			configs:       listConfigs(`pinned = { a = "10.0.0.1/26" }, ` + subnetA),
			expectedError: `pinned: subnets["a"] is pinned to 10.0.0.1/26, which is not aligned: the /26 that contains that address is 10.0.0.0/26.`,
		},
		{
			name:    "two pins that disagree",
			configs: listConfigs(`pinned = { a = "10.0.0.0/26" }, subnets = { a = { cidr = "10.0.0.64/26" } }`),
			expectedError: "pinned: subnets[\"a\"] is pinned to 10.0.0.0/26, but has cidr = \"10.0.0.64/26\".\n" +
				`Keep the one that is its current CIDR block.`,
		},
		{
			name:    "a pin on a held block",
			configs: listConfigs(`subnets = { b = { newbits = 2 } }`, `pinned = { a = "10.0.0.0/27" }, subnets = { a = { newbits = 3 }, b = { newbits = 2 } }`),
			expectedError: "pinned: subnets[\"a\"] is pinned to 10.0.0.0/27, which overlaps 10.0.0.0/26 of subnets[\"b\"].\n" +
				`Pin the newer one to a free CIDR block.`,
		},
		{
			name:    "a pin on a block that moves",
			configs: listConfigs(subnetA, `subnets = { a = { newbits = 1 }, b = { cidr = "10.0.0.0/28" } }`),
			expectedError: "subnets: subnets[\"b\"] is pinned to 10.0.0.0/28, which overlaps 10.0.0.0/26 of subnets[\"a\"].\n" +
				`That subnet may still exist when this one is created. Apply its change first, and add this pin afterwards.`,
		},
		{
			name:    "a size that the cloud rejects",
			configs: listConfigs(`cloud = "aws", subnets = { a = { prefix_length = 29 } }`),
			expectedError: "subnets: subnets[\"a\"] is a /29, but aws allows /16 to /28.\n" +
				`If the subnet exists, check the cloud option. Otherwise give it a prefix_length that is allowed.`,
		},
		{
			name:    "a held size that the cloud rejects",
			configs: listConfigs(`subnets = { a = { newbits = 5 } }`, `cloud = "aws", subnets = { a = { newbits = 5 } }`),
			expectedError: "subnets: subnets[\"a\"] is a /29, but aws allows /16 to /28.\n" +
				`If the subnet exists, check the cloud option. Otherwise give it a prefix_length that is allowed.`,
		},
		{
			name:    "a cloud that reserves more addresses",
			configs: listConfigs(`cloud = "gcp", subnets = { a = { min_hosts = 28 } }`, `cloud = "aws", subnets = { a = { min_hosts = 28 } }`),
			expectedError: "cloud: subnets[\"a\"] has 10.0.0.0/27, which is too small for its min_hosts under aws.\n" +
				`Restore the previous cloud, or give the entry prefix_length = 27 instead of min_hosts.`,
		},
		{
			name:    "out of space",
			configs: listConfigs(`subnets = { a = { newbits = 1 }, b = { newbits = 2 } }`, `subnets = { a = { newbits = 1 }, b = { newbits = 2 }, c = { newbits = 1, zones = "x" } }`),
			expectedError: "subnets: subnets[\"c\"] in zone \"x\" needs a /25, but the largest free CIDR block is 10.0.0.192/26.\n" +
				`Add another base to base_cidrs.`,
		},
		{
			name:    "out of space until a removal is applied",
			configs: listConfigs(`subnets = { a = { newbits = 1 }, b = { newbits = 1 } }`, `subnets = { a = { newbits = 1 }, c = { newbits = 1 } }`),
			expectedError: "subnets: subnets[\"c\"] needs a /25, but nothing is free.\n" +
				`Add another base to base_cidrs. Or apply the removals and resizes first: what this plan releases would be enough in a later apply. If this is a rename, set renamed_from to keep the CIDR block.`,
		},
		{
			name:    "too many blocks",
			configs: listConfigs(`subnets = { for n in range(6) : n => { newbits = 8, zones = range(n < 5 ? 1000 : 1) } }`),
			expectedError: "subnets: The limit of 5,000 CIDR blocks is exceeded at subnets[\"5\"].\n" +
				`Put further subnets in another layout, with its own base CIDR block.`,
		},
	})
}

func TestPlan_UnknownKeysOnCreate(t *testing.T) {
	response := applyConfigs(`subnets = { a = { newbits = 2, zones = unknown.list } }`)
	if expected := `subnets["a"].zones`; response.Err != nil || response.Result.GetAttr("result").IsKnown() || response.UnknownDependency != expected {
		t.Errorf("actual %#v, expected an unknown result that depends on %s", response, expected)
	}
}
