locals {
  grants = merge(flatten([
    for team, spec in local.teams : [
      for repo, users in try(spec.repos, {}) : {
        for user in users : "${repo}/${user}" => { team = team, repo = repo, user = user }
      }
    ]
  ])...)
}
