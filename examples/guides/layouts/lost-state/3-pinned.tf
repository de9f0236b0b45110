resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets = {
    app = { prefix_length = 26 }
    web = { prefix_length = 26 }
  }
  pinned = { app = "10.0.0.64/26", web = "10.0.0.0/26" } # from: terraform output pinned
}

locals {
  subnets = helpers_subnet_layout.this.result
}

output "pinned" {
  value = { for key, subnet in local.subnets : key => subnet.cidr }
}
# pinned = { app = "10.0.0.64/26", web = "10.0.0.0/26" }
