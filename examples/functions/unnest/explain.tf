locals {
  teams = {
    web = { stage = "live", repos = ["site", "docs"] }
    ops = { stage = "live" }
    qa  = { stage = "live" }
    lab = { stage = "live", repos = null }
    old = { stage = "retired", repos = ["wiki"] }
  }
  rows = provider::helpers::unnest(local.teams, "{name, team}.repos?.{repo}", "{name}/{repo}", {
    where   = { "team.stage" = "live" }
    explain = true
  })
}

# Error: unnest would return 2 rows
