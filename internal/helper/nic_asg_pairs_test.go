package helper_test

import "testing"

func TestNICASGPairs(t *testing.T) {
	buildVMs := func(ids string) string { return `{ v = { networks = { n = { asg_ids = ` + ids + ` } } } }` }
	selectIDs := func(args string) string { return selectColumn("asg_id", "nic_asg_pairs("+args+")") }
	const (
		asgIDsPath    = `virtual_machines["v"].networks["n"].asg_ids`
		sameIDMessage = " have the same ID, ignoring letter case, so Azure treats them as one group.\nCorrect the wrong ID or, if they are the same group, remove the newer entry"
	)
	runTestCases(t, []testCase{
		{
			name: "a row", call: `nic_asg_pairs(` + buildVMs(`["/a"]`) + `)`,
			expected: `tomap({ "v-n|/a" = { nic_key = "v-n", vm_name = "v", nic_name = "n", asg_key = "/a", asg_id = "/a" } })`,
		},
		{name: "repeated IDs are deduplicated and null is skipped", call: selectIDs(buildVMs(`["/a", null, "/a", "/b"]`)), expected: `{ "v-n|/a" = "/a", "v-n|/b" = "/b" }`},
		{name: "a set", call: selectIDs(buildVMs(`toset(["/a"])`)), expected: `{ "v-n|/a" = "/a" }`},
		{name: "a single ID without a list", call: selectIDs(buildVMs(`"/a"`)), expected: `{ "v-n|/a" = "/a" }`},
		{name: "an empty string is an empty list", call: selectIDs(buildVMs(`""`)), expected: `{}`},
		{
			name: "keys use map keys, so IDs may be unknown", call: selectIDs(buildVMs(`{ a = unknown.id, b = unknown.any, c = null }`)),
			expected: `{ "v-n|a" = unknown.id, "v-n|b" = unknown.string }`,
		},
		{
			name: "templates", call: selectIDs(buildVMs(`{ web = "/a" }`) + `, { nic_key = "{nic_name}@{vm_name}", key = "{asg_key}+{nic_key}" }`),
			expected: `{ "web+n@v" = "/a" }`,
		},
		{
			name: "the attribute is optional, and a similar name is ignored if the exact one exists",
			call: selectIDs(`{ a = { size = 1 }, b = { network = "x", networks = { m = {}, n = { asg_id = "x", asg_ids = null } } }, c = null }`), expected: `{}`,
		},
		{name: "null VMs and NICs are not counted", call: selectIDs(`{ a = null, b = { networks = { n = null } } }`), expected: `{}`},
		{name: "unknown ID in a list", call: `nic_asg_pairs(` + buildVMs(`["/a", unknown.id]`) + `)`, unknownDependency: asgIDsPath + `[1]`},
		{name: "unknown ID that the key does not use", call: selectIDs(buildVMs(`[unknown.id]`) + `, { key = "{nic_key}" }`), expected: `{ v-n = unknown.id }`},
		{name: "a single unknown ID may be empty", call: `nic_asg_pairs(` + buildVMs(`unknown.id`) + `, { key = "{nic_key}" })`, unknownDependency: asgIDsPath},
		{name: "a single unknown ID with a known prefix is not empty", call: selectIDs(buildVMs(`unknown.arn`) + `, { key = "{nic_key}" }`), expected: `{ v-n = unknown.arn }`},
		{name: "an unknown VM may have the attribute", call: `nic_asg_pairs({ a = { size = 1 }, b = unknown.any })`, unknownDependency: `virtual_machines["b"]`},
		{name: "unknown nic_key", call: `nic_asg_pairs(` + buildVMs(`["/a"]`) + `, { nic_key = unknown.string })`, unknownDependency: `options.nic_key`},
		{
			name: "unknown nic_key that the key does not use", call: selectColumn("nic_key", `nic_asg_pairs(`+buildVMs(`["/a"]`)+`, { nic_key = unknown.string, key = "{asg_key}" })`),
			expected: `{ "/a" = unknown.id }`,
		},
		{name: "IDs differ in case", call: selectIDs(buildVMs(`["/a", "/A"]`)), expectedError: "virtual_machines: " + asgIDsPath + "[0] and " + asgIDsPath + "[1]" + sameIDMessage},
		{name: "one ID under two names", call: selectIDs(buildVMs(`{ x = "/a", y = "/a" }`)), expectedError: "virtual_machines: " + asgIDsPath + `["x"] and ` + asgIDsPath + `["y"]` + sameIDMessage},
		{
			name: "non-primitive ID", call: selectIDs(buildVMs(`[{ id = "secret" }]`)),
			expectedError: "virtual_machines: virtual_machines[\"v\"].networks[\"n\"].asg_ids[0] is an object, but must be a string.\n" +
				`For data of another shape, use the function unnest`,
		},
		{
			name: "two NICs with one nic_key and no groups", call: selectIDs(`{ a = { networks = { b-c = { asg_ids = [] } } }, a-b = { networks = { c = {} } } }`),
			expectedError: "virtual_machines: Two NICs have the nic_key \"a-b-c\": virtual_machines[\"a\"].networks[\"b-c\"] and virtual_machines[\"a-b\"].networks[\"c\"].\n" +
				`Rename the newer entry. Or, if nothing is applied yet, distinguish them with nic_key = "{vm_name}/{nic_name}"; that changes every key`,
		},
		{
			name: "attribute typo", call: selectIDs(`{ v = { networks = { m = { asg_ids = [] }, n = { ASG-id = "/a" } } } }`),
			expectedError: "virtual_machines: virtual_machines[\"v\"].networks[\"n\"] has \"ASG-id\" but no \"asg_ids\". Did you mean \"asg_ids\"?\n" +
				`If "ASG-id" is a different attribute, set asgs_attribute = "asg_ids??"`,
		},
		{
			name: "all lack asg_ids", call: selectIDs(`{ v = { networks = { n = { groups = ["secret"] } } } }`),
			expectedError: "virtual_machines: No NIC has the attribute \"asg_ids\", starting with virtual_machines[\"v\"].networks[\"n\"]. If the attribute has another name, set asgs_attribute to that name.\nOnly if no NIC is meant to have it, set asgs_attribute = \"asg_ids?\".\n" +
				`For data of another shape, use the function unnest`,
		},
		{
			name: "all lack networks", call: selectIDs(`{ v = { netwroks = {} } }`),
			expectedError: "virtual_machines: No VM has the attribute \"networks\", starting with virtual_machines[\"v\"]. If the attribute has another name, set nics_attribute to that name.\nvirtual_machines[\"v\"] has \"netwroks\" but no \"networks\". Did you mean \"networks\"?\n" +
				`For data of another shape, use the function unnest`,
		},
		{
			name: "a NIC in a list has no name", call: selectIDs(`{ v = { networks = [{ asg_ids = [] }] } }`),
			expectedError: "virtual_machines: virtual_machines[\"v\"].networks[0] has no attribute \"name\".\n" +
				`A NIC in a list requires a name. Add it or, if every NIC has its name in another attribute, set nic_name_attribute.` + "\nFor data of another shape, use the function unnest",
		},
		{
			name: "nic_key may use only vm_name and nic_name", call: selectIDs(`{}, { nic_key = "{asg_id}" }`),
			expectedError: "options: options.nic_key is not valid:\n  {asg_id}\n   ^\nThere is no name \"asg_id\" here.\nUse \"vm_name\" or \"nic_name\". A string needs single quotes",
		},
	})
}

