# Grant each database role its catalogue privileges except ownership, dropping roles left with none.
locals {
  input = {
    databases  = { raw_data = { roles = ["read", "boss"] }, marts = { roles = ["read", "write"] } }
    privileges = { read = ["use"], write = ["use", "create", "own"], boss = ["own"] }
  }

  expected = { for g in flatten([for d, v in local.input.databases : [
    for r in v.roles : { database = d, role = r, privileges = [for p in local.input.privileges[r] : p if p != "own"] }
  ]]) : "${g.database}_${g.role}" => g if length(g.privileges) > 0 }

  rows   = provider::helpers::unnest(local.input, ["databases.{database}.roles.{role}", "privileges[role].{privilege}"], "{database}_{role}", { except = { privilege = "own" }, on_duplicate = "first" })
  actual = { for k, r in local.rows : k => { database = r.database, role = r.role, privileges = [for p in local.input.privileges[r.role] : p if p != "own"] } }
}
