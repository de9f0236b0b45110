resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    app  = { prefix_length = 26 }
    edge = { prefix_length = 26 }
  }
  pinned = { edge = "10.0.0.64/26" } # the range that web had
}

locals {
  subnets = helpers_subnet_layout.this.result
}

moved {
  from = terraform_data.subnet["web"]
  to   = terraform_data.subnet["edge"]
}

resource "terraform_data" "subnet" {
  for_each         = local.subnets
  triggers_replace = each.value.cidr
}

output "ranges" {
  value = { for key, subnet in local.subnets : key => subnet.cidr }
}
