resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24", "10.0.8.0/24"]
  subnets = {
    app  = { prefix_length = 25 }
    web  = { prefix_length = 26 }
    jobs = { prefix_length = 25 }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}

# cidrs = { app = "10.0.0.0/25", web = "10.0.0.128/26", jobs = "10.0.8.0/25" }
