# Collect firewall rules by name from several YAML files in which a file or a direction may be empty.
locals {
  input = [
    yamldecode("ingress:\n  web: {ports: [443]}\n  ping: {protocol: icmp, priority: 900}\negress:\n"),
    yamldecode("null"),
    yamldecode("egress:\n  block-mail: {deny: true, ports: [25]}\n"),
  ]

  expected = merge(flatten([for doc in local.input : [for d, rules in doc : {
    for r, cfg in rules : r => merge({ priority = 1000, deny = false, direction = d }, cfg)
  } if rules != null] if doc != null])...)

  rows   = provider::helpers::unnest(local.input, "{_, _}.{direction}.{name, rule}", "{name}")
  actual = { for k, r in local.rows : k => merge({ priority = 1000, deny = false, direction = r.direction }, r.rule) }
}
