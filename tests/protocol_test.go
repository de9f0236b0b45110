package tests

import (
	"regexp"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"
)

func TestFunctions_UnknownIDLeavesOtherAttributesKnown(t *testing.T) {
	rowPath := tfjsonpath.New("v-n|web")
	runTestSteps(t, resource.TestStep{
		Config: `
			resource "terraform_data" "group" { input = "/groups/web" }
			locals {
			  pairs = provider::helpers::nic_asg_pairs({ v = { networks = { n = { asg_ids = { web = terraform_data.group.output } } } } })
			}
			output "pairs" { value = local.pairs }`,
		ConfigPlanChecks: checkPlan(
			plancheck.ExpectKnownOutputValueAtPath("pairs", rowPath.AtMapKey("nic_key"), knownvalue.StringExact("v-n")),
			plancheck.ExpectUnknownOutputValueAtPath("pairs", rowPath.AtMapKey("asg_id")),
		),
		ConfigStateChecks: []statecheck.StateCheck{
			statecheck.ExpectKnownOutputValueAtPath("pairs", rowPath.AtMapKey("asg_id"), knownvalue.StringExact("/groups/web")),
		},
	})
}

func TestFunctions_EquivalentInputPlansNoChange(t *testing.T) {
	formatConfig := func(entries string) string {
		return `
			locals { subnets = provider::helpers::enabled_subnets("10.1.2.0/24", ` + entries + `) }
			resource "terraform_data" "whole" { input = local.subnets }`
	}
	runTestSteps(t,
		resource.TestStep{
			Config: formatConfig(`[{ newbits = 1, enabled = false }, { name = "a", newbits = 2 }]`),
			ConfigPlanChecks: checkPlan(
				plancheck.ExpectKnownValue("terraform_data.whole", tfjsonpath.New("input").AtMapKey("a").AtMapKey("cidr"), knownvalue.StringExact("10.1.2.128/26")),
			),
		},
		resource.TestStep{Config: formatConfig(`csvdecode("name,enabled,prefix_length\n,FALSE,25\na,,26")`), ConfigPlanChecks: checkPlan(plancheck.ExpectEmptyPlan())},
		resource.TestStep{Config: formatConfig(`[{ newbits = 8, enabled = false }, { name = "a", cidr = "10.1.2.128/26" }]`), ConfigPlanChecks: checkPlan(plancheck.ExpectEmptyPlan())},
	)
}

func TestFunctions_ErrorNamesArgument(t *testing.T) {
	newErrorStep := func(args, errorPattern string) resource.TestStep {
		return resource.TestStep{Config: `locals { rows = provider::helpers::unnest(` + args + `) }`, ExpectError: regexp.MustCompile(errorPattern)}
	}
	runTestSteps(t,
		newErrorStep(`{}, "a.{x}", "{x}"`, `Invalid value for "input" parameter`),
		newErrorStep(`{}, "a..{x}", "{x}"`, `(?s)Invalid value for "pattern" parameter.*\n  a\.\.\{x\}\n    \^\n`),
		newErrorStep(`{}, "{x}", "{y}"`, `Invalid value for "key" parameter`),
		newErrorStep(`{}, "{x}", "{x}", { were = {} }`, `Invalid value for "options" parameter`),
	)
}

func TestDataSource_IsReadDuringPlan(t *testing.T) {
	formatConfig := func(tags string) string {
		return "data \"helpers_flatten_tags\" \"d\" {\n  tags = " + tags + "\n}\noutput \"rows\" { value = { for k, r in data.helpers_flatten_tags.d.result : k => nonsensitive(r.tag_value) } }"
	}
	// For a path inside an object, recent Terraform quotes the attribute's line, and other CLIs the block's.
	const expectedError = `(?s)Invalid value for tags.*\d: +(tags = \{ g = "bad" \}|data "helpers_flatten_tags" "d" \{).*tags\["g"\] is a string`
	runTestSteps(t,
		resource.TestStep{Config: formatConfig(`{ g = "bad" }`), ExpectError: regexp.MustCompile(expectedError)},
		resource.TestStep{
			Config: formatConfig(`{ g = { t = 1 } }`),
			ConfigPlanChecks: checkPlan(
				plancheck.ExpectKnownOutputValueAtPath("rows", tfjsonpath.New("g-t"), knownvalue.StringExact("1")),
			),
		},
	)
}

func TestFunctions_LogNamesUnknownDependency(t *testing.T) {
	t.Parallel()
	module := newModule(t, map[string]string{"main.tf": `
		resource "terraform_data" "id" {}
		locals { rows = provider::helpers::unnest({ a = [terraform_data.id.id] }, "{k}.{x}", "{x}") }`})
	module.cli = module.cli.WithEnv("TF_LOG=warn", "TF_LOG_PATH=log")
	module.runCommand("plan")
	assertMatches(t, readFile(t, module.directory, "log"), `\[WARN\][^\n]*keys depend on input\["a"\]\[0\]`)
}
