# Create each address object once although several rules repeat it identically.
locals {
  input = {
    web = [{ name = "office", ip = "192.0.2.1" }, { name = "vpn", ip = "192.0.2.2" }]
    ssh = [{ name = "vpn", ip = "192.0.2.2" }]
  }

  expected = { for name, copies in { for a in flatten(values(local.input)) : a.name => a... } : name => one(distinct(copies)) }

  rows   = provider::helpers::unnest(local.input, "{_, _}.{address}", "{address.name}", { on_duplicate = "first" })
  actual = { for k, r in local.rows : k => r.address }
}
