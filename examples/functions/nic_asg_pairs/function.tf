locals {
  pairs = provider::helpers::nic_asg_pairs({
    app1 = {
      networks = {
        nic1 = { asg_ids = ["/groups/app"] }       # a list: the key uses the ID
        nic2 = { asg_ids = { db = "/groups/db" } } # a map: the key uses the name
      }
    }
  })
}

output "pairs" {
  value = local.pairs
}

# pairs = {
#   "app1-nic1|/groups/app" = { nic_key = "app1-nic1", vm_name = "app1", nic_name = "nic1", asg_key = "/groups/app", asg_id = "/groups/app" }
#   "app1-nic2|db"          = { nic_key = "app1-nic2", vm_name = "app1", nic_name = "nic2", asg_key = "db", asg_id = "/groups/db" }
# }
