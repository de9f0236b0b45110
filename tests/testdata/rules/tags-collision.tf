# A key collision names the key and both origins, and quotes neither value.
# Error: web-blue-zeta
# Error: tags\["web-blue"\]\["zeta"\]
# Error: tags\["web"\]\["blue-zeta"\]
# Never: hunter2
locals {
  actual = provider::helpers::flatten_tags({ web-blue = { zeta = "hunter2" }, web = { blue-zeta = "hunter2" } })
}
