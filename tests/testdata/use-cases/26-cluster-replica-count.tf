# Create as many database instances per cluster as that cluster's count asks for.
locals {
  input = { ledger = { replicas = 3, size = "large" }, cache = { replicas = 1, size = "small" }, parked = { replicas = 0, size = "small" } }

  expected = merge([for c, v in local.input : { for n in range(v.replicas) : "${c}-${n}" => { cluster = c, n = n, size = v.size } }]...)

  rows   = provider::helpers::unnest(local.input, ["{cluster, cfg}", "range(cfg.replicas).{n}", "{cfg}.size as size"], "{cluster}-{n}", { keep = ["cluster", "n", "size"] })
  actual = local.rows
}
