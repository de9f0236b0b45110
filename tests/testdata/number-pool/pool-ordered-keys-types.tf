# The plan must return each type of ordered_keys exactly as it was configured.
# Steps: 2
variable "null_list" {
  type    = list(string)
  default = null
}
resource "helpers_number_pool" "typed_null" {
  ordered_keys   = var.null_list
  unordered_keys = toset(["b", "a"])
  min            = var.step
  max            = 9
  pinned         = { a = 3 }
  reserved       = [0, 1]
}
resource "helpers_number_pool" "list" {
  ordered_keys = tolist(["b", "a"])
  min          = var.step
  max          = 99
}
resource "helpers_number_pool" "mixed_tuple" {
  ordered_keys = [443, "a"]
  min          = "-9007199254740992"
  max          = 9007199254740992
  step         = 1
}
resource "helpers_number_pool" "empty_tuple" {
  ordered_keys = []
  min          = var.step
  max          = 9
}
resource "helpers_number_pool" "empty_list" {
  ordered_keys = tolist([])
  min          = var.step
  max          = 9
}

locals {
  actual = {
    typed_null  = helpers_number_pool.typed_null.result
    list        = helpers_number_pool.list.result
    mixed_tuple = helpers_number_pool.mixed_tuple.result
    empty       = merge(helpers_number_pool.empty_tuple.result, helpers_number_pool.empty_list.result)
  }
  expected = {
    typed_null  = { a = 3, b = 2 }
    list        = { b = 10, a = 20 }
    mixed_tuple = { 443 = -9007199254740992, a = -9007199254740991 }
    empty       = {}
  }
}
