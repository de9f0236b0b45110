locals {
  rules      = [{ name = "ssh" }, { name = "web" }]
  priorities = { for index, rule in local.rules : rule.name => 100 + 10 * index }
}
# priorities = { ssh = 100, web = 110 }
