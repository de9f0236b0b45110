locals {
  rows = provider::helpers::unnest({ web = [80, 8443], db = [5432] }, "{tier}.{port}", "{tier}:{port}")

  # Filters have no > operator.
  high_ports = { for key, row in local.rows : key => row if row.port > 1024 }

  # The "..." groups the values that have the same key.
  ports_by_tier = { for row in local.high_ports : row.tier => row.port... }
}

output "ports_by_tier" {
  value = local.ports_by_tier
}

# ports_by_tier = { db = [5432], web = [8443] }
