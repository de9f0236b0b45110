locals {
  input = {
    logs  = { rules = { expire = { days = 30 }, keep = {} } }
    media = { rules = null }
    tmp   = {}
  }
  rows = provider::helpers::unnest(local.input, "{bucket}.rules?.{name, rule}", "{bucket}-{name}")
}

output "rows" {
  value = local.rows
}

# rows = {
#   "logs-expire" = { bucket = "logs", name = "expire", rule = { days = 30 } }
#   "logs-keep"   = { bucket = "logs", name = "keep", rule = {} }
# }
