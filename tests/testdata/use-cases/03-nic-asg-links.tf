# Link every NIC of every VM to each of its security groups while keeping the NIC resource's own key.
locals {
  input = {
    app_1 = { networks = { nic1 = { asg_ids = ["/groups/app-asg", "/groups/db-asg"] }, nic2 = { asg_ids = [] } } }
    app_2 = { networks = { nic1 = { asg_ids = ["/groups/app-asg"] } } }
  }

  expected = merge(flatten([for vm, v in local.input : [for nic, n in v.networks : {
    for id in n.asg_ids : "${vm}-${nic}|${id}" => { nic_key = "${vm}-${nic}", asg_id = id }
  }]])...)

  rows   = provider::helpers::nic_asg_pairs(local.input)
  actual = { for k, r in local.rows : k => { nic_key = r.nic_key, asg_id = r.asg_id } }
}
