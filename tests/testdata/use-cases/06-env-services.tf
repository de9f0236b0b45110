# Deploy each environment's list of services, where the same service name recurs across environments.
locals {
  input = {
    live = [{ name = "cart", copies = 4 }, { name = "mailer", copies = 1 }]
    test = [{ name = "cart", copies = 1 }]
  }

  expected = merge([for e, services in local.input : { for s in services : "${e}/${s.name}" => merge(s, { env = e }) }]...)

  rows   = provider::helpers::unnest(local.input, "{env}.{service}", "{env}/{service.name}")
  actual = { for k, r in local.rows : k => merge(r.service, { env = r.env }) }
}
