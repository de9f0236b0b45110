locals {
  disks = provider::helpers::unnest(var.virtual_machines, "{vm_name}.data_disks.{disk_name, disk}", "{vm_name}-{disk_name}")
}

# A LUN is unique within one virtual machine, so each has its own pool.
resource "helpers_number_pool" "lun" {
  for_each       = var.virtual_machines
  unordered_keys = keys(each.value.data_disks)
  min            = 0
  max            = 63
}

resource "azurerm_managed_disk" "this" {
  for_each             = local.disks
  name                 = each.key
  resource_group_name  = var.resource_group_name
  location             = var.location
  storage_account_type = "Premium_LRS"
  create_option        = "Empty"
  disk_size_gb         = each.value.disk.size_gb
}

resource "azurerm_virtual_machine_data_disk_attachment" "this" {
  for_each           = local.disks
  virtual_machine_id = var.virtual_machines[each.value.vm_name].id
  managed_disk_id    = azurerm_managed_disk.this[each.key].id
  lun                = helpers_number_pool.lun[each.value.vm_name].result[each.value.disk_name]
  caching            = "None"
}
