# Create a node pool for every machine size in every zone.
locals {
  input = { sizes = ["m-small", "m-large"], zones = ["x", "y", "z"] }

  expected = { for c in setproduct(local.input.sizes, local.input.zones) : join("-", c) => { size = c[0], zone = c[1] } }

  rows   = provider::helpers::unnest(local.input, ["sizes.{size}", "zones.{zone}"], "{size}-{zone}")
  actual = { for k, r in local.rows : k => r }
}
