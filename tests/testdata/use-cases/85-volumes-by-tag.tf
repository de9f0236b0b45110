# Give every machine the volumes defined for each tag it carries.
locals {
  input = {
    machines = { head1 = { tags = ["files", "admin"] }, work1 = { tags = ["compute"] } }
    volumes  = { files = { home = { gb = 100 }, scratch = { gb = 500 } }, backup = { tape = { gb = 900 } } }
  }

  expected = merge(flatten([for m, v in local.input.machines : [for t in v.tags : {
    for name, vol in try(local.input.volumes[t], {}) : "${m}-${t}-${name}" => merge(vol, { machine = m })
  }]])...)

  rows   = provider::helpers::unnest(local.input, ["machines.{machine}.tags.{tag}", "volumes[tag]?.{name, volume}"], "{machine}-{tag}-{name}")
  actual = { for k, r in local.rows : k => merge(r.volume, { machine = r.machine }) }
}
