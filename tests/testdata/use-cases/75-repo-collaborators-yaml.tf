# Create collaborators from YAML with the permission left out of the key so that a promotion updates in place.
locals {
  input = yamldecode(<<-Y
    Site:
      people: {admin: [User-A], push: [user-b]}
    archive:
      private: true
  Y
  )

  expected = { for c in flatten([for r, v in local.input : [for p, users in try(v.people, {}) : [
    for u in users : { repo = r, user = u, permission = p }
  ]]]) : lower(join(":", [c.repo, c.user])) => c }

  rows   = provider::helpers::unnest(local.input, "{repo}.people?.{permission}.{user}", "{lower(repo)}:{lower(user)}")
  actual = local.rows
}
