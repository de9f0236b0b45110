locals {
  input = {
    site = { note = "public", readers = { all = { ttl = 60 } }, writers = { ci = { ttl = 5 } } }
  }
  rows = provider::helpers::unnest(local.input, "{bucket}.{access}.{who, grant}", "{bucket}-{access}-{who}", {
    where = { access = ["readers", "writers"] }
  })
}

output "rows" {
  value = local.rows
}

# rows = {
#   "site-readers-all" = { bucket = "site", access = "readers", who = "all", grant = { ttl = 60 } }
#   "site-writers-ci"  = { bucket = "site", access = "writers", who = "ci", grant = { ttl = 5 } }
# }
