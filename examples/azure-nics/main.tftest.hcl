mock_provider "azurerm" {
  mock_resource "azurerm_network_interface" {
    defaults = { id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Network/networkInterfaces/nic" }
  }
  mock_resource "azurerm_application_security_group" {
    defaults = { id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Network/applicationSecurityGroups/asg" }
  }
}

variables {
  resource_group_name = "example"
  location            = "westeurope"
  # A well-formed placeholder, for which no private key exists.
  ssh_public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFDYWOCYXsx/YEGKrwzFq1h/QsJXCohAlanozKzQ9lRc"
  virtual_machines = {
    app1 = {
      networks = {
        nic1 = { groups = ["web"], subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/main/subnets/front" }
        nic2 = { subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/main/subnets/back" }
      }
    }
    app1-b = {
      networks = {
        nic1 = { groups = ["batch"], subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/main/subnets/front" }
      }
    }
  }
}

run "keys_are_known_before_the_groups_exist" {
  command = plan
  assert {
    condition     = join(" ", keys(azurerm_network_interface_application_security_group_association.this)) == "app1-b-nic1|batch app1-nic1|web"
    error_message = "There should be one association for each NIC and group."
  }
}

run "each_vm_has_its_own_nics" {
  assert {
    condition     = join(" ", keys(azurerm_network_interface.this)) == "app1-b-nic1 app1-nic1 app1-nic2"
    error_message = "There should be three NICs."
  }
  assert {
    condition     = length(azurerm_linux_virtual_machine.this["app1"].network_interface_ids) == 2 && length(azurerm_linux_virtual_machine.this["app1-b"].network_interface_ids) == 1
    error_message = "app1 should not have the NIC of app1-b."
  }
}
