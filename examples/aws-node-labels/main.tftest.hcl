mock_provider "aws" {
  mock_resource "aws_eks_node_group" {
    defaults = { resources = [{ autoscaling_groups = [{ name = "created-by-eks" }], remote_access_security_group_id = "" }] }
  }
}

variables {
  cluster = { name = "main", node_role_arn = "arn:aws:iam::111111111111:role/node", subnet_ids = ["subnet-1"] }
  node_groups = {
    gpu   = { max_size = 4, labels = { "example.com/gpu" = "yes", pool = "ml" } }
    plain = { max_size = 2 }
  }
}

run "keys_are_known_before_the_groups_exist" {
  command = plan
  assert {
    condition     = join(" ", keys(aws_autoscaling_group_tag.label)) == "gpu/example.com/gpu gpu/pool"
    error_message = "There should be one tag for each label."
  }
}

run "each_tag_finds_its_group" {
  assert {
    condition     = aws_autoscaling_group_tag.label["gpu/pool"].autoscaling_group_name == "created-by-eks" && aws_autoscaling_group_tag.label["gpu/pool"].tag[0].value == "ml"
    error_message = "The tag should be on the group that EKS created."
  }
}
