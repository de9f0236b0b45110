# Put the ingress and egress rules of every group into one map with the direction in the key.
locals {
  input = { dc = { note = "directory", ingress = { "ldap-tcp" = { port = 389 }, all = { port = 0 } }, egress = { all = { port = 0 } } } }

  expected = merge(flatten([for g, v in local.input : [for d in ["ingress", "egress"] : {
    for r, cfg in v[d] : "${g}-${d}-${r}" => merge(cfg, { group = g, direction = d })
  }]])...)

  rows   = provider::helpers::unnest(local.input, "{group}.{direction}.{name, rule}", "{group}-{direction}-{name}", { where = { direction = ["ingress", "egress"] } })
  actual = { for k, r in local.rows : k => merge(r.rule, { group = r.group, direction = r.direction }) }
}
