variable "tags" {
  type = map(map(string))
  default = {
    host1 = { foo1 = "bar1", foo2 = "bar2" }
    host2 = { foo1 = "baz1", foo2 = "baz2" }
  }
}

# A substitute for aws_autoscaling_group_tag.
resource "terraform_data" "tag" {
  for_each = local.tags
  input    = [each.value.asg_name, each.value.tag_key, each.value.tag_value]
}
