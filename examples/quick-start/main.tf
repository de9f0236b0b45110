locals {
  teams = provider::helpers::decode_yaml(
    file("${path.module}/teams.yaml"),
    "map(object({ repos = optional(map(list(string))) }))",
  )
  grants = provider::helpers::unnest(local.teams, "{team}.repos.{repo}.{user}", "{repo}/{user}")
}

resource "terraform_data" "grant" {
  for_each = local.grants # "infra/user3", "site/user1" and "site/user2"
  input    = each.value   # { team = "ops", repo = "infra", user = "user3" }
}
