run "one_grant_for_each_repository_and_user" {
  assert {
    condition     = join(" ", keys(terraform_data.grant)) == "infra/user3 site/user1 site/user2"
    error_message = "Expected one instance for each repository and user."
  }
  assert {
    condition     = terraform_data.grant["infra/user3"].output == { team = "ops", repo = "infra", user = "user3" }
    error_message = "Expected each row to have the names that the pattern binds."
  }
}
