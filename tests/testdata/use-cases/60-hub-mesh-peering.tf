# Peer every mesh-enabled hub with every other hub.
locals {
  input = { east = { mesh = true, id = "net-1" }, west = { mesh = true, id = "net-2" }, lab = { mesh = false, id = "net-3" } }

  expected = { for p in setproduct(keys(local.input), keys(local.input)) : join("-", p) => {
    from = local.input[p[0]].id, to = local.input[p[1]].id
  } if p[0] != p[1] && local.input[p[0]].mesh }

  rows   = provider::helpers::unnest(local.input, ["{a, from}", "{b, to}"], "{a}-{b}", { where = { "from.mesh" = true, "a != b" = true } })
  actual = { for k, r in local.rows : k => { from = r.from.id, to = r.to.id } }
}
