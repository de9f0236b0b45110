# Give each network one subnet per zone, keyed by zone name but numbered by the zone's index.
locals {
  input = {
    shop = { range = "10.4.0.0/16", zones = ["north-1a", "north-1b"] }
    lab  = { range = "10.5.0.0/16", zones = ["north-1c"] }
  }

  expected = merge([for n, net in local.input : { for i, z in net.zones : "${n}-${z}" => { network = n, zone = z, cidr = cidrsubnet(net.range, 8, i) } }]...)

  rows   = provider::helpers::unnest(local.input, "{network, net}.zones.{i, zone}", "{network}-{zone}")
  actual = { for k, r in local.rows : k => { network = r.network, zone = r.zone, cidr = cidrsubnet(r.net.range, 8, r.i) } }
}
