resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    api = { prefix_length = 27 }
    app = { prefix_length = 26 }
    db  = { prefix_length = 27 }
    web = { prefix_length = 27 }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}

# cidrs = { api = "10.0.0.128/27", app = "10.0.0.0/26", db = "10.0.0.64/27", web = "10.0.0.96/27" }
