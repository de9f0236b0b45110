run "suffixes_start_at_001" {
  assert {
    condition     = output.subnet_names == { data = "snet-001", web = "snet-002" }
    error_message = "The first subnets should be numbered in alphabetical order."
  }
}

run "a_new_subnet_does_not_reuse_a_name" {
  variables {
    subnets = ["app", "web"]
  }
  assert {
    condition     = output.subnet_names == { web = "snet-002", app = "snet-003" }
    error_message = "web should keep its name, and app should not take the name of data."
  }
}

run "a_subnet_that_returns_regains_its_name" {
  variables {
    subnets = ["app", "data", "web"]
  }
  assert {
    condition     = output.subnet_names == { data = "snet-001", web = "snet-002", app = "snet-003" }
    error_message = "data should regain its retired suffix."
  }
}
