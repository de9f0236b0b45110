# Flatten nested maps into slash paths while treating lists as leaves.
locals {
  input = { vault = { test = { sms = ["sid", "token"] }, live = { mail = ["user"], sms = ["sid"] } } }

  expected = merge(flatten([for a, x in local.input : [for b, y in x : { for c, leaf in y : "${a}/${b}/${c}" => leaf }]])...)

  rows   = provider::helpers::flatten_tree(local.input, { leaves_only = true })
  actual = { for k, r in local.rows : k => r.value }
}
