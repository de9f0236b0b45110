# Assign roles to users and groups held in sibling lists, resolving each name to an id.
locals {
  input = {
    scopes = { tenant = { grants = { readers = { role = "reader", users = ["u1"], groups = ["ops", "dev"] }, owners = { role = "owner", users = [], groups = ["ops"] } } } }
    ids    = { users = { u1 = "id-1" }, groups = { ops = "id-2", dev = "id-3" } }
  }

  expected = merge(flatten([for s, scope in local.input.scopes : [for g, grant in scope.grants : [for kind in ["users", "groups"] : {
    for n in grant[kind] : "dir-${kind}-${s}-${g}-${n}" => { role = grant.role, principal = local.input.ids[kind][n] }
  }]]])...)

  rows   = provider::helpers::unnest(local.input, ["scopes.{scope}.grants.{g, grant}.{kind}.{name}", "ids[kind][name].{principal}"], "dir-{kind}-{scope}-{g}-{name}", { where = { kind = ["users", "groups"] } })
  actual = { for k, r in local.rows : k => { role = r.grant.role, principal = r.principal } }
}
