# Create one rule per group, port and CIDR block when the port map may be null.
locals {
  input = {
    web  = { inbound = { "443" = ["0.0.0.0/0"], "22" = ["10.0.0.0/8", "192.0.2.0/24"] } }
    jump = { inbound = { "22" = ["10.0.0.0/8"] } }
    jobs = { inbound = null }
  }

  expected = merge(flatten([for g, v in local.input : [for p, ranges in v.inbound : {
    for c in ranges : "${g}-${p}-${c}" => { group = g, port = tonumber(p), cidr = c }
  }] if v.inbound != null])...)

  rows   = provider::helpers::unnest(local.input, "{group}.inbound.{port}.{cidr}", "{group}-{port}-{cidr}")
  actual = { for k, r in local.rows : k => { group = r.group, port = tonumber(r.port), cidr = r.cidr } }
}
