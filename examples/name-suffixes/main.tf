variable "subnets" {
  description = "The purpose of each subnet."
  type        = set(string)
  default     = ["data", "web"]
}

resource "helpers_number_pool" "suffix" {
  unordered_keys = var.subnets
  min            = 1
  max            = 999
}

output "subnet_names" {
  value = { for subnet, suffix in helpers_number_pool.suffix.result : subnet => format("snet-%03d", suffix) }
}
