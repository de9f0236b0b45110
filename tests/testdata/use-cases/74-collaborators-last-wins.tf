# Merge per-permission user lists into one permission per user, where the later list wins.
locals {
  input = { admin = ["user-a"], push = ["user-b", "user-c"], pull = ["user-c"] }

  expected = merge([for p in ["admin", "push", "pull"] : { for u in local.input[p] : u => p }]...)

  rows   = provider::helpers::unnest({ order = ["admin", "push", "pull"], users = local.input }, ["order.{permission}", "users[permission].{user}"], "{user}", { on_duplicate = "last" })
  actual = { for k, r in local.rows : k => r.permission }
}
