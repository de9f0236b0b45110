# Drive one rule resource from separate IPv4 and IPv6 lists, recording each CIDR block's family.
locals {
  input = { etag = "abc", v4 = ["192.0.2.0/24", "198.51.100.0/24"], v6 = ["2001:db8::/32"] }

  expected = merge([for f in ["v4", "v6"] : { for c in local.input[f] : "${f}/${c}" => { family = f, cidr = c } }]...)

  rows   = provider::helpers::unnest(local.input, "{family}.{cidr}", "{family}/{cidr}", { where = { family = ["v4", "v6"] } })
  actual = { for k, r in local.rows : k => r }
}
