# Deploy once for every combination of stage, region and layer.
locals {
  input = { stages = ["live", "test"], regions = ["north-1", "south-2"], layers = ["edge", "store"] }

  expected = { for c in setproduct(local.input.stages, local.input.regions, local.input.layers) : join("/", c) => zipmap(["stage", "region", "layer"], c) }

  rows   = provider::helpers::unnest(local.input, ["stages.{stage}", "regions.{region}", "layers.{layer}"], "{stage}/{region}/{layer}")
  actual = { for k, r in local.rows : k => r }
}
