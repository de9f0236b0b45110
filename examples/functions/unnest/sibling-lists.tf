locals {
  input = {
    web = { ports = [80, 443], peers = ["lb"] }
    db  = { ports = [5432], peers = ["web"] }
  }
  rows = provider::helpers::unnest(local.input, ["{tier}.ports.{port}", "{tier}.peers.{peer}"], "{tier}-{port}-{peer}")
}

output "rows" {
  value = local.rows
}

# rows = {
#   "db-5432-web" = { tier = "db", port = 5432, peer = "web" }
#   "web-443-lb"  = { tier = "web", port = 443, peer = "lb" }
#   "web-80-lb"   = { tier = "web", port = 80, peer = "lb" }
# }
