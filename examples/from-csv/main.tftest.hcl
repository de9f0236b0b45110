run "rows" {
  assert {
    condition     = output.subnets == { app = "10.20.0.0/24", data = "10.20.1.0/25", edge = "10.20.8.0/26" }
    error_message = "Only enabled subnets should be rows."
  }
  assert {
    condition     = output.roles == { "web/user-a" = "maintainer", "web/user-b" = "member", "ops/user-c" = "member" }
    error_message = "Only active grants should be rows."
  }
}
