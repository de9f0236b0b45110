# The output of terraform_data is unknown during the first plan, and has no type if its input is unknown.
resource "terraform_data" "first" {
  input = { key = "b", keys = ["b", "a"], number = 20 }
}
resource "terraform_data" "untyped" {
  input = jsondecode(jsonencode(terraform_data.first.output))
}
resource "helpers_number_pool" "key" {
  ordered_keys = ["a", terraform_data.untyped.output.key, "${terraform_data.first.output.key}x"]
  min          = 1
  max          = 99
}
resource "helpers_number_pool" "list" {
  ordered_keys = terraform_data.untyped.output.keys
  min          = 1
  max          = 99
}
resource "helpers_number_pool" "bound" {
  ordered_keys = ["a", "b"]
  min          = terraform_data.first.output.number
  max          = 99
  pinned       = { b = 99 }
}
resource "terraform_data" "rule" {
  for_each = helpers_number_pool.bound.result
}
resource "terraform_data" "pin_is_known" {
  count = helpers_number_pool.bound.result.b == 99 ? 1 : 0
}

locals {
  actual   = { key = helpers_number_pool.key.result, list = helpers_number_pool.list.result, bound = helpers_number_pool.bound.result }
  expected = { key = { a = 10, b = 20, bx = 30 }, list = { b = 10, a = 20 }, bound = { a = 30, b = 99 } }
}
