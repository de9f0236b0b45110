run "files_are_merged" {
  assert {
    condition = { for key, membership in terraform_data.membership : key => membership.output } == {
      "ops/user-c" = "210987654321", "web/user-a" = "012345678901", "web/user-b" = "012345678901"
    }
    error_message = "Each member of each file should have the team's account ID, with its leading zero."
  }
  assert {
    condition     = local.config.auditors == tolist(["user-d"])
    error_message = "A list that only one file sets should be in the result."
  }
}
