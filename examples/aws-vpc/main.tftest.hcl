mock_provider "aws" {
  mock_resource "aws_vpc" {
    defaults = { ipv6_cidr_block = "2001:db8:0:100::/56" }
  }
}

variables {
  zones = ["eu-west-1a", "eu-west-1b", "eu-west-1c"]
}

run "keys_are_known_before_the_vpc_exists" {
  command = plan
  assert {
    condition     = length(helpers_subnet_layout.ipv6.result) == 9 && length(aws_subnet.this) == 9
    error_message = "There should be a subnet for each tier and zone."
  }
}

run "three_tiers_in_three_zones" {
  assert {
    condition     = aws_subnet.this["private/eu-west-1c"].cidr_block == "10.0.32.0/20" && aws_subnet.this["public/eu-west-1a"].cidr_block == "10.0.48.0/24"
    error_message = "The largest subnets should come first."
  }
  assert {
    condition     = aws_subnet.this["database/eu-west-1b"].ipv6_cidr_block == "2001:db8:0:101::/64"
    error_message = "Each subnet should have its own /64."
  }
}

run "a_fourth_zone_moves_nothing" {
  variables {
    zones = ["eu-west-1a", "eu-west-1b", "eu-west-1c", "eu-west-1d"]
  }
  assert {
    condition     = aws_subnet.this["private/eu-west-1d"].cidr_block == "10.0.64.0/20" && aws_subnet.this["public/eu-west-1a"].cidr_block == "10.0.48.0/24"
    error_message = "The new zone should take free space, and the others stay."
  }
}
