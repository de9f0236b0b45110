# OpenTofu sends a null argument without its type. The result must still have the planned type.
resource "terraform_data" "dependency" {}

locals {
  is_null = terraform_data.dependency.id != "never"
}

resource "terraform_data" "consumer" {
  input = {
    from_text = provider::helpers::decode_yaml(local.is_null ? null : "a: 1", "map(number)")
    from_map  = provider::helpers::decode_yaml(local.is_null ? null : tomap({ a = "1" }), "number")
    from_any  = provider::helpers::strict_convert(local.is_null ? null : "a", "any")
  }
}

locals {
  actual   = { output = terraform_data.consumer.output }
  expected = { output = { from_text = null, from_map = null, from_any = null } }
}
