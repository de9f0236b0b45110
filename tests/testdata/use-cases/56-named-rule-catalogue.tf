# Resolve a list of rule names against a catalogue of ports.
locals {
  input = {
    use       = ["web-tls", "dns-udp"]
    catalogue = { "web-tls" = [443, "tcp"], "dns-udp" = [53, "udp"], "shell" = [22, "tcp"] }
  }

  expected = { for n in local.input.use : n => zipmap(["port", "protocol"], local.input.catalogue[n]) }

  rows   = provider::helpers::unnest(local.input, "catalogue.{name, rule}", "{name}", { where = { name = local.input.use } })
  actual = { for k, r in local.rows : k => { port = r.rule[0], protocol = r.rule[1] } }
}
