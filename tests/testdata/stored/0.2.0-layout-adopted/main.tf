resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets    = { web = { prefix_length = 27, zones = ["a", "b", "c"] } }
  pinned     = { "web/a" = "10.0.0.32/27", "web/b" = "10.0.0.192/27" }
  reserved   = ["10.0.0.0/28"] # another team's
}

locals {
  subnets = helpers_subnet_layout.this.result
}

resource "terraform_data" "subnet" {
  for_each         = local.subnets
  triggers_replace = each.value.cidr
}

output "ranges" {
  value = { for key, subnet in local.subnets : key => subnet.cidr }
}
