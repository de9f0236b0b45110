locals {
  input = {
    projects = { shop = { viewer = ["user-a"], editor = ["user-b"] }, lab = { viewer = null } }
    actions  = { viewer = ["get"], editor = ["get", "put"] }
  }
  rows = provider::helpers::unnest(
    local.input,
    ["projects.{project}.{role}.{user}", "actions[role].{action}"],
    "{project}/{user}/{action}",
  )
}

output "rows" {
  value = local.rows
}

# rows = {
#   "shop/user-a/get" = { project = "shop", role = "viewer", user = "user-a", action = "get" }
#   "shop/user-b/get" = { project = "shop", role = "editor", user = "user-b", action = "get" }
#   "shop/user-b/put" = { project = "shop", role = "editor", user = "user-b", action = "put" }
# }
