package tests

import (
	"fmt"
	"testing"
)

// The troubleshooting guide is organized by these errors of Terraform's own.
func TestTerraform_ReportsDocumentedErrors(t *testing.T) {
	t.Parallel()
	for expectedError, config := range map[string]string{
		"Invalid for_each argument": `
			resource "terraform_data" "source" {}
			resource "terraform_data" "row" { for_each = toset([terraform_data.source.id]) }`,
		"Duplicate object key":                  `locals { rows = { for name in ["a", "a"] : name => name } }`,
		"Iteration over null value":             `locals { rows = [for name in null : name] }`,
		"Inconsistent conditional result types": `locals { rows = true ? { a = { size = 1 }, b = "name" } : {} }`,
	} {
		assertMatches(t, newModule(t, map[string]string{"main.tf": config}).planErrors(), expectedError)
	}
}

// The docs tell users not to mock this provider, for this reason.
func TestTerraform_MockedProviderReturnsNoRows(t *testing.T) {
	t.Parallel()
	module := newModule(t, map[string]string{
		"main.tf": `
			resource "helpers_number_pool" "this" {
			  unordered_keys = ["a"]
			  min            = 1
			  max            = 9
			}
			resource "terraform_data" "row" { for_each = helpers_number_pool.this.result }`,
		"main.tftest.hcl": `
			mock_provider "helpers" {}
			run "plan" {
			  command = plan
			  assert {
			    condition     = length(terraform_data.row) == 1
			    error_message = "There are no rows."
			  }
			}`,
	})
	_, err := module.cli.RunCommand(module.directory, "test")
	assertMatches(t, fmt.Sprint(err), "Invalid for_each argument|There are no rows")
}
