resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.1.0.0/16"]
  cloud      = "aws"
  subnets = {
    web  = { min_hosts = 200, zones = ["eu-west-1a", "eu-west-1b"] }
    db   = { prefix_length = 26 }
    jobs = { prefix_length = 24, enabled = false } # holds 10.1.0.0/24
  }
}

# A placeholder for aws_subnet.
resource "terraform_data" "subnet" {
  for_each = helpers_subnet_layout.this.result
  input    = { cidr_block = each.value.cidr, availability_zone = each.value.zone }
}

output "cidrs" {
  value = { for key, subnet in helpers_subnet_layout.this.result : key => subnet.cidr }
}

# cidrs = { "web/eu-west-1a" = "10.1.1.0/24", "web/eu-west-1b" = "10.1.2.0/24", "db" = "10.1.3.0/26" }
