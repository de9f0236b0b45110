# Unknown parts stay in place, the keys stay known, and each result is consistent between plan and apply.
resource "terraform_data" "source" {
  input = { text = "size: 3", id = "7", nothing = null }
}

locals {
  unknown = terraform_data.source.output
  sized   = "object({ size = optional(number, 1) })"

  actual = {
    texts   = provider::helpers::decode_yaml({ a = local.unknown.text, b = "{}" }, local.sized)
    merged  = provider::helpers::decode_yaml({ a = local.unknown.text, b = "{}" }, local.sized, { merge = true })
    values  = provider::helpers::strict_convert({ a = { size = local.unknown.id }, b = { size = local.unknown.nothing } }, "map(${local.sized})")
    untyped = provider::helpers::strict_convert({ a = [local.unknown.id, 1], b = local.unknown.id }, "map(list(any))")
    null    = provider::helpers::decode_json("{}", "object({ a = optional(map(any)), b = optional(any) })")
  }

  expected = {
    texts   = { a = { size = 3 }, b = { size = 1 } }
    merged  = { size = 3 }
    values  = { a = { size = 7 }, b = { size = 1 } }
    untyped = { a = ["7", 1], b = ["7"] }
    null    = { a = null, b = null }
  }
}

resource "terraform_data" "whole" {
  input = local.actual
}

resource "terraform_data" "each" {
  for_each = merge(local.actual.texts, local.actual.values)
  input    = each.value.size
}
