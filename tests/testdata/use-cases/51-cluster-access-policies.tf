# Associate each access entry's policies with its principal, behind a module-wide switch.
locals {
  input = {
    create = true
    entries = {
      ci_bot = { principal = "role/ci", policies = { edit = { policy = "policy/edit", scope = { kind = "namespace", names = ["apps"] } } } }
      admin  = { principal = "role/admin", policies = { all = { policy = "policy/admin", scope = { kind = "cluster", names = null } } } }
      nodes  = { principal = "role/node", policies = {} }
    }
  }

  expected = merge([for e, v in local.input.entries : {
    for p, cfg in v.policies : "${e}_${p}" => merge(cfg, { entry = e, principal = v.principal })
  } if local.input.create]...)

  rows   = provider::helpers::unnest(local.input, "entries.{entry, access}.policies.{name, cfg}", "{entry}_{name}", { enabled = local.input.create })
  actual = { for k, r in local.rows : k => merge(r.cfg, { entry = r.entry, principal = r.access.principal }) }
}
