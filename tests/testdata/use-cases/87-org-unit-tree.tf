# List every organisational unit of a tree of named child lists with its path and parent path.
locals {
  input = [
    { name = "Work", policies = ["p-1"], units = [{ name = "Live", policies = [], units = [{ name = "EU", policies = ["p-2"], units = [] }] }] },
    { name = "Sandbox", policies = [], units = [] },
  ]
  l1 = { for u in local.input : u.name => merge(u, { parent = null, depth = 1 }) }
  l2 = merge([for p, n in local.l1 : { for u in n.units : "${p}/${u.name}" => merge(u, { parent = p, depth = 2 }) }]...)
  l3 = merge([for p, n in local.l2 : { for u in n.units : "${p}/${u.name}" => merge(u, { parent = p, depth = 3 }) }]...)

  expected = { for k, u in merge(local.l1, local.l2, local.l3) : k => { name = u.name, parent = u.parent, depth = u.depth, policies = u.policies } }

  rows   = provider::helpers::flatten_tree(local.input, { children_attribute = "units" })
  actual = { for k, r in local.rows : k => { name = r.name, parent = r.parent, depth = r.depth, policies = r.value.policies } }
}
