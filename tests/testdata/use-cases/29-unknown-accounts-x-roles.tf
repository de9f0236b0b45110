# Cross each grant's accounts with its roles when the accounts are unknown until apply.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = [
    { accounts = ["${local.later}sa-1", "${local.later}sa-2"], roles = ["reader", "writer"] },
    { accounts = ["${local.later}sa-3"], roles = ["reader"] },
  ]

  expected = merge(flatten([for g, grant in local.input : [for a, account in grant.accounts : {
    for r in grant.roles : "${g}/${a}/${r}" => { account = account, role = r }
  }]])...)

  rows   = provider::helpers::unnest(local.input, ["{g, _}.accounts.{a, account}", "{g, _}.roles.{role}"], "{g}/{a}/{role}")
  actual = { for k, r in local.rows : k => { account = r.account, role = r.role } }
}
