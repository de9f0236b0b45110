resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets    = { web = { prefix_length = 27, zones = ["a", "b", "c"] } }
  pinned     = { "web/a" = "10.0.0.32/27", "web/b" = "10.0.0.192/27" }
  reserved   = ["10.0.0.0/28"] # used by another team
}

locals {
  subnets = helpers_subnet_layout.this.result
}

# cidrs = { "web/a" = "10.0.0.32/27", "web/b" = "10.0.0.192/27", "web/c" = "10.0.0.64/27" }
