# An unknown that sorts first at apply does not contradict the row that the plan showed.
resource "terraform_data" "s" {
  input = "a"
}

resource "terraform_data" "whole" {
  input = local.actual
}

locals {
  actual   = provider::helpers::unnest(toset(["m", terraform_data.s.output]), "{x}", "k", { on_duplicate = "first" })
  expected = { k = { x = "a" } }
}
