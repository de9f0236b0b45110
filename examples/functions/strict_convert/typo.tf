# Error: undeclared attribute "service_endpoint"
locals {
  subnets = provider::helpers::strict_convert(
    { app = { service_endpoint = ["Microsoft.Storage"] } },
    "map(object({ service_endpoints = optional(list(string), []) }))",
  )
}
