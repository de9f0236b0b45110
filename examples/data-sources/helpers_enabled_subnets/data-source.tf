data "helpers_enabled_subnets" "example" {
  base_cidr = "10.1.2.0/24"
  cloud     = "azure"
  subnets = [
    { name = "dmz", newbits = 1, enabled = false },
    { name = "app", newbits = 2 },
  ]
}

locals {
  subnets = data.helpers_enabled_subnets.example.result
}

output "subnets" {
  value = local.subnets
}

# subnets = {
#   "app" = {
#     name          = "app", zone = null, index = 1
#     cidr          = "10.1.2.128/26", address_prefixes = ["10.1.2.128/26"]
#     prefix_length = 26, usable_hosts = 59
#   }
# }
