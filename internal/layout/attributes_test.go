package layout_test

import "testing"

func TestDecode_UndeclaredAttributes(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name: "no similar name", subnets: `{ a = { newbits = 2, tags = {} } }`,
			expectedError: "subnets[\"a\"] has the undeclared attribute \"tags\".\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "tags" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "a null value", isFunction: true, subnets: `[{ name = "a", newbits = 2, note = null }]`,
			expectedError: "subnets[0] has the undeclared attribute \"note\".\n" +
				"The valid attributes are name, enabled, zones, zone_slots, newbits, prefix_length, min_hosts and cidr.\n" +
				`If "note" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "an unknown value", subnets: `{ a = { newbits = 2, note = unknown.any } }`,
			expectedError: "subnets[\"a\"] has the undeclared attribute \"note\".\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "note" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "a typo", subnets: `{ a = { newbits = 2, withn = "10.0.0.0/25" } }`,
			expectedError: "subnets[\"a\"] has \"withn\" but no \"within\". Did you mean \"within\"?\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "withn" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "a synonym of enabled", subnets: `{ a = { newbits = 2, active = false } }`,
			expectedError: "subnets[\"a\"] has \"active\" but no \"enabled\". Did you mean \"enabled\"?\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "active" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "a synonym of zones", subnets: `{ a = { newbits = 2, availability_zone = "x" } }`,
			expectedError: "subnets[\"a\"] has \"availability_zone\" but no \"zones\". Did you mean \"zones\"?\n" +
				"Adding zones to an entry that is already applied changes its key, which replaces its subnet.\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "availability_zone" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "a synonym of a present attribute", subnets: `{ a = { newbits = 2, zones = ["x"], az = ["y"] } }`,
			expectedError: "subnets[\"a\"] has the undeclared attribute \"az\", which resembles its \"zones\".\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "az" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "pinned inside an entry", subnets: `{ a = { newbits = 2, pinned = "10.0.0.0/26" } }`,
			expectedError: "subnets[\"a\"] has \"pinned\" but no \"cidr\". Did you mean \"cidr\"?\n" +
				"If the subnet already has that CIDR block, write it as cidr = \"…\" instead of any other size.\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "pinned" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "an over-indented subnet", subnets: `{ a = { newbits = 2, db = { newbits = 2 } } }`,
			expectedError: "subnets[\"a\"] has the undeclared attribute \"db\", which has a size of its own. If it is a subnet, it is indented too far: make it an entry of subnets.\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "db" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "an unnamed disabled entry", subnets: `[{ enabled = false, nam = "a" }]`,
			expectedError: "subnets[0] has \"nam\" but no \"name\". Did you mean \"name\"?\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "nam" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "within in the function", isFunction: true, subnets: `[{ name = "a", newbits = 2, within = null }]`,
			expectedError: "subnets[0] has \"within\", which only the resource helpers_subnet_layout supports.\n" +
				`Remove it, or switch to the resource and put each existing subnet's CIDR block in pinned.`,
		},
		{
			name: "renamed_from in the function", isFunction: true, subnets: `[{ name = "a", newbits = 2, renamed_from = "b" }]`, options: `{ ignored_attributes = unknown.list }`,
			expectedError: "subnets[0] has \"renamed_from\", which only the resource helpers_subnet_layout supports.\n" +
				`Remove it, or switch to the resource and put each existing subnet's CIDR block in pinned.`,
		},
	})
}

func TestDecode_IgnoredAttributes(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "listed names", subnets: `{ a = { newbits = 2, note = 1, cidr_block = "x" } }`, options: `{ ignored_attributes = ["note", null, "cidr_block", "unused"] }`, expected: "a /26"},
		{name: "one string", isFunction: true, subnets: `[{ name = "a", newbits = 2, note = 1 }]`, options: `{ ignored_attributes = "note" }`, expected: "a /26"},
		{name: "an unknown list", subnets: `{ a = { newbits = 2, note = 1 } }`, options: `{ ignored_attributes = unknown.list }`, expected: "a /26"},
		{name: "an unknown element", subnets: `{ a = { newbits = 2, note = 1 } }`, options: `{ ignored_attributes = ["other", unknown.string] }`, expected: "a /26"},
		{
			name: "another name", subnets: `{ a = { newbits = 2, note = 1 } }`, options: `{ ignored_attributes = ["notes"] }`,
			expectedError: "subnets[\"a\"] has the undeclared attribute \"note\".\n" +
				"The valid attributes are name, enabled, zones, newbits, prefix_length, min_hosts, cidr, within and renamed_from.\n" +
				`If "note" is your own attribute, add it to ignored_attributes.`,
		},
		{
			name: "a declared name", subnets: `{}`, options: `{ ignored_attributes = ["enabled", unknown.string] }`,
			expectedError: "ignored_attributes[0] is \"enabled\", which is a declared attribute of an entry and cannot be ignored.\n" +
				`Remove it from ignored_attributes. If the entries use that name for something else, rename it there.`,
		},
		{
			name: "a name that the resource declares", isFunction: true, subnets: `[]`, options: `{ ignored_attributes = ["within"] }`,
			expectedError: "ignored_attributes[0] is \"within\", which is a declared attribute of an entry of the resource helpers_subnet_layout and cannot be ignored.\n" +
				`Remove it from ignored_attributes. If the entries use that name for something else, rename it there.`,
		},
		{
			name: "a map", subnets: `{}`, options: `{ ignored_attributes = { note = true } }`,
			expectedError: `ignored_attributes is an object, but must be a list of attribute names, such as ["service_endpoints"].`,
		},
	})
}
