variable "resource_group_name" {
  type = string
}

variable "location" {
  type = string
}

variable "virtual_machines" {
  description = "Existing virtual machines by name, each with its data disks by name."
  type = map(object({
    id         = string
    data_disks = optional(map(object({ size_gb = number })), {})
  }))
}
