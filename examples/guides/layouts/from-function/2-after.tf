locals {
  entries = [{ name = "web", newbits = 4 }, { name = "dmz", newbits = 2, enabled = false }, { name = "app", newbits = 2 }]
  before  = provider::helpers::enabled_subnets("10.0.0.0/24", local.entries)
}

resource "helpers_subnet_layout" "this" {
  base_cidrs = ["10.0.0.0/24"]
  subnets    = local.entries
  pinned     = { for key, subnet in local.before : key => subnet.cidr }
}

locals {
  subnets = helpers_subnet_layout.this.result
}

# cidrs = { web = "10.0.0.0/28", app = "10.0.0.128/26" }
