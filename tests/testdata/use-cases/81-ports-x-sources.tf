# Open every port of a tier to every source of the same tier.
locals {
  input = { edge = { ports = [80, 443], peers = ["0.0.0.0/0"] }, app = { ports = [8080], peers = ["edge", "jobs"] } }

  expected = merge(flatten([for t, v in local.input : [for p in v.ports : {
    for s in v.peers : replace("${t}-${p}-from-${s}", "/", "_") => { tier = t, port = p, source = s }
  }]])...)

  rows   = provider::helpers::unnest(local.input, ["{tier}.ports.{port}", "{tier}.peers.{source}"], "{tier}-{port}-from-{replace(source, '/', '_')}")
  actual = local.rows
}
