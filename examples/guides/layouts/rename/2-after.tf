resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    app  = { prefix_length = 26 }
    edge = { prefix_length = 26, renamed_from = "web" }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}

moved {
  from = terraform_data.subnet["web"]
  to   = terraform_data.subnet["edge"]
}

# cidrs = { app = "10.0.0.0/26", edge = "10.0.0.64/26" }
