package tests

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"
)

const layoutAddress = "helpers_subnet_layout.this"

func expectPlannedCIDR(key, cidr string) plancheck.PlanCheck {
	return plancheck.ExpectKnownValue(layoutAddress, tfjsonpath.New("result").AtMapKey(key).AtMapKey("cidr"), knownvalue.StringExact(cidr))
}

func TestResourceSubnetLayout_ReplacesOnlyTheEditedSubnet(t *testing.T) {
	for isCreateBeforeDestroy, replace := range map[bool]plancheck.ResourceActionType{
		false: plancheck.ResourceActionDestroyBeforeCreate, true: plancheck.ResourceActionCreateBeforeDestroy,
	} {
		t.Run(fmt.Sprint("create_before_destroy=", isCreateBeforeDestroy), func(t *testing.T) {
			// The library cannot read state with for_each in it, so each subnet has a block.
			newStep := func(subnets string, actions map[string]plancheck.ResourceActionType, checks ...plancheck.PlanCheck) resource.TestStep {
				var config strings.Builder
				fmt.Fprintf(&config, "resource \"helpers_subnet_layout\" \"this\" {\n base_cidrs = [\"10.0.0.0/16\"]\n subnets = %s\n}\n", subnets)
				for name, action := range actions {
					checks = append(checks, plancheck.ExpectResourceAction("terraform_data."+name, action))
					if action != plancheck.ResourceActionDestroy {
						fmt.Fprintf(&config, "resource \"terraform_data\" %q {\n triggers_replace = %s.result.%[1]s.cidr\n lifecycle {\n create_before_destroy = %[3]t\n}\n}\n", name, layoutAddress, isCreateBeforeDestroy)
					}
				}
				return resource.TestStep{Config: config.String(), ConfigPlanChecks: checkPlan(checks...)}
			}
			type actions = map[string]plancheck.ResourceActionType
			const create, noop, destroy = plancheck.ResourceActionCreate, plancheck.ResourceActionNoop, plancheck.ResourceActionDestroy
			expectUpdate := plancheck.ExpectResourceAction(layoutAddress, plancheck.ResourceActionUpdate)
			runTestSteps(t,
				newStep(`[{ name = "m", newbits = 8 }, { name = "x", newbits = 8 }]`, actions{"m": create, "x": create}, expectPlannedCIDR("x", "10.0.1.0/24")),
				newStep(`[{ name = "a", newbits = 8 }, { name = "x", newbits = 8 }, { name = "m", newbits = 8 }]`, actions{"a": create, "m": noop, "x": noop}, expectUpdate),
				newStep(`{ a = { newbits = 8 }, m = { newbits = 7 }, x = { newbits = 8 } }`, actions{"a": noop, "m": replace, "x": noop}, expectUpdate, expectPlannedCIDR("m", "10.0.4.0/23")),
				newStep(`{ m = { prefix_length = "23" }, x = { newbits = 8 } }`, actions{"a": destroy, "m": noop, "x": noop}, expectUpdate),
			)
		})
	}
}

func TestResourceSubnetLayout_NetworkID(t *testing.T) {
	// The base is unknown whenever note changes, and a new base replaces the network.
	formatConfig := func(base, note string) string {
		return fmt.Sprintf(`
			resource "terraform_data" "network" {
			  input            = { base = %q, note = %q }
			  triggers_replace = %[1]q
			}
			resource "helpers_subnet_layout" "this" {
			  base_cidrs = [terraform_data.network.output.base]
			  network_id = terraform_data.network.id
			  subnets    = { a = { newbits = 8 } }
			}
			resource "terraform_data" "a" {
			  triggers_replace = helpers_subnet_layout.this.result.a.cidr
			}`, base, note)
	}
	runTestSteps(t,
		resource.TestStep{Config: formatConfig("10.0.0.0/16", "old")},
		resource.TestStep{
			Config:           formatConfig("10.0.0.0/16", "new"),
			ConfigPlanChecks: checkPlan(expectPlannedCIDR("a", "10.0.0.0/24"), plancheck.ExpectResourceAction("terraform_data.a", plancheck.ResourceActionNoop)),
		},
		resource.TestStep{
			Config: formatConfig("10.8.0.0/15", "new"),
			ConfigPlanChecks: checkPlan(
				plancheck.ExpectResourceAction(layoutAddress, plancheck.ResourceActionUpdate),
				plancheck.ExpectUnknownValue(layoutAddress, tfjsonpath.New("result").AtMapKey("a").AtMapKey("cidr")),
				plancheck.ExpectResourceAction("terraform_data.a", plancheck.ResourceActionDestroyBeforeCreate),
			),
			Check: resource.TestCheckResourceAttr(layoutAddress, "result.a.cidr", "10.8.0.0/23"),
		},
	)
}

