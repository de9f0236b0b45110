# Iterate YAML sections that may be null or hold differently shaped jobs, defaulting each name to its key.
locals {
  input = yamldecode(<<-Y
    nightly:
      export: {image: "tool:1", env: {MODE: full}}
      prune: {name: prune-old, image: "tool:2", args: [--days, 30]}
    hourly:
  Y
  )

  expected = merge([for jobs in values(local.input) : { for k, j in jobs : k => merge({ name = k }, j) } if jobs != null]...)

  rows   = provider::helpers::unnest(local.input, "{section}.{name, job}", "{name}")
  actual = { for k, r in local.rows : k => merge({ name = r.name }, r.job) }
}
