locals {
  entries = [{ name = "web", newbits = 4 }, { name = "dmz", newbits = 2, enabled = false }, { name = "app", newbits = 2 }]
  subnets = provider::helpers::enabled_subnets("10.0.0.0/24", local.entries)
}

# cidrs = { web = "10.0.0.0/28", app = "10.0.0.128/26" }
