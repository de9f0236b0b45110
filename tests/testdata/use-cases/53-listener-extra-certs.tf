# Attach extra certificates by list index because their ids are unknown until apply.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = {
    create    = true
    listeners = { tls = { certs = ["${local.later}cert-1", "cert-2"] }, plain = { certs = [] } }
  }

  expected = merge([for l, v in local.input.listeners : { for i, c in v.certs : "${l}/${i}" => { listener = l, cert = c } } if local.input.create]...)

  rows   = provider::helpers::unnest(local.input, "listeners.{listener}.certs.{i, cert}", "{listener}/{i}", { enabled = local.input.create })
  actual = { for k, r in local.rows : k => { listener = r.listener, cert = r.cert } }
}
