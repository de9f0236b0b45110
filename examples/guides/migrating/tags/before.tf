locals {
  tags = merge([
    for group, tags in var.tags : {
      for name, value in tags : "${group}.${name}" => { asg_name = group, tag_key = name, tag_value = value }
    }
  ]...)
}
