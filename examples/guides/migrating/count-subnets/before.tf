locals {
  # With dmz disabled, bdl has 10.1.2.128/26.
  enabled = [for subnet in var.subnets : subnet if subnet.enabled]
  blocks  = cidrsubnets("10.1.2.0/24", local.enabled[*].newbits...)
}

resource "terraform_data" "subnet" {
  count = length(local.enabled)
  input = { name = local.enabled[count.index].name, cidr = local.blocks[count.index] }
}
