# Key each rule by its own optional key and otherwise by its list name and index.
locals {
  input = {
    enabled = true
    lists   = { base = [{ key = "tls", port = 443 }, { port = 22, note = "shell" }], extra = [{ key = null, port = 53 }] }
  }

  expected = merge([for l, rules in local.input.lists : {
    for i, r in rules : (try(r.key, null) != null ? r.key : "${l}[${i}]") => merge({ note = "managed" }, r)
  } if local.input.enabled]...)

  rows   = provider::helpers::unnest(local.input, "lists.{list}.{i, rule}", "{coalesce(rule.key?, format('%s[%d]', list, i))}", { enabled = local.input.enabled })
  actual = { for k, r in local.rows : k => merge({ note = "managed" }, r.rule) }
}
