locals {
  rules = [
    { name = "web", ports = [443, 80] },
    { name = "admin", ports = [22] },
  ]

  # Keys sort as strings, so "10" would precede "2" without the zeros.
  rows_by_index = provider::helpers::unnest(
    local.rules,
    "{i, rule}.ports.{j, port}",
    "{format('%04d-%04d', i, j)}",
  )
  rows_in_order = values(local.rows_by_index)

  # For for_each, key the rows by name, and keep the order as an attribute.
  priorities = { for index, row in local.rows_in_order : "${row.rule.name}/${row.port}" => index + 1 }
}

output "priorities" {
  value = local.priorities
}

# priorities = { "web/443" = 1, "web/80" = 2, "admin/22" = 3 }
