locals {
  tags = provider::helpers::flatten_tags(
    {
      web   = { team = "edge" }
      batch = { env = null } # removes the default tag
      cache = [{ key = "env", value = "test", propagate_at_launch = false }]
    },
    { default_tags = { env = "prod" }, propagate_at_launch = true },
  )
}

output "tags" {
  value = local.tags
}

# tags = {
#   "cache-env" = { asg_name = "cache", tag_key = "env", tag_value = "test", propagate_at_launch = false }
#   "web-env"   = { asg_name = "web", tag_key = "env", tag_value = "prod", propagate_at_launch = true }
#   "web-team"  = { asg_name = "web", tag_key = "team", tag_value = "edge", propagate_at_launch = true }
# }
