variable "cidr" {
  description = "The VPC's IPv4 CIDR block, a /16."
  type        = string
  default     = "10.0.0.0/16"
}

variable "zones" {
  description = "The availability zones. Adding or removing one moves no other subnet."
  type        = set(string)
}

resource "aws_vpc" "this" {
  cidr_block                       = var.cidr
  assign_generated_ipv6_cidr_block = true
}

locals {
  hosts_by_tier = { private = 4000, public = 250, database = 100 }
}

resource "helpers_subnet_layout" "ipv4" {
  base_cidrs = [var.cidr]
  network_id = aws_vpc.this.id
  cloud      = "aws"
  subnets    = { for tier, hosts in local.hosts_by_tier : tier => { min_hosts = hosts, zones = var.zones } }
}

# AWS assigns this base during apply. The CIDR blocks are unknown until then, but the keys are known.
resource "helpers_subnet_layout" "ipv6" {
  base_cidrs = [aws_vpc.this.ipv6_cidr_block]
  network_id = aws_vpc.this.id # a new VPC has a new base
  cloud      = "aws"
  subnets    = { for tier in keys(local.hosts_by_tier) : tier => { prefix_length = 64, zones = var.zones } }
}

resource "aws_subnet" "this" {
  for_each          = helpers_subnet_layout.ipv4.result
  vpc_id            = aws_vpc.this.id
  availability_zone = each.value.zone
  cidr_block        = each.value.cidr
  ipv6_cidr_block   = helpers_subnet_layout.ipv6.result[each.key].cidr
  tags              = { Name = each.key, Tier = each.value.name }
}

output "subnet_ids" {
  description = "The subnets' IDs, by tier."
  value       = { for key, subnet in helpers_subnet_layout.ipv4.result : subnet.name => aws_subnet.this[key].id... }
}
