variable "managed_groups" {
  description = "The Auto Scaling groups to create, by name."
  type        = map(object({ launch_template_id = string, subnet_ids = list(string), tags = map(string) }))
  default     = {}
}

locals {
  tags_by_managed_group = {
    for name, group in var.managed_groups :
    name => provider::helpers::flatten_tags({ (name) = group.tags }, { default_tags = var.default_tags, propagate_at_launch = true })
  }
}

resource "aws_autoscaling_group" "this" {
  for_each            = var.managed_groups
  name                = each.key
  min_size            = 0
  max_size            = 3
  vpc_zone_identifier = each.value.subnet_ids

  launch_template {
    id = each.value.launch_template_id
  }

  dynamic "tag" {
    for_each = local.tags_by_managed_group[each.key]

    content {
      key                 = tag.value.tag_key
      value               = tag.value.tag_value
      propagate_at_launch = tag.value.propagate_at_launch
    }
  }
}
