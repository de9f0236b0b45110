terraform {
  required_version = ">= 1.8"

  required_providers {
    helpers = { source = "terraformproviderhelpers/helpers", version = "~> 0.3.0" }
  }
}
