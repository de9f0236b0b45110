run "each_result_feeds_for_each" {
  assert {
    condition     = output.created == { web-team = "edge", "app1-nic1|/groups/app" = "/groups/app", app = "10.1.2.0/25" }
    error_message = "There should be one tag, one association and one subnet."
  }
}
