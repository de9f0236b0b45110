# One ACL for each topic, application and operation, from a YAML file.
variable "approvals_file" {
  description = "The path of the YAML file, relative to this module."
  type        = string
  default     = "approvals.yaml"
}

locals {
  approvals = provider::helpers::decode_yaml(
    file("${path.module}/${var.approvals_file}"),
    "map(object({ readers = optional(list(string)), writers = optional(list(string)) }))",
  )

  # "invoices" has no writers. That attribute is null, which gives no rows.
  acls = provider::helpers::unnest(
    { approvals = local.approvals, operations = { readers = ["READ", "DESCRIBE"], writers = ["WRITE"] } },
    ["approvals.{topic}.{role}.{app}", "operations[role].{operation}"],
    "{topic}/{app}/{operation}",
  )
}

# Represents a Kafka ACL.
resource "terraform_data" "acl" {
  for_each = local.acls
  input    = "User:${each.value.app} may ${each.value.operation} ${each.value.topic}"
}

output "unnest" {
  value = { for key, acl in terraform_data.acl : key => acl.output }
}
