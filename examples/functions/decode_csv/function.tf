locals {
  # Usually file("${path.module}/users.csv").
  text = <<-CSV
    User,Groups,Active
    user-a,"web, ops",
    ,,
    007,ops,No
  CSV
}

output "users" {
  value = provider::helpers::decode_csv(local.text, <<-TYPE
    list(object({
      user   = string
      groups = list(string)
      active = optional(bool, true)
    }))
  TYPE
  )
}

# users = [
#   { user = "user-a", groups = ["web", "ops"], active = true },
#   { user = "007", groups = ["ops"], active = false },
# ]
