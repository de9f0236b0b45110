# Each entry is a row of a table in the guide "Reading data files": the built-in result, then the decoder's.
variable "typed" {
  type    = object({ repos = optional(list(string), []) })
  default = { repo = ["site"] }
}

locals {
  team  = "object({ repos = optional(map(list(string)), {}) })"
  users = "list(object({ user = string, active = optional(bool, true) }))"
  files = { a = "web: 1", b = "web: 2" }

  actual = {
    duplicate_yaml_key = [yamldecode("a: 1\na: 2"), try(provider::helpers::decode_yaml("a: 1\na: 2", "map(number)"), "error")]
    duplicate_json_key = [jsondecode("{\"a\": 1, \"a\": 2}"), try(provider::helpers::decode_json("{\"a\": 1, \"a\": 2}", "map(number)"), "error")]
    leading_zero       = [yamldecode("012345678901"), provider::helpers::decode_yaml("012345678901", "string")]
    country_code       = [yamldecode("NO"), provider::helpers::decode_yaml("NO", "string")]
    yaml_version       = [yamldecode("1.10"), provider::helpers::decode_yaml("1.10", "string")]
    json_version       = [jsondecode("1.10"), provider::helpers::decode_json("1.10", "string")]
    channel            = [yamldecode("- #general"), try(provider::helpers::decode_yaml("- #general", "list(string)"), "error")]
    synonym            = [provider::helpers::unnest(yamldecode("repositories: {site: [u1]}"), "repos?.{repo}.{user}", "{user}"), try(provider::helpers::decode_yaml("repositories: {site: [u1]}", local.team), "error")]
    dedent             = [provider::helpers::unnest(yamldecode("repos:\nsite: [u1]"), "repos?.{repo}.{user}", "{user}"), try(provider::helpers::decode_yaml("repos:\nsite: [u1]", local.team), "error")]
    typed_variable     = [var.typed, try(provider::helpers::strict_convert({ repo = ["site"] }, "object({ repos = optional(list(string), []) })"), "error")]
    two_files          = [merge([for text in local.files : yamldecode(text)]...), try(provider::helpers::decode_yaml(local.files, "map(number)", { merge = true }), "error")]
    byte_order_mark    = [keys(csvdecode("\uFEFFuser,active\nu1,true")[0]), provider::helpers::decode_csv("\uFEFFuser,active\nu1,true", local.users)]
    semicolons         = [csvdecode("user;active\nu1;true"), provider::helpers::decode_csv("user;active\nu1;true", local.users)]
    empty_row          = [csvdecode("user,active\n,"), provider::helpers::decode_csv("user,active\n,", local.users)]
    cells              = [csvdecode("user,active\nu1,TRUE\nu2,"), provider::helpers::decode_csv("user,active\nu1,TRUE\nu2,", local.users)]
    cells_as_bools     = [can(tobool("TRUE")), can(tobool(""))]

    damaged_keys = [keys(yamldecode("{007: a, on: b, 1.10: c}")), keys(provider::helpers::decode_yaml("{007: a, on: b, 1.10: c}", "map(string)"))]
    padded_cell  = [csvdecode("user,active\nu1 ,true")[0].user, provider::helpers::decode_csv("user,active\nu1 ,true", local.users)[0].user]
  }

  expected = {
    duplicate_yaml_key = [{ a = 2 }, "error"]
    duplicate_json_key = [{ a = 2 }, "error"]
    leading_zero       = [12345678901, "012345678901"]
    country_code       = [false, "NO"]
    yaml_version       = [1.1, "1.10"]
    json_version       = [1.1, "1.10"]
    channel            = [[null], "error"]
    synonym            = [{}, "error"]
    dedent             = [{}, "error"]
    typed_variable     = [{ repos = [] }, "error"]
    two_files          = [{ web = 2 }, "error"]
    byte_order_mark    = [["active", "\uFEFFuser"], [{ user = "u1", active = true }]]
    semicolons         = [[{ "user;active" = "u1;true" }], [{ user = "u1", active = true }]]
    empty_row          = [[{ user = "", active = "" }], []]
    cells              = [[{ user = "u1", active = "TRUE" }, { user = "u2", active = "" }], [{ user = "u1", active = true }, { user = "u2", active = true }]]
    cells_as_bools     = [false, false]

    damaged_keys = [["1.1", "7", "true"], ["007", "1.10", "on"]]
    padded_cell  = ["u1 ", "u1"]
  }
}
