# Flatten a six-level role mapping in which one level mixes a setting in among the role names.
locals {
  input = { builtin = { vaults = { main = {
    zone             = "shared"
    "Secrets Reader" = { groups = { names = ["ops", "dev"] }, identities = { names = ["ci"] } }
  } } } }

  expected = merge(flatten([for mode, types in local.input : [for type, scopes in types : [for s, roles in scopes : [
    for r, kinds in roles : [for k, who in kinds : {
      for n in who.names : join("_", [k, s, replace(r, " ", "_"), n]) => { mode = mode, type = type, scope = s, zone = try(roles.zone, null), role = r, name = n }
    }] if r != "zone"
  ]]]])...)

  rows = provider::helpers::unnest(local.input, ["{mode}.{type}.{scope}.{role}.{kind}.names.{name}", "{scope}.zone? as zone"], "{kind}_{scope}_{replace(role, ' ', '_')}_{name}", {
    except = { role = "zone" }, keep = ["mode", "type", "scope", "zone", "role", "name"]
  })
  actual = local.rows
}
