# Produce one entry for each child named in a map of lists.
locals {
  input = { north = ["oak", "elm"], south = ["oak"], west = [] }

  expected = { for pair in concat([for p, kids in local.input : [for c in kids : [p, c]]]...) : join("/", pair) => pair[1] }

  rows   = provider::helpers::unnest(local.input, "{parent}.{child}", "{parent}/{child}")
  actual = { for k, r in local.rows : k => r.child }
}
