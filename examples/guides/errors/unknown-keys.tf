resource "terraform_data" "group" {
  for_each = toset(["web"])
}

locals {
  # asg_ids lists names, so the unknown IDs are not part of the keys.
  pairs = provider::helpers::nic_asg_pairs(
    { app1 = { networks = { nic1 = { asg_ids = ["web"] } } } },
    { ids_by_name = terraform_data.group },
  )
}

resource "terraform_data" "association" {
  for_each = local.pairs
  input    = each.value.asg_id
}

output "keys" {
  value = keys(terraform_data.association)
}

# keys = ["app1-nic1|web"]
