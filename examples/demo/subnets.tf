variable "dmz_enabled" {
  description = "Whether to create the subnet dmz. Its CIDR block is reserved either way."
  type        = bool
  default     = false
}

variable "inserted_subnets" {
  description = "The names of subnets to insert at the start of the layout's list."
  type        = list(string)
  default     = []
}

locals {
  subnets = [
    { name = "app", prefix_length = 25 },
    { name = "dmz", prefix_length = 26, enabled = var.dmz_enabled },
    { name = "db", prefix_length = 26 },
  ]

  # The function allocates in list order. Disabling an entry moves no other subnet.
  enabled_subnets = provider::helpers::enabled_subnets("10.1.2.0/23", local.subnets)
}

# The resource stores its allocations, so inserting an entry moves no other subnet either.
resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.2.2.0/23"]
  subnets    = concat([for name in var.inserted_subnets : { name = name, prefix_length = 25 }], local.subnets)
}

# Represents azurerm_subnet.
resource "terraform_data" "subnet" {
  for_each = helpers_subnet_layout.this.result
  input    = each.value.address_prefixes
}

output "enabled_subnets" {
  value = { for name, subnet in local.enabled_subnets : name => subnet.cidr }
}

output "helpers_subnet_layout" {
  value = { for name, subnet in terraform_data.subnet : name => one(subnet.output) }
}
