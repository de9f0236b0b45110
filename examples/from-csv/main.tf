locals {
  subnets = provider::helpers::decode_csv(file("${path.module}/subnets.csv"), <<-TYPE
    list(object({
      name          = string
      enabled       = optional(bool, true)
      prefix_length = optional(number)
      min_hosts     = optional(number)
      cidr          = optional(string)
    }))
  TYPE
  )

  grant_rows = provider::helpers::decode_csv(file("${path.module}/grants.csv"), <<-TYPE
    list(object({ user = string, team = string, role = string, active = bool }))
  TYPE
  )

  grants = provider::helpers::unnest(local.grant_rows, "{grant}", "{grant.team}/{grant.user}", {
    where = { "grant.active" = true }
  })
}

resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.20.0.0/16"]
  cloud      = "aws"
  subnets    = local.subnets
}

output "subnets" {
  value = { for name, subnet in helpers_subnet_layout.this.result : name => subnet.cidr }
}

output "roles" {
  value = { for key, row in local.grants : key => row.grant.role }
}
