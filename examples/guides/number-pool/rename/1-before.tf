locals {
  rules      = [{ name = "ssh" }, { name = "web" }]
  priorities = helpers_number_pool.priority.result
}

resource "helpers_number_pool" "priority" {
  ordered_keys = local.rules[*].name
  min          = 100
  max          = 4096
}
# priorities = { ssh = 110, web = 120 }
