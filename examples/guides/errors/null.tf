variable "topics" {
  type    = map(object({ readers = optional(list(string)), writers = optional(list(string)) }))
  default = { orders = { readers = ["billing"] } } # writers is null
}

locals {
  acls = provider::helpers::unnest(var.topics, "{topic}.{role}.{client}", "{topic}/{role}/{client}")
}

output "keys" {
  value = keys(local.acls)
}

# keys = ["orders/readers/billing"]
