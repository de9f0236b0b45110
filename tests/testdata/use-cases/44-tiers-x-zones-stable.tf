# Allocate a subnet per tier and zone from a pool-assigned CIDR block so that adding a zone moves nothing.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = {
    cidr    = "${local.later}10.30.0.0/20"
    zones   = ["north-1a", "north-1b"]
    slots   = 4
    subnets = [{ name = "app", newbits = 4 }, { name = "transit", newbits = 8 }]
  }
  blocks = cidrsubnets(local.input.cidr, flatten([for s in local.input.subnets : [for n in range(local.input.slots) : s.newbits]])...)

  expected = merge([for t, s in local.input.subnets : { for i, z in local.input.zones : "${s.name}/${z}" => local.blocks[t * local.input.slots + i] }]...)

  zoned = [for s in local.input.subnets : merge(s, { zones = local.input.zones, zone_slots = local.input.slots })]

  rows   = provider::helpers::enabled_subnets(local.input.cidr, local.zoned)
  actual = { for k, r in local.rows : k => r.cidr }
}
