# One traversal feeds two resources: a rule per app and rank, and a pool per app and distinct port.
# One call for each resource. Like the old code, "equal" rejects two rules that disagree about a pool.
locals {
  apps = { shop = { probe = "/ok", rules = { "10" = { port = 80, proto = "http", paths = ["/a"] }, "20" = { port = 80, proto = "http" }, "30" = { port = 81, proto = "http" } } } }

  flat = flatten([for a, v in local.apps : [for rank, r in v.rules : { app = a, rank = rank, pool = "${a}-${r.port}", proto = r.proto, probe = v.probe, paths = try(r.paths, null) }]])
  expected = {
    rules = { for x in local.flat : "${x.app}-${x.rank}" => { pool = x.pool, paths = x.paths } }
    pools = { for x in distinct([for y in local.flat : { pool = y.pool, proto = y.proto, probe = y.probe }]) : x.pool => { proto = x.proto, probe = x.probe } }
  }

  rules = provider::helpers::unnest(local.apps, "{name, app}.rules.{rank, rule}", "{name}-{rank}")
  pools = provider::helpers::unnest(local.apps, "{name, app}.rules.{_, rule}.proto as proto", "{name}-{rule.port}", { keep = ["app", "proto"], on_duplicate = "equal" })
  actual = { # the resources' bodies
    rules = { for k, r in local.rules : k => { pool = "${r.name}-${r.rule.port}", paths = try(r.rule.paths, null) } }
    pools = { for k, r in local.pools : k => { proto = r.proto, probe = r.app.probe } }
  }
}
