//go:build unix

package main

import (
	"fmt"
	"net/netip"
)

func formatASGID(i int) string {
	return fmt.Sprintf("/subscriptions/0000/resourceGroups/network/providers/Microsoft.Network/applicationSecurityGroups/asg-%d", i)
}

var tagsWorkload = workload{
	name: "flatten_tags",
	generateInput: func(rowCount int) any {
		groups := jsonObject{}
		forEachChunk(rowCount, 19, func(i, start, end int) {
			tags := jsonObject{}
			for tag := range end - start {
				tags[fmt.Sprint("example.com/tag", tag)] = fmt.Sprint("value-", start+tag)
			}
			groups[fmt.Sprint("group-", i)] = tags
		})
		return groups
	},
	inputType: "map(map(string))",
	call:      "provider::helpers::flatten_tags(local.input)",
	plainHCL: `{ for r in flatten([for g, tags in local.input : [for k, v in tags : { asg_name = g, tag_key = k, tag_value = v, propagate_at_launch = null }]]) :
		"${r.asg_name}-${r.tag_key}" => r }`,
	dataSourceType:      "helpers_flatten_tags",
	dataSourceArguments: "tags = local.input",
}

var nicsWorkload = workload{
	name: "nic_asg_pairs",
	generateInput: func(rowCount int) any {
		vms := jsonObject{}
		forEachChunk(rowCount, 11, func(i, start, end int) {
			networks := jsonObject{}
			forEachChunk(end-start, 4, func(nic, innerStart, innerEnd int) {
				var ids []string
				for id := innerStart; id < innerEnd; id++ {
					ids = append(ids, formatASGID(i%50+id))
				}
				networks[fmt.Sprint("nic", nic)] = jsonObject{"subnet": "front", "asg_ids": ids}
			})
			vms[fmt.Sprint("vm-", i)] = jsonObject{"size": "small", "networks": networks}
		})
		return vms
	},
	inputType: "map(object({ size = string, networks = map(object({ subnet = string, asg_ids = set(string) })) }))",
	call:      "provider::helpers::nic_asg_pairs(local.input)",
	plainHCL: `{ for r in flatten([for v, vm in local.input : [for n, nic in vm.networks : [for id in nic.asg_ids :
		{ nic_key = "${v}-${n}", vm_name = v, nic_name = n, asg_key = id, asg_id = id }]]]) : "${r.nic_key}|${r.asg_key}" => r }`,
	dataSourceType:      "helpers_nic_asg_pairs",
	dataSourceArguments: "virtual_machines = local.input",
}

// largeSetWorkload has half of its rows in one set.
var largeSetWorkload = func() workload {
	derived := nicsWorkload
	derived.name = "nic_asg_pairs, half in one set"
	derived.generateInput = func(rowCount int) any {
		ids := make([]string, rowCount/2)
		for i := range ids {
			ids[i] = formatASGID(i)
		}
		vms := nicsWorkload.generateInput(rowCount - len(ids)).(jsonObject)
		vms["large"] = jsonObject{"size": "large", "networks": jsonObject{"nic0": jsonObject{"subnet": "front", "asg_ids": ids}}}
		return vms
	}
	return derived
}()

var subnetsWorkload = workload{
	name: "enabled_subnets",
	generateInput: func(rowCount int) any {
		var subnets []jsonObject
		for i := 0; rowCount > 0; i++ {
			enabled := i%9 != 4
			subnets = append(subnets, jsonObject{"name": fmt.Sprint("subnet-", i), "newbits": 19 + i%3, "enabled": enabled})
			if enabled {
				rowCount--
			}
		}
		return subnets
	},
	inputType:      "list(object({ name = string, newbits = number, enabled = bool }))",
	call:           `provider::helpers::enabled_subnets("10.0.0.0/8", local.input)`,
	plainHCLLocals: `cidrs = cidrsubnets("10.0.0.0/8", local.input[*].newbits...)`,
	plainHCL: `{ for i, s in local.input : s.name => { name = s.name, zone = null, index = i, cidr = local.cidrs[i],
		address_prefixes = [local.cidrs[i]], prefix_length = 8 + s.newbits, usable_hosts = null } if s.enabled }`,
	dataSourceType:      "helpers_enabled_subnets",
	dataSourceArguments: "base_cidr = \"10.0.0.0/8\"\nsubnets = local.input",
}

var pinnedSetWorkload = func() workload {
	derived := subnetsWorkload
	derived.name, derived.inputType, derived.plainHCLLocals = "enabled_subnets, a set of pinned entries", "set(object({ name = string, cidr = string }))", ""
	derived.generateInput = func(rowCount int) any {
		subnets := make([]jsonObject, rowCount)
		for i := range subnets {
			// An odd multiplier permutes the CIDR blocks without repeating one.
			blockIndex := i * 40503
			prefix := netip.PrefixFrom(netip.AddrFrom4([4]byte{10, byte(blockIndex >> 8), byte(blockIndex), 0}), 24)
			subnets[i] = jsonObject{"name": fmt.Sprint("subnet-", i), "cidr": prefix.String()}
		}
		return subnets
	}
	derived.plainHCL = `{ for s in local.input : s.name => { name = s.name, zone = null, index = null, cidr = s.cidr,
		address_prefixes = [s.cidr], prefix_length = 24, usable_hosts = null } }`
	return derived
}()

