data "helpers_enabled_subnets" "example" {
  base_cidr = "10.1.2.0/24"
  cloud     = "azure"
  subnets = [
    { name = "dmz", newbits = 1, enabled = false },
    { name = "app", newbits = 2 },
  ]
}

locals {
  subnets = data.helpers_enabled_subnets.example.result
}

output "subnets" {
  value = local.subnets
}

data "helpers_flatten_tags" "example" {
  tags         = { web = { team = "edge" } }
  default_tags = { env = "prod" }
}

locals {
  tags = data.helpers_flatten_tags.example.result
}

output "values" {
  value = { for key, tag in local.tags : key => nonsensitive(tag.tag_value) }
}

data "helpers_nic_asg_pairs" "example" {
  virtual_machines = {
    app1 = { networks = { nic1 = { asg_ids = ["/groups/app"] } } }
  }
}

locals {
  pairs = data.helpers_nic_asg_pairs.example.result
}

output "pairs" {
  value = local.pairs
}
