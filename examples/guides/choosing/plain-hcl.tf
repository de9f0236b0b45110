locals {
  servers = [{ host = "gw" }, { host = "db" }]
  by_host = { for server in local.servers : server.host => server }
}

output "keys" {
  value = keys(local.by_host)
}

# keys = ["db", "gw"]
