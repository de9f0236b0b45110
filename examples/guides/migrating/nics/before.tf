locals {
  nic_list = flatten([
    for vm_name, vm in var.virtual_machines : [
      for nic_name, nic in vm.networks : { key = "${vm_name}-${nic_name}", nic = nic }
    ]
  ])
  pair_list = flatten([
    for row in local.nic_list : [for id in row.nic.asg_ids : { nic_key = row.key, asg_id = id }]
  ])

  nics  = { for row in local.nic_list : row.key => row }
  pairs = { for pair in local.pair_list : "${pair.nic_key}:${pair.asg_id}" => pair }
}
