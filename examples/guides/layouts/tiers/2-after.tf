resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/16"]
  subnets = {
    private = { prefix_length = 20, zones = ["a", "b"], within = "10.0.0.0/18" }
    public  = { prefix_length = 24, zones = ["a", "b"], within = "10.0.64.0/22" }
    vpn     = { prefix_length = 24 }
  }
}

locals {
  subnets = helpers_subnet_layout.this.result
}
# cidrs = {
#   "private/a" = "10.0.0.0/20", "private/b" = "10.0.16.0/20"
#   "public/a"  = "10.0.64.0/24", "public/b" = "10.0.65.0/24"
#   "vpn"       = "10.0.68.0/24"
# }
