locals {
  input = { eu = { size = "m", vms = [{ name = "a" }, { name = "b", size = "l" }] } }
  rows = provider::helpers::unnest(
    local.input,
    ["{region, site}.vms.{vm}", "{vm}.name as name", "coalesce(vm.size?, site.size) as size"],
    "{region}/{name}",
    { keep = ["name", "size"] },
  )
}

output "rows" {
  value = local.rows
}

# rows = {
#   "eu/a" = { name = "a", size = "m" }
#   "eu/b" = { name = "b", size = "l" }
# }