var unnestWorkload = workload{
	name: "unnest",
	generateInput: func(rowCount int) any {
		vms := jsonObject{}
		forEachChunk(rowCount, 9, func(i, start, end int) {
			disks := jsonObject{}
			for disk := range end - start {
				disks[fmt.Sprint("disk", disk)] = jsonObject{"gb": 10 * (start + disk), "sku": "ssd", "zones": []string{"a", "b"}}
			}
			vms[fmt.Sprint("vm-", i)] = jsonObject{"size": "small", "disks": disks}
		})
		return vms
	},
	inputType: "map(object({ size = string, disks = map(object({ gb = number, sku = string, zones = set(string) })) }))",
	call:      `provider::helpers::unnest(local.input, "{name, vm}.disks.{label, disk}", "{name}-{label}")`,
	plainHCL: `{ for r in flatten([for name, vm in local.input : [for label, disk in vm.disks :
		{ name = name, vm = { size = vm.size }, label = label, disk = disk }]]) : "${r.name}-${r.label}" => r }`,
}

var treeWorkload = workload{
	name: "flatten_tree",
	generateInput: func(rowCount int) any {
		// Each root node has 3 children and 16 grandchildren, which makes 20 rows.
		tree := jsonObject{}
		for i := range rowCount / 20 {
			children := jsonObject{}
			for child, size := range []int{2, 5, 9} {
				leaves := jsonObject{}
				for leaf := range size {
					leaves[fmt.Sprint("setting", leaf)] = fmt.Sprint("value-", i)
				}
				children[fmt.Sprint("service", child)] = leaves
			}
			tree[fmt.Sprint("team-", i)] = children
		}
		return tree
	},
	inputType: "map(map(map(string)))",
	call:      "provider::helpers::flatten_tree(local.input)",
	plainHCL: `merge(
		{ for a, _ in local.input : a => { name = a, parent = null, depth = 1, leaf = false, value = null } },
		{ for r in flatten([for a, x in local.input : [for b, y in x : [
			{ name = b, parent = a, depth = 2, leaf = false, value = null },
			[for c, v in y : { name = c, parent = "${a}/${b}", depth = 3, leaf = true, value = v }],
		]]]) : "${r.parent}/${r.name}" => r })`,
}

var distinctWorkload = workload{
	name: "unnest, duplicates against `distinct(flatten(…))`",
	generateInput: func(rowCount int) any {
		users := jsonObject{}
		forEachChunk(rowCount, 19, func(i, start, end int) {
			var roles []string
			for role := range end - start {
				roles = append(roles, fmt.Sprint("role-", role))
			}
			users[fmt.Sprint("user-", i)] = append(roles, roles[:len(roles)/3]...)
		})
		return users
	},
	call: `provider::helpers::unnest(local.input, "{user}.{role}", "{user}/{role}")`,
	plainHCL: `{ for r in distinct(flatten([for user, roles in local.input : [for role in roles : { user = user, role = role }]])) :
		"${r.user}/${r.role}" => r }`,
}

var joinWorkload = workload{
	name: "unnest, a join against nested `for … if`",
	generateInput: func(rowCount int) any {
		apps, teams := jsonObject{}, jsonObject{}
		for i := range rowCount {
			apps[fmt.Sprint("app-", i)] = jsonObject{"team": fmt.Sprint("team-", i*7%rowCount)}
			teams[fmt.Sprint("team-", i)] = []string{fmt.Sprint("owner-", i)}
		}
		return jsonObject{"apps": apps, "teams": teams}
	},
	call: `provider::helpers::unnest(local.input, ["apps.{name, app}", "teams[app.team].{owner}"], "{name}/{owner}")`,
	plainHCL: `{ for r in flatten([for name, app in local.input.apps : [for team, owners in local.input.teams :
		[for owner in owners : { name = name, app = app, owner = owner }] if team == app.team]]) : "${r.name}/${r.owner}" => r }`,
}

// rowFunctionWorkloads has one workload for each function that returns rows.
var rowFunctionWorkloads = []workload{tagsWorkload, nicsWorkload, subnetsWorkload, unnestWorkload, treeWorkload}

// lookupWorkload joins two lists of rowCount objects by an attribute.
var lookupWorkload = workload{
	name: "unnest, lookup by attribute",
	generateInput: func(rowCount int) any {
		apps, teams := make([]jsonObject, rowCount), make([]jsonObject, rowCount)
		for i := range rowCount {
			apps[i] = jsonObject{"name": fmt.Sprint("app-", i), "team": fmt.Sprint("team-", i*7%rowCount)}
			teams[i] = jsonObject{"name": fmt.Sprint("team-", i), "owner": fmt.Sprint("owner-", i)}
		}
		return jsonObject{"apps": apps, "teams": teams}
	},
	call:           `provider::helpers::unnest(local.input, ["apps.{app}", "teams[name = app.team].owner as owner"], "{app.name}")`,
	plainHCLLocals: `teams_by_name = { for team in local.input.teams : team.name => team }`,
	plainHCL:       `{ for app in local.input.apps : app.name => { app = app, owner = local.teams_by_name[app.team].owner } }`,
}
