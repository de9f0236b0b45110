run "defaults_apply" {
  assert {
    condition     = output.permissions == { "dns/user-c" = "admin", "site/user-a" = "push", "site/user-b" = "push" }
    error_message = "Each grant should have its team's permission, or the default."
  }
}
