resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    app  = { prefix_length = 25 }
    web  = { prefix_length = 26 }
    jobs = { prefix_length = 25 }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}

# Error: needs a /25, but the largest free CIDR block is 10.0.0.192/26
