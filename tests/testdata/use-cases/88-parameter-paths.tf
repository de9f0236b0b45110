# Store every leaf of a settings tree of uneven depth under its slash path with a prefix.
locals {
  input = { version = 3, logging = { bucket = "logs", audit = { on = true, days = 90 } } }

  expected = merge(
    { for a, x in local.input : "/base/${a}" => tostring(x) if !can(keys(x)) },
    merge([for a, x in local.input : { for b, y in x : "/base/${a}/${b}" => tostring(y) if !can(keys(y)) } if can(keys(x))]...),
    merge(flatten([for a, x in local.input : [for b, y in x : { for c, z in y : "/base/${a}/${b}/${c}" => tostring(z) } if can(keys(y))] if can(keys(x))])...),
  )

  rows   = provider::helpers::flatten_tree(local.input, { key_prefix = "/base/", leaves_only = true })
  actual = { for k, r in local.rows : k => tostring(r.value) }
}
