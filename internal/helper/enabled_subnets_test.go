package helper_test

import "testing"

// selectCIDRs returns an expression for the CIDR blocks that enabled_subnets allocates in 10.0.0.0/24.
func selectCIDRs(args string) string {
	return selectColumn("cidr", `enabled_subnets("10.0.0.0/24", `+args+`)`)
}

func TestEnabledSubnets_Allocation(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name: "a row", call: `enabled_subnets("10.0.0.9/24", [{ newbits = 4, enabled = false }, { name = "a", newbits = 2, zone = "x" }], { cloud = "aws", ignored_attributes = ["zone"] })`,
			expected: `tomap({ a = { name = "a", zone = tostring(null), index = 1, cidr = "10.0.0.64/26", address_prefixes = tolist(["10.0.0.64/26"]), prefix_length = 26, usable_hosts = 59 } })`,
		},
		{
			name:     "an entry follows a pin, and skips earlier blocks",
			call:     selectCIDRs(`[{ name = "a", cidr = "10.0.0.16/28" }, { name = "b", cidr = "10.0.0.0/28" }, { name = "c", newbits = 4 }]`),
			expected: `{ a = "10.0.0.16/28", b = "10.0.0.0/28", c = "10.0.0.32/28" }`,
		},
		{
			name:     "zones take slots in order",
			call:     selectCIDRs(`[{ name = "a", newbits = 4, zones = [2, null, "x"], zone_slots = 4 }, { name = "b", newbits = 4, zones = [], zone_slots = 2 }, { name = "c", newbits = 4 }]`),
			expected: `{ "a/2" = "10.0.0.0/28", "a/x" = "10.0.0.32/28", c = "10.0.0.96/28" }`,
		},
		{name: "the whole base", call: selectCIDRs(`[{ name = "a", newbits = 0 }]`), expected: `{ a = "10.0.0.0/24" }`},
		{
			name:     "CSV with surrounding whitespace",
			call:     selectCIDRs(`csvdecode("name,enabled,newbits,cidr\na, TRUE, 4 ,\n,false,4,\nb,,, 10.0.0.128/25\n")`),
			expected: `{ a = "10.0.0.0/28", b = "10.0.0.128/25" }`,
		},
		{name: "a map's keys are the names", call: selectCIDRs(`{ a = { cidr = "10.0.0.0/25", name = "b" } }`), expected: `{ a = "10.0.0.0/25" }`},
		{name: "a set has no index", call: selectColumn("index", `enabled_subnets("10.0.0.0/24", toset([{ name = "a", cidr = "10.0.0.0/25" }]))`), expected: `{ a = tonumber(null) }`},
		{name: "a null base does not read the entries", call: `length(enabled_subnets(null, [{ name = "a", cidr = null }]))`, expected: `0`},
		{
			name: "min_hosts", call: `[for n in [0, 11, 12] : enabled_subnets("10.0.0.0/24", [{ name = "a", min_hosts = n }], { cloud = "aws" }).a.prefix_length]`,
			expected: `[28, 28, 27]`,
		},
		{
			name: "IPv6 counts past 64 bits", call: selectColumn("usable_hosts", `enabled_subnets("2001:DB8::/56", [{ name = "a", prefix_length = 64 }, { name = "b", prefix_length = 128 }], { cloud = "gcp" })`),
			expected: `{ a = 18446744073709551612, b = 0 }`,
		},
		{
			name: "a huge zone_slots takes no memory", call: selectColumn("cidr", `enabled_subnets("::/0", [{ name = "a", prefix_length = 128, zones = ["x"], zone_slots = 18446744073709551616 }, { name = "b", prefix_length = 64 }])`),
			expected: `{ "a/x" = "::/128", b = "0:0:0:1::/64" }`,
		},
	})
}

