package tests

import (
	"strings"
	"testing"
)

// networks.tf needs no cloud provider, so it runs without the rest of its example.
func TestExamples_HubAndSpokesRejectsTypos(t *testing.T) {
	const exampleDirectory = "../examples/azure-hub-and-spokes"
	for misspelled, testCase := range map[string]struct{ original, expectedError string }{
		"Hub:":              {"hub:", `"Hub"`},
		"core:":             {"hub:", `input\.networks.*hub`},
		"service_endpoint:": {"service_endpoints:", `undeclared attribute "service_endpoint"`},
	} {
		t.Run(misspelled, func(t *testing.T) {
			t.Parallel()
			module := newModule(t, map[string]string{
				"networks.tf":   readFile(t, exampleDirectory, "networks.tf"),
				"networks.yaml": strings.Replace(readFile(t, exampleDirectory, "networks.yaml"), testCase.original, misspelled, 1),
			})
			assertMatches(t, collapseWhitespace(module.planErrors()), testCase.expectedError)
		})
	}
}

// This is the warning in the migration guide.
func TestExamples_MovedByIndexReplacesInstancesOfAnotherList(t *testing.T) {
	t.Parallel()
	const recipeDirectory = "../examples/guides/migrating/count"
	module := newModule(t, map[string]string{
		"common.tf":        readFile(t, recipeDirectory, "common.tf"),
		"main.tf":          readFile(t, recipeDirectory, "before.tf"),
		"terraform.tfvars": `services = [{ name = "web", ports = [443, 80] }, { name = "db", ports = [5432] }]`,
	})
	module.runApply()
	module.writeFiles(map[string]string{"main.tf": readFile(t, recipeDirectory, "after.tf")})
	assertEqual(t, module.planActions(), map[string]string{
		`terraform_data.rule["web-80"]`:  "delete, create",
		`terraform_data.rule["web-443"]`: "delete, create",
		`terraform_data.rule["db-5432"]`: "no-op",
	})
}
