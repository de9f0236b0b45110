# Rows that share a type only at apply stay in the container that the plan had.
resource "terraform_data" "j" {
  input = jsonencode("late")
}

resource "terraform_data" "whole" {
  input = local.results
}

locals {
  untyped = jsondecode(terraform_data.j.output)
  results = {
    object = provider::helpers::unnest({ a = "now", b = local.untyped }, "{k, v}", "{k}")
    nested = provider::helpers::unnest([{ k = "a", v = "now" }, { k = "b", v = local.untyped }], "{e}", "{e.k}")
    typed  = provider::helpers::unnest(tomap({ a = "now", b = terraform_data.j.id }), "{k, v}", "{k}")
    tree   = provider::helpers::flatten_tree({ a = "now", b = true ? null : local.untyped })
  }
  actual   = { for k, rows in local.results : k => keys(rows) }
  expected = { for k in keys(local.results) : k => ["a", "b"] }
}
