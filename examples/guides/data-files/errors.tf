# Error: undeclared attribute "repositories"
# Error: duplicate key "web"
locals {
  text = <<-YAML
    web:
      repositories:
        site: [user-a]
    web:
      owner: user-b
  YAML

  teams = provider::helpers::decode_yaml(
    { "teams.yaml" = local.text },
    "map(object({ owner = optional(string), repos = optional(map(list(string)), {}) }))",
  )
}
