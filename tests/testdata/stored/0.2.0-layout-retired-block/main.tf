resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    api = { prefix_length = 27 }
    app = { prefix_length = 26 }
    web = { prefix_length = 27 }
  }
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
