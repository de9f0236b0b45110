locals {
  # Both groups grant alice the role "read".
  input = { dev = { alice = ["read"] }, ops = { alice = ["read", "write"] } }
  rows = provider::helpers::unnest(local.input, "{group}.{user}.{role}", "{user}/{role}", {
    on_duplicate = "equal"
    keep         = ["user", "role"]
  })
}

output "rows" {
  value = local.rows
}

# rows = {
#   "alice/read"  = { user = "alice", role = "read" }
#   "alice/write" = { user = "alice", role = "write" }
# }
