locals {
  files = { for name in fileset(path.module, "teams/*.{yaml,yml}") : name => file("${path.module}/${name}") }

  # If two files define the same team, the error names both.
  config = provider::helpers::decode_yaml(local.files, <<-TYPE
    object({
      teams = map(object({
        account_id = string
        members    = optional(list(string), [])
      }))
      auditors = optional(list(string), [])
    })
  TYPE
  , { merge = true })

  memberships = provider::helpers::unnest(local.config.teams, "{name, team}.members.{user}", "{name}/{user}")
}

resource "terraform_data" "membership" {
  for_each = local.memberships
  input    = each.value.team.account_id
}
