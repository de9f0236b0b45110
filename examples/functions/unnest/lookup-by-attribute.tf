locals {
  input = {
    catalogs = [{ name = "stores", owner = "alice", groups = ["read", "write"] }]
    bundles  = [{ name = "clerk", catalog = "stores", groups = ["read"] }]
  }
  rows = provider::helpers::unnest(
    local.input,
    [
      "bundles.{bundle}.groups.{group}",
      "catalogs[name = bundle.catalog].owner as owner",
      # This fails if the catalog does not list the group.
      "catalogs[name = bundle.catalog].groups[_ = group] as checked",
    ],
    "{bundle.name}/{group}",
    { keep = ["group", "owner"] },
  )
}

output "rows" {
  value = local.rows
}

# rows = {
#   "clerk/read" = { group = "read", owner = "alice" }
# }
