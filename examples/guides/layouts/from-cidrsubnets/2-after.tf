resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets    = { web = { newbits = 4 }, app = { newbits = 2 } }
  pinned     = zipmap(["web", "app"], cidrsubnets("10.0.0.0/24", 4, 2))
}

locals {
  subnets = helpers_subnet_layout.this.result
}

# cidrs = { web = "10.0.0.0/28", app = "10.0.0.64/26" }
