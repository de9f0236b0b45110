package tests

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"
)

const poolAddress = "helpers_number_pool.this"

func TestResourceNumberPool_Cases(t *testing.T) {
	runCases(t, "../examples/resources/helpers_number_pool/*.tf", "testdata/number-pool/*.tf")
}

// formatPoolConfig returns a pool from 1 to 99 that has the other attributes in body.
func formatPoolConfig(body string) string {
	return "resource \"helpers_number_pool\" \"this\" {\n min = 1\n max = 99\n" + body + "\n}\n"
}

func TestResourceNumberPool_NumbersAreKnownDuringFirstPlan(t *testing.T) {
	runTestSteps(t, resource.TestStep{
		Config: formatPoolConfig(`ordered_keys = ["ssh", "web"]`),
		ConfigPlanChecks: checkPlan(plancheck.ExpectKnownValue(poolAddress, tfjsonpath.New("result"),
			knownvalue.MapExact(map[string]knownvalue.Check{"ssh": knownvalue.Int64Exact(10), "web": knownvalue.Int64Exact(20)}))),
	})
}

func TestResourceNumberPool_InsertionCreatesOneInstance(t *testing.T) {
	for _, createBeforeDestroy := range []bool{false, true} {
		t.Run(fmt.Sprint("create_before_destroy=", createBeforeDestroy), func(t *testing.T) {
			t.Parallel()
			formatConfig := func(keys string) (config string) {
				for _, mode := range []string{"ordered", "unordered"} {
					config += fmt.Sprintf(`
						resource "helpers_number_pool" %[1]q {
						  %[1]s_keys = %[2]s
						  min = 1
						  max = 99
						}
						resource "terraform_data" %[1]q {
						  for_each = helpers_number_pool.%[1]s.result
						  input    = each.value
						  lifecycle { create_before_destroy = %[3]t }
						}`, mode, keys, createBeforeDestroy)
				}
				return config
			}
			module := newModule(t, map[string]string{"main.tf": formatConfig(`["ssh", "web"]`)})
			module.runApply()
			module.writeFiles(map[string]string{"main.tf": formatConfig(`["ssh", "dns", "web"]`)})
			assertEqual(t, module.planActions(), map[string]string{
				"helpers_number_pool.ordered": "update", "helpers_number_pool.unordered": "update",
				`terraform_data.ordered["dns"]`: "create", `terraform_data.unordered["dns"]`: "create",
				`terraform_data.ordered["ssh"]`: "no-op", `terraform_data.unordered["ssh"]`: "no-op",
				`terraform_data.ordered["web"]`: "no-op", `terraform_data.unordered["web"]`: "no-op",
			})
			module.runCommand("apply", "plan")
			module.requireEmptyPlan()
		})
	}
}

func TestResourceNumberPool_Replacement(t *testing.T) {
	t.Parallel()
	// The second key must be escaped in the pinned map.
	const keys = `unordered_keys = ["web", "a\"$${b}"]`
	module := newModule(t, nil)
	writeConfig := func(body string, revision int) {
		module.writeFiles(map[string]string{"main.tf": formatPoolConfig(body+"\nlifecycle { replace_triggered_by = [terraform_data.trigger] }") +
			fmt.Sprintf("resource \"terraform_data\" \"trigger\" { input = %d }\noutput \"web\" { value = %s.result.web }", revision, poolAddress)})
	}
	writeConfig(`unordered_keys = ["web"]`, 1)
	module.runApply()
	writeConfig(keys, 1)
	module.runApply()
	assertNoMatch(t, readFile(t, module.directory, "terraform.tfstate"), `"private"`)

	writeConfig(keys, 2)
	message := module.planErrors()
	assertMatches(t, message, `^Replacing the number pool would change its numbers: Drop -replace or replace_triggered_by.*pinned.*terraform state rm`)

	writeConfig(keys+"\n"+regexp.MustCompile(`(?s)pinned = \{.*\n  \}`).FindString(message), 2)
	assertMatches(t, module.runApply(), poolAddress+" will be replaced")
	assertEqual(t, module.readOutput("web"), json.Number("1"))

	// Without the pins, a replacement has no room for the key that holds a reserved number.
	writeConfig(keys+"\nreserved = range(1, 99)", 2)
	assertMatches(t, module.planErrors("-replace="+poolAddress), `^Replacing the number pool.*"web" = 1\n`)

	writeConfig(keys, 2)
	module.runCommand("state rm", poolAddress)
	module.runApply()
	assertEqual(t, module.readOutput("web"), json.Number("2"))
}

