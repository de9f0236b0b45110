# Create one membership per value in a comma-separated CSV cell that may be empty.
locals {
  input = csvdecode("user,groups\nuser-a,\"ops,dev\"\nuser-b,dev\nuser-c,\n")

  expected = merge([for r in local.input : { for g in compact(split(",", r.groups)) : "${r.user}/${g}" => { user = r.user, group = g } }]...)

  rows   = provider::helpers::unnest(local.input, ["{row}.user as user", "compact(split(',', row.groups)).{group}"], "{user}/{group}", { keep = ["user", "group"] })
  actual = local.rows
}
