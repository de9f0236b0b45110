variable "subnets" {
  type    = any
  default = { app = { prefix_length = "24" } }
}

output "subnets" {
  value = provider::helpers::strict_convert(var.subnets, <<-TYPE
    map(object({
      prefix_length     = number
      service_endpoints = optional(list(string), [])
    }))
  TYPE
  )
}

# subnets = { app = { prefix_length = 24, service_endpoints = [] } }
