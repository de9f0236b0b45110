locals {
  rules = provider::helpers::decode_yaml(file("${path.module}/${var.rules_file}"), <<-TYPE
    list(object({
      name     = string
      port     = string
      access   = optional(string, "Allow")
      protocol = optional(string, "Tcp")
      source   = optional(string, "*")
      priority = optional(number)
    }))
  TYPE
  )
  rules_by_name = { for rule in local.rules : rule.name => rule }
}

resource "helpers_number_pool" "priority" {
  # The list has the order of the file. keys(local.rules_by_name) would be alphabetical.
  ordered_keys = local.rules[*].name
  min          = 100
  max          = 4096
  step         = 100

  # A rule without a priority has null here, which pins nothing.
  pinned = { for name, rule in local.rules_by_name : name => rule.priority }
}

resource "azurerm_network_security_group" "this" {
  name                = "nsg-web"
  resource_group_name = var.resource_group_name
  location            = var.location
}

resource "azurerm_network_security_rule" "this" {
  for_each                    = local.rules_by_name
  name                        = each.key
  priority                    = helpers_number_pool.priority.result[each.key]
  direction                   = "Inbound"
  access                      = each.value.access
  protocol                    = each.value.protocol
  source_address_prefix       = each.value.source
  source_port_range           = "*"
  destination_address_prefix  = "*"
  destination_port_range      = each.value.port
  resource_group_name         = var.resource_group_name
  network_security_group_name = azurerm_network_security_group.this.name
}
