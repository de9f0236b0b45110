locals {
  disks = {
    data = { size_gb = 512 }
    logs = { size_gb = 64 }
  }
}

resource "helpers_number_pool" "lun" {
  unordered_keys = keys(local.disks)
  min            = 0
  max            = 63
}

output "luns" {
  value = helpers_number_pool.lun.result
}
# luns = { data = 0, logs = 1 }
