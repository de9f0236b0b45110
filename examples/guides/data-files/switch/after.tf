locals {
  sites = provider::helpers::decode_yaml("007: london\nhq: paris\n", "map(string)")
}

resource "terraform_data" "site" {
  for_each = local.sites
  input    = each.value
}

moved {
  from = terraform_data.site["7"]
  to   = terraform_data.site["007"]
}
