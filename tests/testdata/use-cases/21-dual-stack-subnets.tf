# Give every tier and zone an IPv4 and an IPv6 CIDR block when the IPv6 block is assigned during apply.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = {
    v4      = "10.6.0.0/16"
    v6      = "${local.later}2001:db8:0:100::/56"
    zones   = ["north-1a", "north-1b"]
    offsets = { open = 0, closed = 16 }
  }

  expected = merge([for t, first in local.input.offsets : { for i, z in local.input.zones : "${t}/${z}" => {
    zone = z, v4 = cidrsubnet(local.input.v4, 8, first + i), v6 = cidrsubnet(local.input.v6, 8, first + i)
  } }]...)

  rows   = provider::helpers::unnest(local.input, ["offsets.{tier, first}", "zones.{i, zone}"], "{tier}/{zone}")
  actual = { for k, r in local.rows : k => { zone = r.zone, v4 = cidrsubnet(local.input.v4, 8, r.first + r.i), v6 = cidrsubnet(local.input.v6, 8, r.first + r.i) } }
}
