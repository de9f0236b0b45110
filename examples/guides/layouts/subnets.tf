# A placeholder for a cloud's subnet, which is replaced when its CIDR block changes.
resource "terraform_data" "subnet" {
  for_each         = local.subnets
  triggers_replace = each.value.cidr
}

output "cidrs" {
  value = { for key, subnet in local.subnets : key => subnet.cidr }
}
