locals {
  input = { jobs = { size = 1 }, mail = { size = 2, create = false } }
  rows = provider::helpers::unnest(local.input, "{name, queue}", "{name}", {
    except = { "queue.create?" = false }
  })
}

output "rows" {
  value = local.rows
}

# rows = {
#   "jobs" = { name = "jobs", queue = { size = 1 } }
# }
