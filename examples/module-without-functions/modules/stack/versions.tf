terraform {
  required_version = ">= 1.5"

  required_providers {
    helpers = { source = "terraformproviderhelpers/helpers", version = "~> 0.3.0" }
  }
}
