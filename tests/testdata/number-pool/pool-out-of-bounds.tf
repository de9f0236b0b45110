# Steps: 2
# Warning: "a": 1 becomes 3
resource "helpers_number_pool" "this" {
  unordered_keys = ["a", "b"]
  min            = 1 + var.step
  max            = 9
}

locals {
  actual   = helpers_number_pool.this.result
  expected = [{ a = 1, b = 2 }, { a = 3, b = 2 }][var.step]
}
