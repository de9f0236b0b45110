locals {
  input = { Web = { count = 2 }, DB = { count = 0 } }
  rows  = provider::helpers::unnest(local.input, ["{name, pool}", "range(pool.count).{n}"], "{lower(name)}-{n + 1}")
}

output "keys" {
  value = keys(local.rows)
}

# keys = ["web-1", "web-2"]
