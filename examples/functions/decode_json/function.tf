locals {
  # Usually file("${path.module}/services.json").
  text = <<-JSON
    {
      "api": { "version": 1.10, "replicas": 3 },
      "web": { "version": "2.0" }
    }
  JSON
}

output "services" {
  value = provider::helpers::decode_json(local.text, "map(object({ version = string, replicas = optional(number, 1) }))")
}

# services = {
#   api = { version = "1.10", replicas = 3 }
#   web = { version = "2.0", replicas = 1 }
# }
