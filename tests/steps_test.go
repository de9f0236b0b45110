package tests

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// runTestSteps applies steps in order with terraform-plugin-testing, which also
// checks that each leaves an empty plan. It sets environment variables, so the
// test cannot be parallel.
func runTestSteps(t *testing.T, steps ...resource.TestStep) {
	t.Helper()
	t.Setenv("TF_ACC_TERRAFORM_PATH", testCLI.Path)
	t.Setenv("TF_ACC_PROVIDER_HOST", testCLI.GetRegistry())
	t.Setenv("TF_ACC_PROVIDER_NAMESPACE", "terraformproviderhelpers")
	t.Setenv("TF_CLI_CONFIG_FILE", testCLI.ConfigFile)
	for i := range steps {
		steps[i].Config = cli.RequiredProviders + steps[i].Config
		if expectedError := steps[i].ExpectError; expectedError != nil {
			// The library does not expose the output, but fails the test unless it matches.
			producedOutputs.recordText(expectedError.String())
		}
	}
	resource.UnitTest(t, resource.TestCase{
		ProtoV6ProviderFactories: map[string]func() (tfprotov6.ProviderServer, error){
			"helpers": func() (tfprotov6.ProviderServer, error) { return provider.NewServer("test"), nil },
		},
		Steps: steps,
	})
}

// checkPlan returns checks as the checks of the plan that a step applies.
func checkPlan(checks ...plancheck.PlanCheck) resource.ConfigPlanChecks {
	return resource.ConfigPlanChecks{PreApply: checks}
}
