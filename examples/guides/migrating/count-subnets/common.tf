variable "subnets" {
  type = list(object({ name = string, newbits = number, enabled = bool }))
  default = [
    { name = "ena", newbits = 1, enabled = true },
    { name = "dmz", newbits = 2, enabled = false },
    { name = "bdl", newbits = 2, enabled = true },
  ]
}
