# Expand machine classes into machines numbered from one, where a missing count means one.
locals {
  input = { head = { size = "small" }, work = { size = "large", count = 3, image = "gpu" } }

  expected = merge([for c, v in local.input : { for n in range(1, try(v.count, 1) + 1) : "${c}${n}" => { class = c, size = v.size, image = try(v.image, "base") } }]...)

  counted = { for c, v in local.input : c => merge(v, { numbers = range(1, try(v.count, 1) + 1) }) }

  rows   = provider::helpers::unnest(local.counted, "{class, cfg}.numbers.{n}", "{class}{n}")
  actual = { for k, r in local.rows : k => { class = r.class, size = r.cfg.size, image = try(r.cfg.image, "base") } }
}
