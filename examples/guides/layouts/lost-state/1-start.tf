resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    web = { prefix_length = 26 }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}

# cidrs = { web = "10.0.0.0/26" }
