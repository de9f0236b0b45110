locals {
  grants = provider::helpers::unnest(local.teams, "{team}.repos?.{repo}.{user}", "{repo}/{user}")
}
