locals {
  users = { shop = { reader = { password = sensitive("example") } } }
  rows  = provider::helpers::unnest(local.users, "{database}.{user, settings}", "{database}/{user}")
}

resource "terraform_data" "user" {
  for_each = nonsensitive(toset(keys(local.rows)))
  input    = local.rows[each.key].settings.password # still sensitive
}

output "keys" {
  value = keys(terraform_data.user)
}

# keys = ["shop/reader"]
