# Create each rule's unevenly shaped targets from a second map, keyed by target name, behind a switch.
locals {
  input = {
    create  = true
    rules   = { paid = { pattern = "paid" }, tick = { schedule = "hourly" } }
    targets = { paid = [{ name = "to-queue", group = "g1" }, { name = "to-log", retry = { tries = 3 } }], tick = [{ name = "to-job" }] }
  }

  expected = { for t in flatten([for r in keys(local.input.rules) : [for t in local.input.targets[r] : merge(t, { rule = r })]]) : t.name => t if local.input.create }

  rows   = provider::helpers::unnest(local.input, ["rules.{rule}", "targets[rule].{target}"], "{target.name}", { enabled = local.input.create })
  actual = { for k, r in local.rows : k => merge(r.target, { rule = r.rule }) }
}
