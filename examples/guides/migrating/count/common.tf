variable "services" {
  type    = list(object({ name = string, ports = list(number) }))
  default = [{ name = "web", ports = [80, 443] }, { name = "db", ports = [5432] }]
}
