run "rows" {
  assert {
    condition     = length(output.parents) == 4 && output.parents["workloads/live/eu"] == "workloads/live"
    error_message = "Each unit should have its parent's key."
  }
  assert {
    condition     = join(" ", output.access) == "web/docs/pull web/site/push web/site/triage"
    error_message = "There should be one row for each team, repository and permission."
  }
}
