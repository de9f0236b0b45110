# A placeholder for aws_vpc, whose IPv6 CIDR block is unknown until apply.
resource "terraform_data" "vpc" {
  input = { ipv6_cidr_block = "2001:db8:0:100::/56" }
}

locals {
  prefix_lengths = { app = 22, db = 24 }
}

resource "helpers_subnet_layout" "ipv4" {
  base_cidrs = ["10.0.0.0/16"]
  subnets    = { for name, length in local.prefix_lengths : name => { prefix_length = length } }
}

resource "helpers_subnet_layout" "ipv6" {
  base_cidrs = [terraform_data.vpc.output.ipv6_cidr_block]
  network_id = terraform_data.vpc.id
  subnets    = { for name in keys(local.prefix_lengths) : name => { prefix_length = 64 } }
}

locals {
  subnets = helpers_subnet_layout.ipv4.result
}

output "pairs" {
  value = { for key, subnet in local.subnets : key => [subnet.cidr, helpers_subnet_layout.ipv6.result[key].cidr] }
}
# pairs = { app = ["10.0.0.0/22", "2001:db8:0:100::/64"], db = ["10.0.4.0/24", "2001:db8:0:101::/64"] }
