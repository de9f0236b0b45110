# One resource for each Auto Scaling group and tag.
locals {
  tags = provider::helpers::flatten_tags({
    group1 = { foo1 = "bar1", foo2 = "bar2" }
    group2 = { foo1 = "baz1", foo2 = "baz2" }
  })
}

# Represents aws_autoscaling_group_tag.
resource "terraform_data" "tag" {
  for_each = local.tags
  input    = each.value
}

output "flatten_tags" {
  value = { for key, tag in terraform_data.tag : key => tag.output.tag_value }
}
