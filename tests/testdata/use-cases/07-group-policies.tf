# Attach every listed policy to its group, where groups come as a list and share policies.
locals {
  input = [
    { name = "on-call", policies = ["policy/logs-read", "policy/restart"] },
    { name = "audit", policies = ["policy/logs-read"] },
  ]

  expected = { for r in flatten([for g in local.input : [for p in g.policies : { group = g.name, policy = p }]]) : "${r.group}-${r.policy}" => r }

  rows   = provider::helpers::unnest(local.input, "{group}.policies.{policy}", "{group.name}-{policy}")
  actual = { for k, r in local.rows : k => { group = r.group.name, policy = r.policy } }
}
