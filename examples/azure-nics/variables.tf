variable "resource_group_name" {
  type = string
}

variable "location" {
  type = string
}

variable "ssh_public_key" {
  type = string
}

variable "virtual_machines" {
  description = "VMs by name, of the type in main.tf. A VM's primary NIC is the first by name. This module creates the application security groups that the NICs name."
  type        = any
}
