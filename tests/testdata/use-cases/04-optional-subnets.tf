# Allocate three differently sized subnets from one CIDR block and create only the enabled ones without moving the others.
locals {
  input = {
    cidr = "10.8.2.0/24"
    subnets = [
      { name = "core", newbits = 1, enabled = true },
      { name = "dmz", newbits = 2, enabled = false },
      { name = "lake", newbits = 2, enabled = true },
    ]
  }

  expected = { for i, s in local.input.subnets : s.name => cidrsubnets(local.input.cidr, local.input.subnets[*].newbits...)[i] if s.enabled }

  rows   = provider::helpers::enabled_subnets(local.input.cidr, local.input.subnets)
  actual = { for k, r in local.rows : k => r.cidr }
}
