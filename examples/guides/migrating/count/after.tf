locals {
  rules = provider::helpers::unnest(var.services, "{service}.ports.{port}", "{service.name}-{port}")
}

resource "terraform_data" "rule" {
  for_each         = local.rules
  triggers_replace = [each.value.service.name, each.value.port]
}

moved {
  from = terraform_data.rule[0]
  to   = terraform_data.rule["web-80"]
}

moved {
  from = terraform_data.rule[1]
  to   = terraform_data.rule["web-443"]
}

moved {
  from = terraform_data.rule[2]
  to   = terraform_data.rule["db-5432"]
}
