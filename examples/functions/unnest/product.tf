locals {
  input = { envs = ["live", "test"], regions = ["eu", "us"] }
  rows  = provider::helpers::unnest(local.input, ["envs.{env}", "regions.{region}"], "{env}/{region}")
}

output "rows" {
  value = local.rows
}

# rows = {
#   "live/eu" = { env = "live", region = "eu" }
#   "live/us" = { env = "live", region = "us" }
#   "test/eu" = { env = "test", region = "eu" }
#   "test/us" = { env = "test", region = "us" }
# }
