# Turn each topic's read and write client lists into one ACL per client and operation, skipping null lists.
locals {
  input = {
    topics     = { orders = { WO = ["101"], RO = ["102", "103"] }, refunds = { WO = null, RO = ["104"] } }
    operations = { RO = ["READ", "DESCRIBE"], WO = ["WRITE"] }
  }

  expected = { for r in flatten([
    for t, modes in local.input.topics : [for m, clients in modes : [
      for c in clients : [for op in local.input.operations[m] : { topic = t, mode = m, client = c, operation = op }]
    ] if clients != null]
  ]) : "${r.topic}/${r.mode}/${r.client}/${r.operation}" => r }

  rows   = provider::helpers::unnest(local.input, ["topics.{topic}.{mode}.{client}", "operations[mode].{operation}"], "{topic}/{mode}/{client}/{operation}")
  actual = { for k, r in local.rows : k => r }
}
