locals {
  input = {
    app1 = { networks = { nic1 = { subnet = "front" }, nic2 = { subnet = "back" } } }
  }
  rows = provider::helpers::unnest(local.input, "{vm}.networks.{name, nic}", "{vm}-{name}")
}

output "rows" {
  value = local.rows
}

# rows = {
#   "app1-nic1" = { vm = "app1", name = "nic1", nic = { subnet = "front" } }
#   "app1-nic2" = { vm = "app1", name = "nic2", nic = { subnet = "back" } }
# }
