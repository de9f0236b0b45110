# This stands in for a cloud's firewall rules in each directory here.
resource "terraform_data" "rule" {
  for_each = local.priorities
  input    = each.value
}

output "priorities" {
  value = { for name, rule in terraform_data.rule : name => rule.output }
}
