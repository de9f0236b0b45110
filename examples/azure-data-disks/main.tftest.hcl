mock_provider "azurerm" {
  mock_resource "azurerm_managed_disk" {
    defaults = { id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Compute/disks/disk" }
  }
}

variables {
  resource_group_name = "example"
  location            = "westeurope"
  virtual_machines = {
    app = {
      id         = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Compute/virtualMachines/app"
      data_disks = { cache = { size_gb = 32 } }
    }
    db = {
      id         = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Compute/virtualMachines/db"
      data_disks = { data = { size_gb = 512 }, logs = { size_gb = 64 } }
    }
  }
}

run "each_virtual_machine_starts_at_lun_0" {
  assert {
    condition     = { for key, attachment in azurerm_virtual_machine_data_disk_attachment.this : key => attachment.lun } == { app-cache = 0, db-data = 0, db-logs = 1 }
    error_message = "Each virtual machine should number its disks from 0."
  }
}

run "adding_and_removing_disks_changes_no_other_lun" {
  variables {
    virtual_machines = {
      app = { id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Compute/virtualMachines/app" }
      db = {
        id         = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/example/providers/Microsoft.Compute/virtualMachines/db"
        data_disks = { backup = { size_gb = 1024 }, data = { size_gb = 512 }, logs = { size_gb = 64 } }
      }
    }
  }
  assert {
    condition     = { for key, attachment in azurerm_virtual_machine_data_disk_attachment.this : key => attachment.lun } == { db-data = 0, db-logs = 1, db-backup = 2 }
    error_message = "The new disk sorts first, but should take the next free LUN."
  }
}
