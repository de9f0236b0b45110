locals {
  settings = { shop = { log_level = "info", db_password = sensitive("example") } }

  names = { for app, settings in local.settings : app => keys(settings) }
  rows  = provider::helpers::unnest(local.names, "{app}.{name}", "{app}/{name}")
}

resource "terraform_data" "parameter" {
  for_each = local.rows
  input    = local.settings[each.value.app][each.value.name]
}

output "is_sensitive" {
  value = { for key, parameter in terraform_data.parameter : key => issensitive(parameter.input) }
}

# is_sensitive = { "shop/db_password" = true, "shop/log_level" = false }
