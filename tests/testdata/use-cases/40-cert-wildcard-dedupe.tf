# Create one validation record for a domain and its wildcard, which share a record that is unknown until apply.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = [
    { domain = "*.example.com", record = "${local.later}_a.example.com" },
    { domain = "example.com", record = "${local.later}_a.example.com" },
    { domain = "api.example.com", record = "${local.later}_b.api.example.com" },
  ]

  expected = { for d, same in { for c in local.input : trimprefix(c.domain, "*.") => c.record... } : d => same[0] }

  rows   = provider::helpers::unnest(local.input, "{check}.record as record", "{trimprefix(check.domain, '*.')}", { keep = ["record"], on_duplicate = "equal" })
  actual = { for k, r in local.rows : k => r.record }
}
