locals {
  records = [{ name = "WWW", type = "A", set = "blue" }, { name = "mail", type = "MX" }]
  rows    = provider::helpers::unnest(local.records, "{record}", "{lower(record.name)}/{record.type}/{record.set?}")
}

output "keys" {
  value = keys(local.rows)
}

# keys = ["mail/MX/", "www/A/blue"]
