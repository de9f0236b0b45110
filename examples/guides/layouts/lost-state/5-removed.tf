# After: terraform state rm helpers_subnet_layout.this
resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    app = { prefix_length = 26 }
    web = { prefix_length = 26 }
  }
  pinned = { app = "10.0.0.64/26", web = "10.0.0.0/26" }
}

locals {
  subnets = helpers_subnet_layout.this.result
}
# cidrs = { app = "10.0.0.64/26", web = "10.0.0.0/26" }
