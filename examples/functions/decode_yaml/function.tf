locals {
  # Usually file("${path.module}/teams.yaml").
  text = <<-YAML
    web:
      account_id: 012345678901
      repos:
        site: [user-a, user-b]
    audit:
      account_id: 210987654321
  YAML
}

output "teams" {
  value = provider::helpers::decode_yaml(local.text, <<-TYPE
    map(object({
      account_id = string
      repos      = optional(map(list(string)), {})
    }))
  TYPE
  )
}

# teams = {
#   audit = { account_id = "210987654321", repos = {} }
#   web   = { account_id = "012345678901", repos = { site = ["user-a", "user-b"] } }
# }
