locals {
  rules      = [{ name = "ssh" }, { name = "web" }]
  priorities = helpers_number_pool.priority.result
}

resource "helpers_number_pool" "priority" {
  ordered_keys = local.rules[*].name
  min          = 100
  max          = 4096
  pinned       = { for index, rule in local.rules : rule.name => 100 + 10 * index }
}
# priorities = { ssh = 100, web = 110 }
