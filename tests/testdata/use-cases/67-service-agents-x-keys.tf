# Grant each service's agents, found in another table, the use of that service's keys by index.
locals {
  input = {
    keys   = { flows = ["ring/k1", "ring/k2"], store = ["ring/k3"] }
    agents = { flows = ["flow-agent", "vm-agent"], store = ["store-agent"], unused = ["other-agent"] }
  }

  expected = merge(flatten([for s, ids in local.input.keys : [for a in local.input.agents[s] : {
    for i, id in ids : "key-${i}.${a}" => { key = id, agent = a }
  }]])...)

  rows   = provider::helpers::unnest(local.input, ["keys.{service}.{i, key}", "agents[service].{agent}"], "key-{i}.{agent}")
  actual = { for k, r in local.rows : k => { key = r.key, agent = r.agent } }
}
