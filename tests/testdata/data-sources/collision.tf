# A data source reports a collision as the function does, quoting no value.
# Error: web-blue-zeta
# Error: tags\["web-blue"\]\["zeta"\]
# Error: tags\["web"\]\["blue-zeta"\]
# Never: hunter2
data "helpers_flatten_tags" "d" {
  tags = { web-blue = { zeta = sensitive("hunter2") }, web = { blue-zeta = "hunter2" } }
}
