resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.1.2.0/24"]
  subnets    = var.subnets
  pinned     = { ena = "10.1.2.0/25", bdl = "10.1.2.128/26" }
}

resource "terraform_data" "subnet" {
  for_each = helpers_subnet_layout.this.result
  input    = { name = each.value.name, cidr = each.value.cidr }
}

moved {
  from = terraform_data.subnet[0]
  to   = terraform_data.subnet["ena"]
}

moved {
  from = terraform_data.subnet[1]
  to   = terraform_data.subnet["bdl"]
}
