locals {
  nics  = provider::helpers::unnest(var.virtual_machines, "{vm_name}.networks.{nic_name, nic}", "{vm_name}-{nic_name}")
  pairs = provider::helpers::nic_asg_pairs(var.virtual_machines, { key = "{nic_key}:{asg_id}" })
}
