variable "disks" {
  type    = list(string)
  default = ["backup", "logs"]
}

variable "rules" {
  type    = list(string)
  default = ["ssh", "vpn", "web", "deny"]
}

resource "helpers_number_pool" "lun" {
  unordered_keys = var.disks
  min            = 0
  max            = 63
  reserved       = [0]
}

resource "helpers_number_pool" "priority" {
  ordered_keys = [for rule in var.rules : rule]
  min          = 100
  max          = 9007199254740992
  step         = 20
  pinned       = { deny = 9007199254740992 }
}

output "numbers" {
  value = merge(helpers_number_pool.lun.result, helpers_number_pool.priority.result)
}
