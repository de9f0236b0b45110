# Cross each assignment's accounts with its permission sets, resolving account names to ids inside the key.
locals {
  input = {
    grants = { ops = { who = "ops", kind = "GROUP", accounts = ["111111111111", "sandbox"], sets = ["Admin", "View"] } }
    ids    = { sandbox = "222222222222" }
  }

  expected = merge([for g in values(local.input.grants) : {
    for c in setproduct([for a in g.accounts : lookup(local.input.ids, a, a)], g.sets) :
    "Kind:${g.kind}__Who:${g.who}__Set:${c[1]}__Account:${c[0]}" => { who = g.who, account = c[0], set = c[1] }
  }]...)

  rows   = provider::helpers::unnest(local.input, ["grants.{_, grant}.accounts.{name}", "{grant}.sets.{set}", "ids[name]? as id", "coalesce(id, name) as account"], "Kind:{grant.kind}__Who:{grant.who}__Set:{set}__Account:{account}")
  actual = { for k, r in local.rows : k => { who = r.grant.who, account = r.account, set = r.set } }
}
