# Key a list of unevenly shaped VM objects by hostname.
locals {
  input = [
    { host = "sql-1", cores = 4, log_disk = 200, roles = ["sql", "backup"] },
    { host = "cfg-1", cores = 1, roles = ["config"] },
  ]

  expected = { for v in local.input : v.host => v }

  rows   = provider::helpers::unnest(local.input, "{vm}", "{vm.host}")
  actual = { for k, r in local.rows : k => r.vm }
}
