variable "resource_group_name" {
  type = string
}

variable "location" {
  type = string
}

variable "enabled" {
  description = "Which subnets exist. A disabled subnet keeps its address space."
  type        = object({ ena = optional(bool, true), dmz = optional(bool, true), bdl = optional(bool, true) })
  default     = {}
}

locals {
  subnets = {
    ena = { prefix_length = 25, enabled = var.enabled.ena, outbound_access = false }
    dmz = { prefix_length = 26, enabled = var.enabled.dmz, outbound_access = true }
    bdl = { prefix_length = 26, enabled = var.enabled.bdl, outbound_access = false }
  }
}

resource "helpers_subnet_layout" "this" {
  base_cidrs         = azurerm_virtual_network.this.address_space
  network_id         = azurerm_virtual_network.this.id
  cloud              = "azure"
  subnets            = local.subnets
  ignored_attributes = ["outbound_access"]
}

resource "azurerm_virtual_network" "this" {
  name                = "main"
  resource_group_name = var.resource_group_name
  location            = var.location
  address_space       = ["10.1.2.0/24"]
}

resource "azurerm_subnet" "this" {
  for_each             = helpers_subnet_layout.this.result
  name                 = each.value.name
  resource_group_name  = var.resource_group_name
  virtual_network_name = azurerm_virtual_network.this.name
  address_prefixes     = each.value.address_prefixes

  default_outbound_access_enabled = local.subnets[each.value.name].outbound_access
}