func TestResourceNumberPool_RenameWarnsUnlessMoved(t *testing.T) {
	t.Parallel()
	config := formatPoolConfig(`ordered_keys = ["web"]`)
	module := newModule(t, map[string]string{"main.tf": config})
	module.runApply()
	module.writeFiles(map[string]string{"main.tf": strings.Replace(config, `"this"`, `"renamed"`, 1)})
	assertMatches(t, collapseWhitespace(module.runCommand("plan")), `Destroying a number pool discards its numbers.*pinned = \{ "web" = 10 \}`)
	module.writeFiles(map[string]string{"moved.tf": "moved {\n from = " + poolAddress + "\n to = helpers_number_pool.renamed\n}\n"})
	assertEqual(t, module.planActions(), map[string]string{"helpers_number_pool.renamed": "no-op"})
}

func TestResourceNumberPool_Import(t *testing.T) {
	t.Parallel()
	module := newModule(t, map[string]string{
		"main.tf":   formatPoolConfig(`ordered_keys = ["web"]`),
		"import.tf": "import {\n to = " + poolAddress + "\n id = \"web\"\n}\n",
	})
	assertMatches(t, module.planErrors(), `^A number pool cannot be imported: .*pinned`)

	// The documented limit: until the pool is applied, only an import block can import a resource that it feeds.
	const ruleAddress = `terraform_data.rule["web"]`
	module.writeFiles(map[string]string{"import.tf": `resource "terraform_data" "rule" { for_each = ` + poolAddress + `.result }`})
	_, err := module.cli.RunCommand(module.directory, "import", ruleAddress, "web")
	assertMatches(t, fmt.Sprint(err), "Invalid for_each argument")
	module.writeFiles(map[string]string{"block.tf": "import {\n to = " + ruleAddress + "\n id = \"web\"\n}\n"})
	assertMatches(t, module.runApply(), "1 imported")
}

func TestResourceNumberPool_LogsNoLinePerKey(t *testing.T) {
	t.Parallel()
	module := newModule(t, map[string]string{"main.tf": formatPoolConfig(`ordered_keys = ["web"]`)})
	module.cli = module.cli.WithEnv("TF_LOG=trace", "TF_LOG_PATH=log")
	module.runCommand("plan")
	log := readFile(t, module.directory, "log")
	assertEqual(t, strings.Contains(log, "tf_rpc=PlanResourceChange"), true)
	assertEqual(t, strings.Count(log, "tf_attribute_path="), 0)
}

func TestResourceNumberPool_StoredState(t *testing.T) {
	t.Parallel()
	const directory = "0.3.0/number-pool"
	module := newModuleFromStoredState(t, directory, strings.NewReplacer())
	module.requireEmptyPlan()

	// A new pool would give "archive" 1, which is retired for "data".
	module.writeFiles(map[string]string{"terraform.tfvars": `disks = ["archive", "backup", "data", "logs"]`})
	module.runApply()
	assertEqual(t, fmt.Sprint(module.readOutput("numbers")), "map[archive:4 backup:3 data:1 deny:9007199254740992 logs:2 ssh:120 vpn:130 web:140]")

	for expectedPattern, edit := range map[string]*strings.Replacer{
		`is damaged: .*result\["ssh"\] and result\["vpn"\] are both 120`: strings.NewReplacer(`"vpn": 130`, `"vpn": 120`),
		`is damaged: .*result\["vpn"\] is not an integer`:                strings.NewReplacer(`"vpn": 130`, `"vpn": 130.5`),
		`newer (provider version|release|version)`:                       strings.NewReplacer(`"schema_version": 0`, `"schema_version": 1`),
	} {
		assertMatches(t, newModuleFromStoredState(t, directory, edit).planErrors(), expectedPattern)
	}
}

// Each directory is a sequence of cases over one state, which the resource's page quotes.
func TestResourceNumberPool_Recipes(t *testing.T) {
	const root = "../examples/guides/number-pool"
	for _, firstPath := range globFiles(t, root+"/*/1-*.tf") {
		directory := filepath.Dir(firstPath)
		t.Run(filepath.Base(directory), func(t *testing.T) {
			t.Parallel()
			module := newModule(t, map[string]string{"rules.tf": readFile(t, root, "rules.tf")})
			for _, path := range globFiles(t, directory+"/*.tf") {
				source := readFile(t, path)
				if strings.HasSuffix(filepath.ToSlash(path), "adopt/2-pinned.tf") {
					module.writeFiles(map[string]string{"main.tf": source})
					assertEqual(t, module.planActions(), map[string]string{
						"helpers_number_pool.priority": "create", `terraform_data.rule["ssh"]`: "no-op", `terraform_data.rule["web"]`: "no-op",
					})
				}
				module.runCase(source)
			}
		})
	}
}
