# Error: There is no room for "vpn" between "ssh" \(110\) and "web" \(111\)
# Error: "web" = 130
locals {
  rules      = [{ name = "ssh" }, { name = "vpn" }, { name = "web" }]
  priorities = helpers_number_pool.priority.result
}

resource "helpers_number_pool" "priority" {
  ordered_keys = local.rules[*].name
  min          = 100
  max          = 4096
}
