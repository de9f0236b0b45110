locals {
  rules      = [{ name = "ssh" }, { name = "https" }]
  priorities = helpers_number_pool.priority.result
}

resource "helpers_number_pool" "priority" {
  ordered_keys = local.rules[*].name
  min          = 100
  max          = 4096
  pinned       = { https = 120 }
}

moved {
  from = terraform_data.rule["web"]
  to   = terraform_data.rule["https"]
}
# priorities = { ssh = 110, https = 120 }
