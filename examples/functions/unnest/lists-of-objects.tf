locals {
  input = [
    { host = "gw", size = "small", ports = [22, 443] },
    { host = "db", size = "large", ports = [22] },
  ]
  rows = provider::helpers::unnest(local.input, "{server}.ports.{port}", "{server.host}:{port}")
}

output "rows" {
  value = local.rows
}

# rows = {
#   "db:22"  = { server = { host = "db", size = "large" }, port = 22 }
#   "gw:22"  = { server = { host = "gw", size = "small" }, port = 22 }
#   "gw:443" = { server = { host = "gw", size = "small" }, port = 443 }
# }
