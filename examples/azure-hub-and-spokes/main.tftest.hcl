mock_provider "azurerm" {
  mock_resource "azurerm_virtual_network" {
    defaults = { id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/network" }
  }
}

variables {
  resource_group_name = "example"
  location            = "westeurope"
}

run "cidr_blocks_are_known_in_the_first_plan" {
  command = plan
  assert {
    condition = { for key, subnet in azurerm_subnet.this : key => one(subnet.address_prefixes) } == {
      "hub/AzureFirewallSubnet" = "10.0.0.0/26", "hub/GatewaySubnet" = "10.0.0.64/27", "lab/bench" = "10.2.0.0/26"
      "shop/web"                = "10.1.0.0/25", "shop/workers" = "10.1.0.128/25", "shop/data" = "10.101.0.0/26"
    }
    error_message = "Each enabled subnet should have a CIDR block, and that of data should be in the second address space."
  }
}

run "each_subnet_has_its_own_settings" {
  assert {
    condition     = one(azurerm_subnet.this["shop/data"].service_endpoints) == "Microsoft.Sql" && one(azurerm_subnet.this["lab/bench"].service_endpoints) == "Microsoft.Storage"
    error_message = "The service endpoints should come from the file."
  }
  assert {
    condition     = join(" ", keys(azurerm_virtual_network_peering.this)) == "hub-to-lab hub-to-shop lab-to-hub shop-to-hub"
    error_message = "Each spoke should peer with the hub, in both directions."
  }
  assert {
    condition     = azurerm_virtual_network_peering.this["hub-to-shop"].triggers.remote_address_space == "10.1.0.0/24,10.101.0.0/24"
    error_message = "A peering should be synced when the remote address space changes."
  }
}

run "inserting_deleting_and_sorting_change_no_other_subnet" {
  variables {
    networks_file = "testdata/edited.yaml"
  }
  assert {
    condition = { for key, subnet in azurerm_subnet.this : key => one(subnet.address_prefixes) } == {
      "hub/AzureFirewallSubnet" = "10.0.0.0/26", "hub/GatewaySubnet" = "10.0.0.64/27", "hub/AzureBastionSubnet" = "10.0.0.128/26"
      "shop/workers"            = "10.1.0.128/25", "shop/data" = "10.101.0.0/26"
    }
    error_message = "Only the new subnet should have a new CIDR block."
  }
}
