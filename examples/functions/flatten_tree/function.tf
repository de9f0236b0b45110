locals {
  # Each key of a nested map is a node.
  settings = provider::helpers::flatten_tree({ logging = { days = 90 }, version = "3" }, { key_prefix = "/app/" })

  # Each node is an object that contains its children.
  units = provider::helpers::flatten_tree(
    [{ name = "prod", owner = "ops", units = [{ name = "eu" }] }],
    { children_attribute = "units" },
  )

  # Each node names its parent.
  teams = provider::helpers::flatten_tree({ tech = {}, dns = { parent = "tech" } }, { parent_attribute = "parent" })
}

output "nodes" {
  value = merge(local.settings, local.units, local.teams)
}

# nodes = {
#   "/app/logging"      = { name = "logging", parent = null, depth = 1, leaf = false, value = null }
#   "/app/logging/days" = { name = "days", parent = "/app/logging", depth = 2, leaf = true, value = 90 }
#   "/app/version"      = { name = "version", parent = null, depth = 1, leaf = true, value = "3" }
#   "prod"              = { name = "prod", parent = null, depth = 1, leaf = false, value = { name = "prod", owner = "ops" } }
#   "prod/eu"           = { name = "eu", parent = "prod", depth = 2, leaf = true, value = { name = "eu" } }
#   "tech"              = { name = "tech", parent = null, depth = 1, leaf = false, value = {} }
#   "dns"               = { name = "dns", parent = "tech", depth = 2, leaf = true, value = { parent = "tech" } }
# }
