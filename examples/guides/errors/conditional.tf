variable "create" {
  type    = bool
  default = false
}

locals {
  jobs = { export = { retries = 3 }, prune = { args = ["--days", "30"] } }

  # Instead of: var.create ? local.all_rows : {}
  rows = provider::helpers::unnest(local.jobs, "{name, job}", "{name}", { enabled = var.create })
}

output "rows" {
  value = local.rows
}

# rows = {}
