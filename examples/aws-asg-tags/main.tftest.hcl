mock_provider "aws" {}

variables {
  tags = {
    host1 = { foo1 = "bar1", foo2 = "bar2" }
    host2 = { foo1 = "baz1", foo2 = "baz2", owner = null }
  }
}

run "one_resource_for_each_tag" {
  assert {
    condition     = join(" ", keys(aws_autoscaling_group_tag.this)) == "host1-foo1 host1-foo2 host2-foo1 host2-foo2"
    error_message = "There should be four tags."
  }
  assert {
    condition     = aws_autoscaling_group_tag.this["host2-foo1"].autoscaling_group_name == "host2" && aws_autoscaling_group_tag.this["host2-foo1"].tag[0].value == "baz1"
    error_message = "A tag should have its own group and value."
  }
}

run "defaults" {
  command = plan
  variables {
    default_tags = { owner = "platform" }
  }
  assert {
    condition     = contains(keys(aws_autoscaling_group_tag.this), "host1-owner") && length(aws_autoscaling_group_tag.this) == 5
    error_message = "host1 should have the default tag, and host2 should not."
  }
}

run "managed_groups_have_inline_tags" {
  command = plan
  variables {
    default_tags = { owner = "platform" }
    managed_groups = {
      web   = { launch_template_id = "lt-0123456789abcdef0", subnet_ids = ["subnet-1"], tags = { team = "edge" } }
      batch = { launch_template_id = "lt-0123456789abcdef0", subnet_ids = ["subnet-1"], tags = { owner = null } }
    }
  }
  assert {
    condition     = { for tag in aws_autoscaling_group.this["web"].tag : tag.key => tag.value } == { owner = "platform", team = "edge" }
    error_message = "web should have its own tag and the default tag."
  }
  assert {
    condition     = length(aws_autoscaling_group.this["batch"].tag) == 0
    error_message = "batch should have no tags."
  }
}
