# A data source takes null, strings for bools, and numbers as its function does.
data "helpers_flatten_tags" "none" {
  tags = null
}

data "helpers_flatten_tags" "off" {
  tags    = { g = { t = 1 } }
  enabled = "FALSE"
}

data "helpers_flatten_tags" "numbers" {
  tags = { g = { big = 18446744073709551616, half = 0.5 } }
}

locals {
  actual   = { for k, r in merge(data.helpers_flatten_tags.none.result, data.helpers_flatten_tags.off.result, data.helpers_flatten_tags.numbers.result) : k => r.tag_value }
  expected = { g-big = "18446744073709551616", g-half = "0.5" }
}
