locals {
  # Usually file("${path.module}/subnets.csv").
  text = <<-CSV
    name,prefix_length,zones,renamed_from,owner
    app,24,"a,b",,web
    db,26,,,ops
  CSV

  entries = provider::helpers::decode_csv(local.text, <<-TYPE
    list(object({
      name          = string
      prefix_length = number
      zones         = optional(list(string))
      renamed_from  = optional(string)
      owner         = string
    }))
  TYPE
  )
  entries_by_name = { for entry in local.entries : entry.name => entry }
}

resource "helpers_subnet_layout" "this" {
  base_cidrs         = ["10.0.0.0/16"]
  subnets            = local.entries
  ignored_attributes = ["owner"]
}

locals {
  subnets = helpers_subnet_layout.this.result
}

output "owners" {
  value = { for key, subnet in local.subnets : key => local.entries_by_name[subnet.name].owner }
}

# owners = { "app/a" = "web", "app/b" = "web", "db" = "ops" }
