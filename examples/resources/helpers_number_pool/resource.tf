locals {
  rules = [
    { name = "allow-ssh", port = "22", access = "Allow" },
    { name = "allow-web", port = "443", access = "Allow" },
    { name = "deny-all", port = "*", access = "Deny" },
  ]
}

resource "helpers_number_pool" "priority" {
  ordered_keys = local.rules[*].name
  min          = 100
  max          = 4096
  pinned       = { deny-all = 4096 }
}

output "priorities" {
  value = helpers_number_pool.priority.result
}
# priorities = { allow-ssh = 110, allow-web = 120, deny-all = 4096 }
