locals {
  rules = flatten([
    for service in var.services : [for port in service.ports : { name = service.name, port = port }]
  ])
}

resource "terraform_data" "rule" {
  count            = length(local.rules)
  triggers_replace = [local.rules[count.index].name, local.rules[count.index].port]
}
