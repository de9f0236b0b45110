# Split ACL entries that list several operations into one ACL per operation.
locals {
  input = [
    { who = "User:CN=apps/billing", kind = "Topic", name = "invoices", operations = ["Write", "Describe"] },
    { who = "User:CN=apps/billing", kind = "Group", name = "invoices", operations = ["Read"] },
  ]

  expected = merge([for a in local.input : {
    for o in a.operations : join("/", [a.who, a.kind, a.name, o]) => { who = a.who, kind = a.kind, name = a.name, operation = o }
  }]...)

  rows   = provider::helpers::unnest(local.input, "{acl}.operations.{operation}", "{acl.who}/{acl.kind}/{acl.name}/{operation}")
  actual = { for k, r in local.rows : k => merge(r.acl, { operation = r.operation }) }
}
