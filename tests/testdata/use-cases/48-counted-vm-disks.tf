# Index the disks of counted VMs when every VM uses the same disk labels.
locals {
  # An empty string that is unknown during plan; it stands in for a computed attribute.
  later = substr(timestamp(), 0, 0)

  input = [
    { disks = [{ label = "boot", id = "${local.later}d1" }, { label = "data", id = "${local.later}d2" }] },
    { disks = [{ label = "boot", id = "${local.later}d3" }] },
  ]

  expected = merge([for i, vm in local.input : { for d in vm.disks : "${i}/${d.label}" => d.id }]...)

  rows   = provider::helpers::unnest(local.input, "{i, _}.disks.{disk}", "{i}/{disk.label}")
  actual = { for k, r in local.rows : k => r.disk.id }
}
