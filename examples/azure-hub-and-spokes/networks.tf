variable "networks_file" {
  description = "The path of the YAML file of virtual networks, relative to this module. One network must be named hub."
  type        = string
  default     = "networks.yaml"
}

locals {
  networks = provider::helpers::decode_yaml(file("${path.module}/${var.networks_file}"), <<-TYPE
    map(object({
      address_space = list(string)
      subnets = map(object({
        prefix_length     = optional(number)
        min_hosts         = optional(number)
        enabled           = optional(bool, true)
        service_endpoints = optional(list(string), [])
      }))
    }))
  TYPE
  )
}

resource "helpers_subnet_layout" "this" {
  for_each   = local.networks
  base_cidrs = each.value.address_space
  subnets    = each.value.subnets
  cloud      = "azure"

  ignored_attributes = ["service_endpoints"]
}

locals {
  # Joins each subnet's CIDR block, from the layout, with its settings, from the file.
  subnets = provider::helpers::unnest(
    { layouts = helpers_subnet_layout.this, networks = local.networks },
    [
      "layouts.{network}.result.{_, subnet}",
      "networks[network].subnets[subnet.name].service_endpoints as service_endpoints",
    ],
    "{network}/{subnet.name}",
  )

  # The lookup fails if no network is named hub. The filter alone would match no
  # rows in that case, and the plan would destroy every peering.
  peerings = provider::helpers::unnest(
    { networks = local.networks },
    ["networks['hub'] as hub", "networks.{from}", "networks.{to}"],
    "{from}-to-{to}",
    { where = { "contains([from, to], 'hub')" = true, "from != to" = true }, keep = ["from", "to"] },
  )
}
