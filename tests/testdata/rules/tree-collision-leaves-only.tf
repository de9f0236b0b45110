# Keys must be unique among all nodes, even those that leaves_only hides.
# Error: prodenv/europe
# Error: input\["prodenv"\]\["europe"\]
# Never: hunter2
locals {
  actual = provider::helpers::flatten_tree({ "prodenv/europe" = { x = "hunter2" }, prodenv = { europe = { y = "hunter2" } } }, { leaves_only = true })
}
