# Create one ACL per service, topic and operation with a fixed word inside the key.
locals {
  input = { billing = { topics = { "invoices.v1" = ["READ", "WRITE"], "*" = ["DESCRIBE"] } }, idle = { topics = {} } }

  expected = merge(flatten([for s, v in local.input : [for t, ops in v.topics : {
    for o in ops : "${s}:topic:${t}:${o}" => { service = s, topic = t, operation = o }
  }]])...)

  rows   = provider::helpers::unnest(local.input, "{service}.topics.{topic}.{operation}", "{service}:topic:{topic}:{operation}")
  actual = { for k, r in local.rows : k => r }
}
