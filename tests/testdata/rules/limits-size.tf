# A result past 128 MiB is rejected before the protocol's own cap is reached.
# Error: 128 MiB
locals {
  actual = provider::helpers::unnest({ s = [format("%1048576s", "")], n = range(1000) }, ["s.{s}", "n.{n}"], "{n}")
}
