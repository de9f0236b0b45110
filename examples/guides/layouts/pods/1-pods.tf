resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/16", "100.64.0.0/16"]
  subnets = {
    nodes    = { prefix_length = 22 }
    pods     = { prefix_length = 17, within = "100.64.0.0/16" }
    services = { prefix_length = 20, within = "100.64.0.0/16" }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}
# cidrs = { nodes = "10.0.0.0/22", pods = "100.64.0.0/17", services = "100.64.128.0/20" }