func TestEnabledSubnets_Unknowns(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name: "an unknown base makes every block unknown", call: selectColumn("cidr", `enabled_subnets(unknown.string, [{ name = "a", newbits = 1 }, { name = "b", cidr = "10.0.0.0/25" }])`),
			expected: `{ a = unknown.id, b = unknown.id }`,
		},
		{
			name: "an unknown base keeps prefix_length known", call: selectColumn("prefix_length", `enabled_subnets(unknown.string, [{ name = "a", newbits = 1 }, { name = "b", prefix_length = 64 }])`),
			expected: `{ a = unknown.count, b = 64 }`,
		},
		{
			name:     "an unknown size makes later unpinned blocks unknown",
			call:     selectCIDRs(`[{ name = "a", newbits = 4 }, { name = "b", newbits = unknown.any }, { name = "c", cidr = "10.0.0.128/28" }, { name = "d", newbits = 4 }]`),
			expected: `{ a = "10.0.0.0/28", b = unknown.id, c = "10.0.0.128/28", d = unknown.id }`,
		},
		{
			name: "unknown zone_slots keeps a pin known", call: selectCIDRs(`[{ name = "a", cidr = "10.0.0.0/28", zones = [1, 2], zone_slots = unknown.number }, { name = "b", newbits = 4 }]`),
			expected: `{ "a/1" = "10.0.0.0/28", "a/2" = "10.0.0.16/28", b = unknown.id }`,
		},
		{
			name: "an unknown that can only be absent", call: selectCIDRs(`[{ name = "a", newbits = 4, cidr = unknown.string, zones = unknown.list }]`),
			expected: `{ a = "10.0.0.0/28" }`,
		},
		{
			name:     "a disabled entry's unknowns affect no key",
			call:     selectCIDRs(`[{ name = unknown.any, enabled = false, newbits = 4, zones = unknown.list, zone_slots = 2 }, { name = "a", newbits = 4 }]`),
			expected: `{ a = "10.0.0.32/28" }`,
		},
		{
			name: "an unknown cloud may be null", call: selectColumn("usable_hosts", `enabled_subnets("10.0.0.0/24", [{ name = "a", newbits = 8 }], { cloud = unknown.string })`),
			expected: `{ a = unknown.number }`,
		},
		{name: "an unknown zone_key that no row needs", call: selectCIDRs(`[{ name = "a", newbits = 4 }], { zone_key = unknown.string }`), expected: `{ a = "10.0.0.0/28" }`},
		{name: "unknown enabled", call: `enabled_subnets("10.0.0.0/24", [{ newbits = 4, enabled = unknown.bool }])`, unknownDependency: `subnets[0].enabled`},
		{name: "unknown entry", call: `enabled_subnets("10.0.0.0/24", [unknown.any, { name = "a", newbits = 0 }])`, unknownDependency: `subnets[0]`},
		{name: "unknown zones", call: `enabled_subnets("10.0.0.0/24", [{ name = "a", newbits = 4, zones = unknown.list, zone_slots = 2 }])`, unknownDependency: `subnets[0].zones`},
		{name: "a key that uses an unknown cidr", call: `enabled_subnets(unknown.string, [{ name = "a", newbits = 4 }], { key = "{cidr}" })`, unknownDependency: `base_cidr`},
	})
}