// A network_id that does not change with the network keeps CIDR blocks in the plan
// that the new base does not contain.
func TestResourceSubnetLayout_StaleNetworkID(t *testing.T) {
	t.Parallel()
	formatFiles := func(base string) map[string]string {
		return map[string]string{"main.tf": fmt.Sprintf(`
			resource "terraform_data" "network" { input = %q }
			resource "helpers_subnet_layout" "this" {
			  base_cidrs = [terraform_data.network.output]
			  network_id = "constant"
			  subnets    = { a = { prefix_length = 24 } }
			}
			output "cidr" { value = helpers_subnet_layout.this.result.a.cidr }`, base)}
	}
	module := newModule(t, formatFiles("10.0.0.0/16"))
	module.runApply()
	module.writeFiles(formatFiles("10.8.0.0/16"))
	_, err := module.cli.RunCommand(module.directory, "apply", "-auto-approve")
	assertMatches(t, fmt.Sprint(err), "Error: Provider produced inconsistent final plan")
	producedOutputs.recordText(fmt.Sprint(err))
	assertMatches(t, module.runCommand("state show", layoutAddress), `10\.0\.0\.0/24`)
	module.runApply()
	assertEqual(t, module.readOutput("cidr"), "10.8.0.0/24")
}

// formatLayoutModule returns a layout with attributes, and a subnet for each of its rows.
func formatLayoutModule(attributes string) map[string]string {
	return map[string]string{"main.tf": `
		resource "helpers_subnet_layout" "this" {
		  base_cidrs = ["10.0.0.0/16"]
		  ` + attributes + `
		}
		resource "terraform_data" "subnet" {
		  for_each         = helpers_subnet_layout.this.result
		  triggers_replace = each.value.cidr
		}`}
}

func TestResourceSubnetLayout_ReplacementGuard(t *testing.T) {
	t.Parallel()
	const subnets = "subnets = { app = { newbits = 8 }, web = { newbits = 8 } }\n"
	const replaceFlag = "-replace=" + layoutAddress
	module := newModule(t, formatLayoutModule("subnets = { web = { newbits = 8 } }"))
	module.writeFiles(map[string]string{"trigger.tf": `resource "terraform_data" "trigger" { input = 1 }`})
	module.runApply()
	module.writeFiles(formatLayoutModule(subnets))
	module.runApply()

	// A new layout would swap the two CIDR blocks.
	message := module.planErrors(replaceFlag)
	assertMatches(t, message, `^Replacing the subnet layout would change its CIDR blocks: Drop -replace or replace_triggered_by.*pinned = .*state rm`)
	module.writeFiles(map[string]string{"trigger.tf": `resource "terraform_data" "trigger" { input = 2 }`})
	module.writeFiles(formatLayoutModule(subnets + "lifecycle {\n replace_triggered_by = [terraform_data.trigger]\n}"))
	assertEqual(t, module.planErrors(), message)

	module.writeFiles(formatLayoutModule(subnets + regexp.MustCompile(`(?s)pinned = \{.*\}`).FindString(message)))
	assertEqual(t, module.planActions(replaceFlag), map[string]string{
		layoutAddress: "delete, create", `terraform_data.subnet["app"]`: "no-op", `terraform_data.subnet["web"]`: "no-op", "terraform_data.trigger": "update",
	})
	module.runCommand("apply", "plan")
	module.requireEmptyPlan()
}

func TestResourceSubnetLayout_Import(t *testing.T) {
	t.Parallel()
	module := newModule(t, formatLayoutModule("subnets = { web = { newbits = 8 } }"))
	_, err := module.cli.RunCommand(module.directory, "import", `terraform_data.subnet["web"]`, "subnet-1")
	assertMatches(t, fmt.Sprint(err), "Invalid for_each argument")

	module.writeFiles(map[string]string{"import.tf": "import {\n to = " + layoutAddress + "\n id = \"layout\"\n}"})
	assertMatches(t, module.planErrors(), "^A subnet layout cannot be imported: .*pinned")

	module.writeFiles(map[string]string{"import.tf": "import {\n to = terraform_data.subnet[\"web\"]\n id = \"subnet-1\"\n}"})
	assertMatches(t, module.runApply(), "1 imported")
}
