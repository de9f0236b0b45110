data "helpers_flatten_tags" "example" {
  tags         = { web = { team = "edge" } }
  default_tags = { env = "prod" }
}

locals {
  tags = data.helpers_flatten_tags.example.result
}

# tag_value is always sensitive here.
output "values" {
  value = { for key, tag in local.tags : key => nonsensitive(tag.tag_value) }
}

# values = { "web-env" = "prod", "web-team" = "edge" }
