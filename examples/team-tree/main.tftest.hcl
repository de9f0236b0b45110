run "each_team_has_its_parent" {
  assert {
    condition     = length(output.team_ids) == 4 && terraform_data.depth3["dns"].output.parent_id == output.team_ids["platform"]
    error_message = "dns should be under platform."
  }
}

run "no_team_is_left_out" {
  command = plan
  variables {
    teams_file = "testdata/too-deep.yaml"
  }
  expect_failures = [output.team_ids]
}
