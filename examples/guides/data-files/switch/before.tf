locals {
  sites = yamldecode("007: london\nhq: paris\n")
}

resource "terraform_data" "site" {
  for_each = local.sites
  input    = each.value
}
