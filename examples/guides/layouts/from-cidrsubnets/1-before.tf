locals {
  cidrs   = cidrsubnets("10.0.0.0/24", 4, 2)
  subnets = { web = { cidr = local.cidrs[0] }, app = { cidr = local.cidrs[1] } }
}

# cidrs = { web = "10.0.0.0/28", app = "10.0.0.64/26" }
