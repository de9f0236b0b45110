# Keep both bindings when two encryption keys use the same binding name.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = {
    orders = { bindings = { db_agent = { role = "encrypter", members = ["${local.later}agent@example.com"] } } }
    events = { bindings = { db_agent = { role = "encrypter", members = ["${local.later}agent@example.com"] } } }
  }

  expected = { for r in flatten([for k, v in local.input : [for b, cfg in v.bindings : merge(cfg, { key = k, binding = b })]]) : "${r.key}:${r.binding}" => r }

  rows   = provider::helpers::unnest(local.input, "{key}.bindings.{binding, cfg}", "{key}:{binding}")
  actual = { for k, r in local.rows : k => merge(r.cfg, { key = r.key, binding = r.binding }) }
}
