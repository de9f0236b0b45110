locals {
  tags = provider::helpers::flatten_tags({
    host1 = { foo1 = "bar1", foo2 = "bar2" }
    host2 = { foo1 = "baz1" }
  })
}

resource "terraform_data" "tag" {
  for_each = local.tags
  input    = each.value.tag_value
}

output "keys" {
  value = keys(terraform_data.tag)
}

# keys = ["host1-foo1", "host1-foo2", "host2-foo1"]
