locals {
  subnets = provider::helpers::enabled_subnets("10.1.0.0/16", [
    { name = "app", prefix_length = 24, zones = ["a", "b"], zone_slots = 3 },
    { name = "dmz", newbits = 8, enabled = false },
    { name = "db", min_hosts = 100 },
    { name = "vpn", cidr = "10.1.255.0/27" },
  ], { cloud = "aws" })
}

output "subnets" {
  value = { for key, subnet in local.subnets : key => [subnet.cidr, subnet.usable_hosts] }
}

# subnets = {
#   "app/a" = ["10.1.0.0/24", 251]
#   "app/b" = ["10.1.1.0/24", 251]
#   "db"    = ["10.1.4.0/25", 123]
#   "vpn"   = ["10.1.255.0/27", 27]
# }
