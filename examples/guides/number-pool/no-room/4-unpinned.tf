locals {
  rules      = [{ name = "ssh" }, { name = "vpn" }, { name = "web" }]
  priorities = helpers_number_pool.priority.result
}

resource "helpers_number_pool" "priority" {
  ordered_keys = local.rules[*].name
  min          = 100
  max          = 4096
}
# priorities = { ssh = 110, vpn = 120, web = 130 }
