locals {
  teams = { web = ["alice", "bob"], ops = ["alice"] }

  memberships = provider::helpers::unnest(local.teams, "{team}.{user}", "{team}/{user}")
}

resource "terraform_data" "membership" {
  for_each = local.memberships
  input    = "${each.value.user} is in ${each.value.team}"
}

output "memberships" {
  value = local.memberships
}

# memberships = {
#   "ops/alice" = { team = "ops", user = "alice" }
#   "web/alice" = { team = "web", user = "alice" }
#   "web/bob"   = { team = "web", user = "bob" }
# }
