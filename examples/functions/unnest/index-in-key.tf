locals {
  input = { tls = ["cert-a", "cert-b"] }
  rows  = provider::helpers::unnest(local.input, "{listener}.{i, cert}", "{listener}/{i}")
}

output "rows" {
  value = local.rows
}

# rows = {
#   "tls/0" = { listener = "tls", i = 0, cert = "cert-a" }
#   "tls/1" = { listener = "tls", i = 1, cert = "cert-b" }
# }
