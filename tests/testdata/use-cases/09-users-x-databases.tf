# Grant every admin access to every database in a separate map.
locals {
  input = {
    admins    = ["user.a", "user-b"]
    databases = { raw = "lake_raw", gold = "lake_gold" }
  }

  expected = merge([for u in local.input.admins : { for d, name in local.input.databases : "${u}-${d}" => { user = u, database = name } }]...)

  rows   = provider::helpers::unnest(local.input, ["admins.{user}", "databases.{db, database}"], "{user}-{db}")
  actual = { for k, r in local.rows : k => { user = r.user, database = r.database } }
}
