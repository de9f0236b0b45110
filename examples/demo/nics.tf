# NICs, their security group associations, and the VMs that hold them.
locals {
  virtual_machines = {
    app1_node1 = {
      networks = {
        nic1 = { subnet = "front", asg_ids = ["/groups/app-asg", "/groups/web-asg"] }
        nic2 = { subnet = "back", asg_ids = [] }
      }
    }
    app1_node1-b = {
      networks = { nic1 = { subnet = "front", asg_ids = ["/groups/app-asg"] } }
    }
  }

  nics  = provider::helpers::unnest(local.virtual_machines, "{vm_name}.networks.{nic_name, nic}", "{vm_name}-{nic_name}")
  pairs = provider::helpers::nic_asg_pairs(local.virtual_machines)
}

# Represents azurerm_network_interface.
resource "terraform_data" "nic" {
  for_each = local.nics
  input    = "${each.key} in ${each.value.nic.subnet}"
}

# Represents azurerm_network_interface_application_security_group_association.
resource "terraform_data" "association" {
  for_each = local.pairs
  input    = { nic = terraform_data.nic[each.value.nic_key].output, asg = each.value.asg_id }
}

# Represents azurerm_linux_virtual_machine. Its NICs are chosen by vm_name:
# a key prefix would give app1_node1 those of app1_node1-b as well.
resource "terraform_data" "vm" {
  for_each = local.virtual_machines
  input    = [for key, nic in local.nics : terraform_data.nic[key].output if nic.vm_name == each.key]
}

output "nic_asg_pairs" {
  value = { for key, association in terraform_data.association : key => association.output }
}

output "nics_by_vm" {
  value = { for name, vm in terraform_data.vm : name => vm.output }
}
