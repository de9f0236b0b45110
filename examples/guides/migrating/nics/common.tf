variable "virtual_machines" {
  type = map(object({ networks = map(object({ subnet = string, asg_ids = list(string) })) }))
  default = {
    app1_node1 = {
      networks = {
        nic1 = { subnet = "front", asg_ids = ["/groups/app", "/groups/web"] }
        nic2 = { subnet = "back", asg_ids = [] }
      }
    }
    app1_node2 = { networks = { nic1 = { subnet = "front", asg_ids = ["/groups/app"] } } }
  }
}

# A substitute for azurerm_network_interface.
resource "terraform_data" "nic" {
  for_each = local.nics
  input    = each.value.nic.subnet
}

# A substitute for azurerm_network_interface_application_security_group_association.
resource "terraform_data" "association" {
  for_each = local.pairs
  input    = [terraform_data.nic[each.value.nic_key].id, each.value.asg_id]
}
