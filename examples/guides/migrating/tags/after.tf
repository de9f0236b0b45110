locals {
  tags = provider::helpers::flatten_tags(var.tags, { key = "{asg_name}.{tag_key}" })
}
