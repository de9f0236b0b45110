# Give each tier four equal slots and fill one per zone.
locals {
  input = {
    cidr    = "10.50.0.0/16"
    zones   = ["north-1a", "north-1b", "north-1c"]
    slots   = 4
    subnets = [{ name = "closed", newbits = 8 }, { name = "open", newbits = 8 }, { name = "data", newbits = 8 }]
  }

  expected = merge([for t, s in local.input.subnets : {
    for i, z in local.input.zones : "${s.name}/${z}" => cidrsubnet(local.input.cidr, s.newbits, t * local.input.slots + i)
  }]...)

  zoned = [for s in local.input.subnets : merge(s, { zones = local.input.zones, zone_slots = local.input.slots })]

  rows   = provider::helpers::enabled_subnets(local.input.cidr, local.zoned)
  actual = { for k, r in local.rows : k => r.cidr }
}
