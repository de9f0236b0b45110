terraform {
  required_version = ">= 1.8"

  required_providers {
    aws     = { source = "hashicorp/aws", version = "~> 6.0" }
    helpers = { source = "terraformproviderhelpers/helpers", version = "~> 0.3.0" }
  }
}
