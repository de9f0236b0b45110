# Do not give this module depends_on. That can defer its data sources until
# apply, and for_each needs their keys during plan.
module "stack" {
  source = "./modules/stack"

  tags             = { web = { team = "edge" } }
  virtual_machines = { app1 = { networks = { nic1 = { asg_ids = ["/groups/app"] }, nic2 = {} } } }
  cidr             = "10.1.2.0/24"
  subnets = [
    { name = "dmz", newbits = 1, enabled = false },
    { name = "app", newbits = 1 },
  ]
}

output "created" {
  value = module.stack.created
}
