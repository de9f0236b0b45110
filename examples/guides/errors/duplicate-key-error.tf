locals {
  tags = provider::helpers::flatten_tags({ a = { b-c = 1 }, a-b = { c = 2 } })
}

# Error: Two rows have the key "a-b-c"
