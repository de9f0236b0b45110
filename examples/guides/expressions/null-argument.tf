locals {
  rules = [{ host = "db", port = 5432 }, { host = "gateway" }]
  rows  = provider::helpers::unnest(local.rules, "{rule}", "{join(':', [rule.host, coalesce(rule.port?, '')])}")
}

output "keys" {
  value = keys(local.rows)
}

# keys = ["db:5432", "gateway:"]