func TestNICASGPairs_InputForms(t *testing.T) {
	selectIDs := func(args string) string { return selectColumn("asg_id", "nic_asg_pairs("+args+")") }
	selectIDsByName := func(groups, idsByName string) string {
		return selectIDs(`{ v = { networks = { n = { asg_ids = ` + groups + ` } } } }, { ids_by_name = ` + idsByName + ` }`)
	}
	runTestCases(t, []testCase{
		{
			name:     "lists with custom attribute names",
			call:     selectIDs(`[{ host = 1, nics = [{ label = "n", groups = "/a" }, null] }, { host = "idle" }], { vm_name_attribute = "host", nic_name_attribute = "label", nics_attribute = "nics", asgs_attribute = "groups" }`),
			expected: `{ "1-n|/a" = "/a" }`,
		},
		{name: "a map key overrides the name attribute", call: selectIDs(`{ v = { name = "x", networks = { n = { name = "y", asg_ids = "/a" } } } }`), expected: `{ "v-n|/a" = "/a" }`},
		{name: "? allows the attribute to be absent everywhere", call: selectIDs(`{ v = { size = 1 } }, { nics_attribute = "networks?" }`), expected: `{}`},
		{name: "?? disables the typo check", call: selectIDs(`{ v = { network = "main" } }, { nics_attribute = "networks??" }`), expected: `{}`},
		{name: "an empty or unknown attribute is not a typo", call: selectIDs(`{ v = { networks = { m = { asg_ids = [] }, n = { asg_id = unknown.id, ASG_IDs = [] } } } }`), expected: `{}`},
		{name: "the name attribute is not a typo", call: selectIDs(`{ v = { networks = [{ group = "n" }] } }, { nic_name_attribute = "group", asgs_attribute = "groups?" }`), expected: `{}`},
		{name: "asg_ids on a VM that has a NIC is ignored", call: selectIDs(`{ v = { asg_ids = ["/a"], networks = { n = { asg_ids = [] } } }, w = { asg_ids = [null] } }`), expected: `{}`},
		{
			name: "names of IDs and of objects", call: selectIDsByName(`["a", "b", "a", "c", "d"]`, `{ a = "/a", b = { id = unknown.id }, c = unknown.object, d = unknown.arn }`),
			expected: `{ "v-n|a" = "/a", "v-n|b" = unknown.id, "v-n|c" = unknown.string, "v-n|d" = unknown.arn }`,
		},
		{name: "a map of names keeps its keys", call: selectIDsByName(`{ first = "a" }`, `{ a = "/a" }`), expected: `{ "v-n|first" = "/a" }`},
		{name: "unknown ids_by_name", call: selectIDsByName(`["a"]`, `unknown.any`), expected: `{ "v-n|a" = unknown.id }`},
		{name: "unknown ids_by_name that the key uses", call: `nic_asg_pairs([{ name = "v", networks = { n = { asg_ids = "a" } } }], { ids_by_name = unknown.map, key = "{asg_id}" })`, unknownDependency: `options.ids_by_name`},
		{name: "an unknown name", call: `nic_asg_pairs([{ name = unknown.id, networks = { n = { asg_ids = "a" } } }])`, unknownDependency: `virtual_machines[0].name`},
		{name: "an unknown attribute", call: `nic_asg_pairs({ v = { nics = {} } }, { nics_attribute = unknown.string })`, unknownDependency: `options.nics_attribute`},
		{
			name: "? keeps the typo check", call: selectIDs(`{ v = { nic = { n = {} } } }, { nics_attribute = "nics?" }`),
			expectedError: "virtual_machines: virtual_machines[\"v\"] has \"nic\" but no \"nics\". Did you mean \"nics\" in the data, or \"nic\" in the call?\n" +
				`If "nic" is a different attribute, set nics_attribute = "nics??"`,
		},
		{
			name: "two VMs with one name", call: selectIDs(`[{ name = "v", networks = [] }, { name = "v" }]`),
			expectedError: "virtual_machines: Two VMs have the name \"v\": virtual_machines[0] and virtual_machines[1].\nRename the newer VM",
		},
		{name: "an empty name", call: selectIDs(`[{ name = "", networks = [] }]`), expectedError: `virtual_machines: virtual_machines[0].name is empty, but a VM in a list requires a name`},
		{
			name: "asg_ids on a VM with no NIC", call: selectIDs(`{ v = { asg_ids = ["/a"], networks = { n = null } } }`),
			expectedError: "virtual_machines: virtual_machines[\"v\"] has \"asg_ids\" but no NIC. Application security groups are associated with a NIC, not a VM.\nMove them into a NIC in \"networks\".\n" +
				`For data of another shape, use the function unnest`,
		},
		{
			name: "NICs as a string", call: selectIDs(`{ v = { networks = "secret" } }`),
			expectedError: "virtual_machines: virtual_machines[\"v\"].networks is a string, but must be a map or a list of NICs.\nFor data of another shape, use the function unnest",
		},
		{
			name: "a name that ids_by_name lacks", call: selectIDsByName(`["Web"]`, `{ web = "/a" }`),
			expectedError: "virtual_machines: The value of virtual_machines[\"v\"].networks[\"n\"].asg_ids[0] is not a name in options.ids_by_name.\n" +
				`It differs from "web" only by letter case or spaces at either end`,
		},
		{
			name: "a name that ids_by_name lacks may be sensitive", call: selectIDsByName(`{ db = "secret" }`, `{ web = "/a" }`),
			expectedError: "virtual_machines: The value of virtual_machines[\"v\"].networks[\"n\"].asg_ids[\"db\"] is not a name in options.ids_by_name.\n" +
				`Correct it, or add that group`,
		},
		{name: "a null ID in ids_by_name", call: selectIDsByName(`["a"]`, `{ a = { id = null } }`), expectedError: `options: options.ids_by_name["a"].id is null, but must be a string`},
		{
			name: "one ID under two names in ids_by_name", call: selectIDsByName(`["a", "b"]`, `{ a = "/a", b = "/A" }`),
			expectedError: "virtual_machines: virtual_machines[\"v\"].networks[\"n\"].asg_ids[0] and virtual_machines[\"v\"].networks[\"n\"].asg_ids[1] have the same ID, ignoring letter case, so Azure treats them as one group.\n" +
				`Correct the wrong ID or, if they are the same group, remove the newer entry`,
		},
		{
			name: "ids_by_name is a list", call: selectIDs(`{}, { ids_by_name = ["/a"] }`),
			expectedError: `options: options.ids_by_name is a list, but must be a map of names to IDs, or to objects with an id`,
		},
	})
}
