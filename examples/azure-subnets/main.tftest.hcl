mock_provider "azurerm" {}

variables {
  resource_group_name = "example"
  location            = "westeurope"
}

run "all_enabled" {
  assert {
    condition     = { for name, subnet in azurerm_subnet.this : name => one(subnet.address_prefixes) } == { ena = "10.1.2.0/25", bdl = "10.1.2.128/26", dmz = "10.1.2.192/26" }
    error_message = "The three subnets should fill the address space."
  }

  assert {
    condition     = azurerm_subnet.this["dmz"].default_outbound_access_enabled && !azurerm_subnet.this["ena"].default_outbound_access_enabled
    error_message = "Each subnet should have the outbound_access of its entry."
  }
}

run "bdl_disabled" {
  variables {
    enabled = { bdl = false }
  }
  assert {
    condition     = { for name, subnet in azurerm_subnet.this : name => one(subnet.address_prefixes) } == { ena = "10.1.2.0/25", dmz = "10.1.2.192/26" }
    error_message = "dmz should keep its CIDR block."
  }
}
