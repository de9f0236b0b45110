variable "resource_group_name" {
  type = string
}

variable "location" {
  type = string
}

variable "rules_file" {
  description = "The path of the YAML list of rules, relative to this module."
  type        = string
  default     = "rules.yaml"
}
