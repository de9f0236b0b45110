# Create each interface of each server when both levels are lists of named objects.
locals {
  input = [
    { name = "gw", ports = [{ name = "eth0", subnet = "outer" }, { name = "eth1", subnet = "inner" }] },
    { name = "db", ports = [{ name = "eth0", subnet = "inner" }] },
  ]

  expected = merge([for s in local.input : { for p in s.ports : "${s.name}/${p.name}" => merge(p, { server = s.name }) }]...)

  rows   = provider::helpers::unnest(local.input, "{server}.ports.{port}", "{server.name}/{port.name}")
  actual = { for k, r in local.rows : k => merge(r.port, { server = r.server.name }) }
}
