locals {
  teams = yamldecode(<<-YAML
    web:
      repos: { site: [user-a, user-b] }
    ops:
      repos: { infra: [user-c] }
    audit:
      lead: user-d
  YAML
  )
}

# A substitute for github_repository_collaborator.
resource "terraform_data" "grant" {
  for_each = local.grants
  input    = each.value.team
}
