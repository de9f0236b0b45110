# Create team memberships when a team's member map may be absent or null and members may be empty objects.
locals {
  input = {
    dormant = { note = "no people attribute" }
    paused  = { note = "null people", people = null }
    core    = { note = "active", people = { "user-a" = { role = "maintainer" }, "user-b" = {} } }
  }

  expected = merge([for t, team in local.input : {
    for m, cfg in team.people : "${t}-${m}" => merge(cfg, { team = t, member = m })
  } if try(team.people, null) != null]...)

  rows   = provider::helpers::unnest(local.input, "{team}.people?.{member, cfg}", "{team}-{member}")
  actual = { for k, r in local.rows : k => merge(r.cfg, { team = r.team, member = r.member }) }
}
