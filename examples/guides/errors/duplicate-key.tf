locals {
  # The default key would be "a-b-c" for both.
  tags = provider::helpers::flatten_tags({ a = { b-c = 1 }, a-b = { c = 2 } }, { key = "{asg_name}/{tag_key}" })
}

output "keys" {
  value = keys(local.tags)
}

# keys = ["a-b/c", "a/b-c"]
