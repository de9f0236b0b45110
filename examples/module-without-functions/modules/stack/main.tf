# A module that works on Terraform before 1.8 too, because it calls no function.
# terraform_data represents the cloud resources.

variable "tags" {
  type = map(map(string))
}

variable "virtual_machines" {
  type = map(object({ networks = map(object({ asg_ids = optional(list(string)) })) }))
}

variable "cidr" {
  type = string
}

variable "subnets" {
  type = list(object({ name = string, newbits = number, enabled = optional(bool) }))
}

data "helpers_flatten_tags" "this" {
  tags = var.tags
}

data "helpers_nic_asg_pairs" "this" {
  virtual_machines = var.virtual_machines
}

resource "helpers_subnet_layout" "this" {
  base_cidrs = [var.cidr]
  subnets    = var.subnets
}

# Terraform 1.5 evaluates for_each again for every instance, but a local only once.
locals {
  tags    = data.helpers_flatten_tags.this.result
  pairs   = data.helpers_nic_asg_pairs.this.result
  subnets = helpers_subnet_layout.this.result
}

resource "terraform_data" "tag" {
  for_each = local.tags
  input    = nonsensitive(each.value.tag_value) # These tags hold no secret.
}

resource "terraform_data" "association" {
  for_each = local.pairs
  input    = each.value.asg_id
}

resource "terraform_data" "subnet" {
  for_each = local.subnets
  input    = each.value.cidr
}

output "created" {
  value = { for key, instance in merge(terraform_data.tag, terraform_data.association, terraform_data.subnet) : key => instance.output }
}
