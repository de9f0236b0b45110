variable "teams" {
  type = any
  default = {
    web = { repos = { site = ["user-a", "user-b"] } }
    ops = { repos = { dns = ["user-c"] }, permission = "admin" }
  }
}

module "access" {
  source = "./modules/access"

  teams = var.teams
}

output "permissions" {
  value = module.access.permissions
}