func TestEnabledSubnets_Errors(t *testing.T) {
	formatEntryCall := func(attributes string) string { return selectCIDRs(`[{ name = "a", ` + attributes + ` }]`) }
	runTestCases(t, []testCase{
		{name: "invalid base", call: `enabled_subnets("10.0.0.0/33", [])`, expectedError: `base_cidr: base_cidr is "10.0.0.0/33", which is not a valid CIDR. It must be a CIDR block such as "10.0.0.0/16" or "2001:db8::/56"`},
		{name: "a base that may be a secret", call: `enabled_subnets("deadbeef", [])`, expectedError: `base_cidr: base_cidr is not a CIDR. It must be a CIDR block such as "10.0.0.0/16" or "2001:db8::/56"`},
		{
			name: "null entry", call: selectCIDRs(`[null]`),
			expectedError: "subnets: subnets[0] is null, but must be an object with a size.\n" +
				`To disable a subnet, keep its size and set enabled = false`,
		},
		{
			name: "no name", call: selectCIDRs(`[{ nmae = "a", newbits = 1 }]`),
			expectedError: "subnets: subnets[0] has \"nmae\" but no \"name\". Did you mean \"name\"?\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "nmae" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "a space after a name", call: selectCIDRs(`[{ name = "a ", newbits = 1 }]`),
			expectedError: "subnets: subnets[0].name is \"a \", with leading or trailing whitespace that would become part of the key.\n" +
				`Remove it, for example with trimspace()`,
		},
		{
			name: "a space before a zone", call: formatEntryCall(`newbits = 4, zones = ["x", " y"], zone_slots = 2`),
			expectedError: "subnets: subnets[0].zones[1] is \" y\", with leading or trailing whitespace that would become part of the key.\n" +
				`Remove it, for example with trimspace()`,
		},
		{name: "empty name", call: selectCIDRs(`[{ name = "", newbits = 1 }]`), expectedError: `subnets: subnets[0] has an empty name. Every enabled subnet needs one`},
		{
			name: "one name twice, though the keys differ", call: selectCIDRs(`[{ name = "a", newbits = 1 }, { name = "a", newbits = 1 }], { key = "{index}" }`),
			expectedError: "subnets: Two enabled subnets have the name \"a\": subnets[0] and subnets[1].\nRename the newer one. Entries may share a name only if each has zones",
		},
		{
			name: "no size", call: selectCIDRs(`[{ name = "a", size = 1 }], { ignored_attributes = ["size"] }`),
			expectedError: "subnets: subnets[0] (\"a\") has no size. Set one of newbits, prefix_length, min_hosts or cidr, even if it is disabled: it keeps its address space. If it had a size, restore that one.\n" +
				`These attributes of it are ignored: "size"`,
		},
		{
			name: "two sizes", call: formatEntryCall(`newbits = 4, prefix_length = 28`),
			expectedError: "subnets: subnets[0] (\"a\") has newbits and prefix_length, but may have only one size.\n" +
				`Keep the one that gives its current CIDR block`,
		},
		{name: "fraction", call: formatEntryCall(`newbits = 2.5`), expectedError: `subnets: subnets[0].newbits must be an integer`},
		{name: "no number", call: formatEntryCall(`newbits = "secret"`), expectedError: `subnets: subnets[0].newbits is a string, but must be an integer`},
		{name: "too small", call: formatEntryCall(`newbits = "1e99999999"`), expectedError: `subnets: subnets[0] ("a") does not fit in 10.0.0.0/24: newbits must be from 0 to 8`},
		{name: "too large", call: formatEntryCall(`prefix_length = 23`), expectedError: `subnets: subnets[0] ("a") does not fit in 10.0.0.0/24: prefix_length must be from 24 to 32`},
		{
			name: "create", call: formatEntryCall(`newbits = 1, create = false`),
			expectedError: "subnets: subnets[0] has \"create\" but no \"enabled\". Did you mean \"enabled\"?\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "create" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "a synonym beside a null", call: formatEntryCall(`newbits = 1, enabled = null, Disabled = true`),
			expectedError: "subnets: subnets[0] has \"Disabled\" but no \"enabled\". Did you mean \"enabled\"?\n" +
				"It must be inverted as well as renamed: disabled = true is enabled = false.\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "Disabled" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "a space in a CSV header", call: selectCIDRs(`csvdecode("name,newbits, enabled\na,1,false")`),
			expectedError: "subnets: subnets[0] has \" enabled\" but no \"enabled\". Did you mean \"enabled\"?\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If " enabled" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "an unpinned map", call: selectCIDRs(`{ a = { newbits = 1 } }`),
			expectedError: "subnets: subnets is an object, which has no order to allocate CIDR blocks in, and subnets[\"a\"] is not pinned.\n" +
				`Use the resource helpers_subnet_layout, which needs no order, or pin every entry with cidr`,
		},
		{name: "unaligned pin", call: formatEntryCall(`cidr = "10.0.0.8/28"`), expectedError: `subnets: subnets[0] ("a") is pinned to 10.0.0.8/28, which is not aligned: the /28 that contains that address is 10.0.0.0/28`},
		{
			name: "pin of the other family", call: formatEntryCall(`cidr = "::a00:0/124"`),
			expectedError: "subnets: subnets[0] (\"a\") is pinned to ::a00:0/124, which is not inside 10.0.0.0/24.\n" +
				`Correct whichever is wrong. For several bases, use the resource helpers_subnet_layout`,
		},
		{
			name: "pin on an unused slot", call: selectCIDRs(`[{ name = "a", newbits = 4, zones = [], zone_slots = 2 }, { name = "b", cidr = "10.0.0.16/28" }]`),
			expectedError: "subnets: subnets[1] (\"b\") is pinned to 10.0.0.16/28, which overlaps subnets[0] (\"a\") at 10.0.0.0/28 and the zone_slots after it.\n" +
				`Undo the edit that caused the overlap, and add any new entry at the end of the list. A disabled entry and an unused zone slot keep their address space`,
		},
		{
			name: "out of space, with a gap", call: selectCIDRs(`[{ name = "a", newbits = 4 }, { name = "b", newbits = 1 }, { name = "c", newbits = 2 }]`),
			expectedError: "subnets: subnets[2] (\"c\") needs a /26, and 10.0.0.0/24 has no space left after subnets[1] (\"b\").\n" +
				`If you inserted or enlarged an earlier entry, undo that: it moves the CIDR blocks after it. If this entry is new, an earlier gap fits it: set cidr = "10.0.0.64/26" instead of newbits`,
		},
		{
			name: "out of space", call: formatEntryCall(`newbits = 4, zones = [], zone_slots = 1e40`),
			expectedError: "subnets: subnets[0] (\"a\") needs consecutive /28 blocks for its zone_slots, and 10.0.0.0/24 is too small.\n" +
				`If you inserted or enlarged an earlier entry, undo that: it moves the CIDR blocks after it. If this entry is new, make it smaller, or use the resource helpers_subnet_layout, which accepts several bases and stores each CIDR block in state`,
		},
		{
			name: "a size that the cloud rejects", call: selectCIDRs(`[{ name = "a", newbits = 5 }], { cloud = "aws" }`),
			expectedError: "subnets: subnets[0] (\"a\") is a /29, but aws allows /16 to /28.\n" +
				`If it is last in the list, change its newbits. Otherwise disable it, which keeps its address space, and append an entry of another size`,
		},
		{
			name: "min_hosts without cloud", call: formatEntryCall(`min_hosts = 9`),
			expectedError: "subnets: subnets[0] (\"a\") has min_hosts, which needs the cloud option: clouds reserve different numbers of addresses.\n" +
				`Set cloud = "aws", "azure" or "gcp"`,
		},
		{
			name: "min_hosts in IPv6", call: `enabled_subnets("::/0", [{ name = "a", min_hosts = 9 }], { cloud = "gcp" })`,
			expectedError: "subnets: subnets[0] (\"a\") has min_hosts, which is only for IPv4, but ::/0 is IPv6.\nUse prefix_length or newbits",
		},
		{name: "min_hosts past IPv4", call: selectCIDRs(`[{ name = "a", min_hosts = 1e10 }], { cloud = "gcp" }`), expectedError: `subnets: subnets[0] ("a") needs more addresses than IPv4 has. Lower its min_hosts`},
		{
			name: "zones alone", call: formatEntryCall(`newbits = 4, zones = ["x"]`),
			expectedError: "subnets: subnets[0] (\"a\") has zones but no zone_slots, which is the number of CIDR blocks to allocate for them.\n" +
				`For a new entry, at the end of the list, set it to the most zones that it will ever have. On an applied entry, a higher count than before moves later CIDR blocks`,
		},
		{
			name: "zone_slots alone", call: formatEntryCall(`newbits = 4, zones = "", zone_slots = 1`),
			expectedError: "subnets: subnets[0] (\"a\") has zone_slots but no zones.\nSet zones to its zones. If it has none yet, zones = [] keeps every slot empty",
		},
		{name: "no slots", call: formatEntryCall(`newbits = 4, zones = [], zone_slots = 0`), expectedError: `subnets: subnets[0].zone_slots must be an integer, 1 or greater`},
		{name: "a count of zones", call: formatEntryCall(`newbits = 4, zones = 3, zone_slots = 3`), expectedError: `subnets: subnets[0].zones is a number, but must be a list of zone names, such as ["a", "b"] or [1, 2]`},
		{
			name: "a set of zones", call: formatEntryCall(`newbits = 4, zones = toset([1]), zone_slots = 3`),
			expectedError: "subnets: subnets[0].zones is a set, but must be a list: each zone's CIDR block depends on its index, and a set has no order.\n" +
				`The resource helpers_subnet_layout accepts a set`,
		},
		{
			name: "an empty zone", call: formatEntryCall(`newbits = 4, zones = [""], zone_slots = 3`),
			expectedError: `subnets: subnets[0].zones[0] is empty. Give the zone a name or, in a list, replace it with null`,
		},
		{
			name: "one zone twice", call: formatEntryCall(`newbits = 4, zones = [1, "1"], zone_slots = 3`),
			expectedError: "subnets: subnets[0].zones[0] and subnets[0].zones[1] are both the zone \"1\", but zones must be distinct.\n" +
				`Rename the newer one, or replace it with null`,
		},
		{
			name: "more zones than slots", call: formatEntryCall(`newbits = 4, zones = [1, null], zone_slots = 1`),
			expectedError: "subnets: subnets[0] (\"a\") has more zones than zone_slots.\n" +
				`Raising zone_slots can move CIDR blocks. Put the new zones in an entry of the same name, at the end of the list`,
		},
	})
}

