//go:build unix

package main

import "fmt"

// These workloads have heterogeneous input, as hand-written files do, so they have no inputType.

var threeLevelWorkload = workload{
	name: "unnest, three levels with expressions",
	generateInput: func(rowCount int) any {
		var regions []jsonObject
		forEachChunk(rowCount, 83, func(regionIndex, start, end int) {
			sites := jsonObject{}
			forEachChunk(end-start, 6, func(siteIndex, innerStart, innerEnd int) {
				// Each site also has a machine that the filter rejects.
				machines := []jsonObject{{"name": "Spare", "retired": true}}
				for machineIndex := innerStart; machineIndex < innerEnd; machineIndex++ {
					machine := jsonObject{"name": fmt.Sprint("Node-", machineIndex), "disks": []jsonObject{{"gb": 10 * machineIndex}}}
					if machineIndex%3 == 0 {
						machine["size"] = "large"
					}
					if machineIndex%4 == 1 {
						machine["owner"], machine["labels"] = fmt.Sprint("team-", siteIndex), jsonObject{"tier": "web"}
					}
					machines = append(machines, machine)
				}
				site := jsonObject{"machines": machines}
				if siteIndex%2 == 0 {
					site["size"] = "medium"
				}
				sites[fmt.Sprint("site", siteIndex)] = site
			})
			regions = append(regions, jsonObject{"code": fmt.Sprint("r", regionIndex), "sites": sites})
		})
		return regions
	},
	call: `provider::helpers::unnest(local.input,
		["{region}.sites.{id, site}.machines.{vm}", "coalesce(vm.size?, site.size?, 'small') as size", "{vm}.owner? as owner"],
		"{region.code}/{id}/{lower(vm.name)}", { except = { "vm.retired?" = true }, keep = ["id", "size", "owner"] })`,
	plainHCL: `{ for r in flatten([for region in local.input : [for id, site in region.sites : [for vm in site.machines : {
		key = "${region.code}/${id}/${lower(vm.name)}"
		row = { id = id, size = try(vm.size, site.size, "small"), owner = try(vm.owner, null) }
	} if !try(vm.retired, false)]]]) : r.key => r.row }`,
}

var tagListWorkload = workload{
	name: "flatten_tags, lists",
	generateInput: func(rowCount int) any {
		groups := jsonObject{}
		forEachChunk(rowCount, 23, func(i, start, end int) {
			var tags []jsonObject
			for n := start; n < end; n++ {
				tag := jsonObject{"key": fmt.Sprint("example.com/tag", n-start), "value": fmt.Sprint("value-", n)}
				if n%5 > 1 {
					tag["propagate_at_launch"] = n%2 == 0
				}
				tags = append(tags, tag)
			}
			groups[fmt.Sprint("group-", i)] = tags
		})
		return groups
	},
	call: "provider::helpers::flatten_tags(local.input, { propagate_at_launch = true })",
	plainHCL: `{ for r in flatten([for g, tags in local.input : [for t in tags :
		{ asg_name = g, tag_key = t.key, tag_value = t.value, propagate_at_launch = try(t.propagate_at_launch, true) }]]) : "${r.asg_name}-${r.tag_key}" => r }`,
}

var vmListWorkload = workload{
	name: "nic_asg_pairs, lists and ids_by_name",
	generateInput: func(rowCount int) any {
		var vms []jsonObject
		groups := jsonObject{}
		forEachChunk(rowCount, 13, func(i, start, end int) {
			var nics []jsonObject
			forEachChunk(end-start, 3, func(nic, innerStart, innerEnd int) {
				var names []string
				for n := innerStart; n < innerEnd; n++ {
					name := fmt.Sprint("group-", i%70+n)
					names, groups[name] = append(names, name), jsonObject{"id": formatASGID(i%70 + n), "location": "westeurope"}
				}
				nics = append(nics, jsonObject{"name": fmt.Sprint("eth", nic), "groups": names})
			})
			vms = append(vms, jsonObject{"name": fmt.Sprint("vm-", i), "size": "small", "nics": nics})
		})
		return jsonObject{"vms": vms, "groups": groups}
	},
	call: `provider::helpers::nic_asg_pairs(local.input.vms, { nics_attribute = "nics", asgs_attribute = "groups", ids_by_name = local.input.groups })`,
	plainHCL: `{ for r in flatten([for vm in local.input.vms : [for nic in vm.nics : [for name in nic.groups : { nic_key = "${vm.name}-${nic.name}",
		vm_name = vm.name, nic_name = nic.name, asg_key = name, asg_id = local.input.groups[name].id }]]]) : "${r.nic_key}|${r.asg_key}" => r }`,
}

var parentTreeWorkload = workload{
	name: "flatten_tree, by parents",
	generateInput: func(rowCount int) any {
		// Three levels, and children come before their parents.
		nodes := make([]jsonObject, rowCount)
		for i := range nodes {
			node := jsonObject{"name": fmt.Sprint("team-", i), "budget": i % 17}
			if i%29 > 0 {
				node["parent"] = fmt.Sprint("team-", i-i%29+i%29/7*min(1, i%29/5))
			}
			nodes[rowCount-1-i] = node
		}
		return nodes
	},
	call:           `provider::helpers::flatten_tree(local.input, { parent_attribute = "parent" })`,
	plainHCLLocals: "parents = { for n in local.input : n.name => try(n.parent, null) }\nchildren_by_parent = { for name, parent in local.parents : parent => name... if parent != null }",
	plainHCL: `{ for n in local.input : n.name => { name = n.name, parent = local.parents[n.name], leaf = !can(local.children_by_parent[n.name]), value = n,
		depth = !can(n.parent) ? 1 : try(local.parents[n.parent], null) == null ? 2 : 3 } }`,
}

// filteredProductWorkload visits rowCount² pairs. Nearly every rejected pair lacks
// an attribute that a filter tests.
var filteredProductWorkload = workload{
	name: "unnest, a filtered product against nested `for … if`",
	generateInput: func(rowCount int) any {
		apps, targets := make([]string, rowCount), make([]jsonObject, rowCount)
		for i := range rowCount {
			apps[i], targets[i] = fmt.Sprint("app-", i), jsonObject{"name": fmt.Sprint("target-", i), "kind": "queue", "region": "eu", "size": i}
		}
		targets[rowCount/2]["kind"], targets[rowCount/2]["engine"] = "db", "gold"
		return jsonObject{"apps": apps, "targets": targets}
	},
	call: `provider::helpers::unnest(local.input, ["apps.{app}", "targets.{t}"], "{app}/{t.name}", { where = { "t.kind" = "db", "t.engine" = "gold" } })`,
	plainHCL: `{ for r in flatten([for app in local.input.apps : [for t in local.input.targets :
		{ app = app, t = t } if t.kind == "db" ? t.engine == "gold" : false]]) : "${r.app}/${r.t.name}" => r }`,
}

var untypedWorkloads = []workload{threeLevelWorkload, tagListWorkload, vmListWorkload, parentTreeWorkload}
