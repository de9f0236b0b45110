# Add a route to each route table of each attachment, keyed by the table alone.
locals {
  input = { shop = { destination = "10.0.0.0/8", tables = ["rt-1", "rt-2"] }, lab = { note = "no tables" } }

  expected = { for r in flatten([for a in values(local.input) : [for t in try(a.tables, []) : { table = t, destination = a.destination }]]) : r.table => r }

  rows   = provider::helpers::unnest(local.input, "{_, attachment}.tables?.{table}", "{table}")
  actual = { for k, r in local.rows : k => { table = r.table, destination = r.attachment.destination } }
}
