# Create one tag resource for every tag of every autoscaling group.
locals {
  input = {
    "web-blue" = { owner = "edge", "k8s.io/role" = "node" }
    "batch"    = { owner = "data" }
    "idle"     = {}
  }

  expected = merge([for g, tags in local.input : { for k, v in tags : "${g}-${k}" => { group = g, key = k, value = v } }]...)

  rows   = provider::helpers::flatten_tags(local.input)
  actual = { for k, r in local.rows : k => { group = r.asg_name, key = r.tag_key, value = r.tag_value } }
}
