terraform {
  required_version = ">= 1.8"

  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
    helpers = { source = "terraformproviderhelpers/helpers", version = "~> 0.3.0" }
  }
}
