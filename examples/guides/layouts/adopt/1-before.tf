locals {
  subnets = { "web/a" = { cidr = "10.0.0.32/27" }, "web/b" = { cidr = "10.0.0.192/27" } }
}

# cidrs = { "web/a" = "10.0.0.32/27", "web/b" = "10.0.0.192/27" }
