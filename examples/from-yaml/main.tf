# A team's repositories may be empty, and a list of one needs no brackets.
locals {
  organization = provider::helpers::decode_yaml(file("${path.module}/organization.yaml"), <<-TYPE
    object({
      units = any # A tree of any depth.
      teams = list(object({
        name         = string
        repositories = optional(map(list(string)), {})
      }))
    })
  TYPE
  )

  units = provider::helpers::flatten_tree(local.organization.units)

  access = provider::helpers::unnest(local.organization, "teams.{team}.repositories.{repository}.{permission}", "{team.name}/{repository}/{permission}")
}

output "parents" {
  value = { for key, unit in local.units : key => unit.parent }
}

output "access" {
  value = keys(local.access)
}
