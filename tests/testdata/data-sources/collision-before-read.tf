# A data source that is put off until apply still reports a known collision at plan.
# Error: Two rows have the key "a-b-c"
resource "terraform_data" "late" {}

data "helpers_flatten_tags" "d" {
  tags = { a = { b-c = terraform_data.late.id }, a-b = { c = 1 } }
}
