data "helpers_nic_asg_pairs" "example" {
  virtual_machines = {
    app1 = { networks = { nic1 = { asg_ids = ["/groups/app"] } } }
  }
}

locals {
  pairs = data.helpers_nic_asg_pairs.example.result
}

output "pairs" {
  value = local.pairs
}

# pairs = {
#   "app1-nic1|/groups/app" = { nic_key = "app1-nic1", vm_name = "app1", nic_name = "nic1", asg_key = "/groups/app", asg_id = "/groups/app" }
# }