func TestEnabledSubnets_LenientInput(t *testing.T) {
	formatEntryCall := func(attributes string) string {
		return selectCIDRs(`[{ name = "a", newbits = 4, ` + attributes + ` }]`)
	}
	formatUnknownBaseCall := func(args string) string { return `enabled_subnets(unknown.string, ` + args + `)` }
	const zonePrefix = `newbits = 4, zone_slots = 1, zones = `
	runTestCases(t, []testCase{
		{name: "spellings of a bool", call: selectCIDRs(`[for i, word in ["Yes", "n", "ON", "off", 1, 0] : { name = i, newbits = 4, enabled = word }]`), expected: `{ "0" = "10.0.0.0/28", "2" = "10.0.0.32/28", "4" = "10.0.0.64/28" }`},
		{name: "zones in one cell", call: formatEntryCall(`zones = "x, y;z", zone_slots = 3`), expected: `{ "a/x" = "10.0.0.0/28", "a/y" = "10.0.0.16/28", "a/z" = "10.0.0.32/28" }`},
		{name: "one name over two entries", call: selectCIDRs(`[{ name = "a", ` + zonePrefix + `"x" }, { name = "a", ` + zonePrefix + `"y" }]`), expected: `{ "a/x" = "10.0.0.0/28", "a/y" = "10.0.0.16/28" }`},
		{name: "leading zeros are decimal", call: selectColumn("cidr", `enabled_subnets("010.001.000.00/016", [{ name = "a", newbits = 8 }])`), expected: `{ a = "10.1.0.0/24" }`},
		{
			name: "an empty part of a cell", call: formatEntryCall(`zones = "x,", zone_slots = 3`),
			expectedError: `subnets: subnets[0].zones[1] is empty. Give the zone a name or, in a list, replace it with null`,
		},
		{
			name: "one zone in two entries", call: selectCIDRs(`[{ name = "a", ` + zonePrefix + `"x" }, { name = "a", ` + zonePrefix + `"x" }], { zone_key = "{index}" }`),
			expectedError: "subnets: Two entries are both \"a\" in zone \"x\": subnets[0] and subnets[1].\nRename the newer one",
		},
		{
			name: "the cloud's name for a pin", call: formatEntryCall(`address_prefixes = ["10.0.0.64/28"]`),
			expectedError: "subnets: subnets[0] has \"address_prefixes\" but no \"cidr\". Did you mean \"cidr\"?\n" +
				"If the subnet already has that CIDR block, write it as cidr = \"…\" instead of any other size.\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "address_prefixes" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "the cloud's name for zones", call: formatEntryCall(`availabilityZones = ["x"]`),
			expectedError: "subnets: subnets[0] has \"availabilityZones\" but no \"zones\". Did you mean \"zones\"?\n" +
				"Adding zones to an entry that is already applied changes its key, which replaces its subnet.\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "availabilityZones" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "a byte-order mark", call: selectCIDRs(`csvdecode("\ufeffenabled,name,newbits\nno,a,4")`),
			expectedError: "subnets: subnets[0] has \"\\ufeffenabled\" but no \"enabled\". The file starts with a byte-order mark: read it with decode_csv, which ignores the mark, or remove it with trimprefix(file(…), \"\\uFEFF\").\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "\ufeffenabled" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "semicolons", call: selectCIDRs(`csvdecode("name;newbits\na;4")`),
			expectedError: "subnets: subnets[0] has \"name;newbits\" but no \"name\". The columns of the CSV file are not separated by commas, as csvdecode requires: read it with decode_csv, which detects semicolons and tabs, or save it with commas.\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "name;newbits" is your own attribute, add it to ignored_attributes`,
		},
		{
			name: "no gap is suggested after a pin", call: selectCIDRs(`[{ name = "a", newbits = 2 }, { name = "new", cidr = "10.0.0.192/26" }, { name = "b", newbits = 2 }]`),
			expectedError: "subnets: subnets[2] (\"b\") needs a /26, and 10.0.0.0/24 has no space left after subnets[1] (\"new\").\n" +
				`Entries after the pin subnets[1] ("new") follow it. If that pin is new, move it to the end of the list. Or use the resource helpers_subnet_layout, which accepts several bases and stores each CIDR block in state`,
		},
		{
			name: "a pin in a gap must come last", call: selectCIDRs(`[for i, n in [4, 2, 2, 3, 2, 3] : { name = i, newbits = i == 4 ? 3 : i == 3 ? 2 : n }]`),
			expectedError: "subnets: subnets[4] (\"4\") needs a /27, and 10.0.0.0/24 has no space left after subnets[3] (\"3\").\n" +
				`If you inserted or enlarged an earlier entry, undo that: it moves the CIDR blocks after it. If this entry is new, an earlier gap fits it: move it to the end of the list and set cidr = "10.0.0.32/27" instead of newbits`,
		},
		{
			name: "pins overlap in any base", call: formatUnknownBaseCall(`[{ name = "a", cidr = "10.0.0.0/24" }, { name = "b", cidr = "10.0.0.128/25" }]`),
			expectedError: "subnets: subnets[1] (\"b\") is pinned to 10.0.0.128/25, which overlaps subnets[0] (\"a\") at 10.0.0.0/24.\n" +
				`Undo the edit that caused the overlap, and add any new entry at the end of the list. A disabled entry and an unused zone slot keep their address space`,
		},
		{
			name: "no base has both families", call: formatUnknownBaseCall(`[{ name = "a", cidr = "10.0.0.0/24" }, { name = "b", cidr = "::/64" }]`),
			expectedError: `subnets: subnets[1] ("b") is pinned to ::/64, and no base contains both that and the pins before it. Correct the pin`,
		},
		{
			name: "no base has that size", call: formatUnknownBaseCall(`[{ name = "a", newbits = 129 }]`),
			expectedError: `subnets: subnets[0] ("a") does not fit in any base: newbits must be from 0 to 128`,
		},
		{
			name: "the cloud rejects the pin in any base", call: formatUnknownBaseCall(`[{ name = "a", cidr = "10.0.0.0/30" }], { cloud = "azure" }`),
			expectedError: "subnets: subnets[0] (\"a\") is a /30, but azure allows /2 to /29.\n" +
				`If it is last in the list, change its cidr. Otherwise disable it, which keeps its address space, and append an entry of another size`,
		},
		{
			name: "the cloud rejects the size in either family", call: formatUnknownBaseCall(`[{ name = "a", prefix_length = 30 }], { cloud = "aws" }`),
			expectedError: "subnets: subnets[0] (\"a\") is a /30, but aws allows /16 to /28 in IPv4, and in IPv6 /44 to /64, in steps of 4.\n" +
				`If it is last in the list, change its prefix_length. Otherwise disable it, which keeps its address space, and append an entry of another size`,
		},
	})
}
