# Create each project's buckets, taking a missing prefix from the project and other gaps from global defaults.
locals {
  input = {
    defaults = { prefix = "org", class = "standard" }
    projects = {
      shop  = { prefix = "sh", buckets = { logs = {}, cold = { class = "archive" } } }
      lab   = { buckets = { tmp = { labels = { ttl = "7d" } } } }
      empty = {}
    }
  }

  expected = merge([for p, v in local.input.projects : {
    for b, cfg in try(v.buckets, {}) : "${p}/${b}" => merge(local.input.defaults, { prefix = try(v.prefix, local.input.defaults.prefix), project = p }, cfg)
  }]...)

  rows   = provider::helpers::unnest(local.input, "projects.{project, settings}.buckets?.{name, bucket}", "{project}/{name}")
  actual = { for k, r in local.rows : k => merge(local.input.defaults, { prefix = try(r.settings.prefix, local.input.defaults.prefix), project = r.project }, r.bucket) }
}
