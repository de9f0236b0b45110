variable "teams" {
  description = "The teams by name. Each may have repos (a map of repositories to users) and permission."

  # An object type would silently drop a misspelled attribute.
  type = any
}

locals {
  teams = provider::helpers::strict_convert(var.teams, <<-TYPE
    map(object({
      repos      = optional(map(list(string)), {})
      permission = optional(string, "push")
    }))
  TYPE
  )

  grants = provider::helpers::unnest(local.teams, "{name, team}.repos.{repo}.{user}", "{repo}/{user}")
}

# terraform_data represents github_repository_collaborator.
resource "terraform_data" "grant" {
  for_each = local.grants
  input    = each.value.team.permission
}

output "permissions" {
  value = { for key, grant in terraform_data.grant : key => grant.output }
}
