# An IPv6 base known only at apply. When it is unknown again, the stored CIDR block is known at plan.
# Steps: 2
resource "terraform_data" "network" {
  input = { base = "2001:db8::/56", note = var.step }
}
resource "helpers_subnet_layout" "l" {
  base_cidrs = [terraform_data.network.output.base]
  network_id = terraform_data.network.id
  subnets    = { for name in slice(["web", "app"], 0, var.step + 1) : name => { prefix_length = 64 } }
}
resource "terraform_data" "known" {
  for_each = var.step == 0 ? toset([]) : toset([helpers_subnet_layout.l.result.web.cidr])
}
locals {
  actual   = { for k, r in helpers_subnet_layout.l.result : k => r.cidr }
  expected = [{ web = "2001:db8::/64" }, { web = "2001:db8::/64", app = "2001:db8:0:1::/64" }][var.step]
}
