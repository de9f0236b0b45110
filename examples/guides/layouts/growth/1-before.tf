resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/16"]
  cloud      = "gcp"
  subnets = {
    batch = { prefix_length = 24 }
    nodes = { prefix_length = 24, within = "10.0.16.0/20" }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}
# cidrs = { batch = "10.0.0.0/24", nodes = "10.0.16.0/24" }
