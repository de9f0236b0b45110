# Create a membership for each team of each person, carrying the person's login down.
locals {
  input = {
    first  = { login = "login-1", teams = { web = { role = "member" }, ops = { role = "maintainer" } } }
    second = { login = "login-2", teams = { web = { role = "member" } } }
  }

  expected = merge([for k, p in local.input : { for t, m in p.teams : "${k}/${t}" => { login = p.login, team = t, role = m.role } }]...)

  rows   = provider::helpers::unnest(local.input, "{id, person}.teams.{team, membership}", "{id}/{team}")
  actual = { for k, r in local.rows : k => { login = r.person.login, team = r.team, role = r.membership.role } }
}
