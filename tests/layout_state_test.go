package tests

import (
	"strings"
	"testing"
)

// newUpgradedModule returns the stored 0.2.0 module, with stateEdit applied to its
// state and the changelog's upgrade step for undeclared attributes applied to its configuration.
func newUpgradedModule(t *testing.T, stateEdit *strings.Replacer) rootModule {
	t.Helper()
	module := newModuleFromStoredState(t, "0.2.0", stateEdit)
	module.writeFiles(map[string]string{"main_override.tf": `resource "helpers_subnet_layout" "this" { ignored_attributes = ["note"] }`})
	return module
}

func TestResourceSubnetLayout_OpensStateOfFirstRelease(t *testing.T) {
	t.Parallel()
	module := newUpgradedModule(t, strings.NewReplacer())
	storedCIDRs := module.readOutput("ranges")
	module.runApply()
	assertEqual(t, module.readOutput("ranges"), storedCIDRs)
	module.requireEmptyPlan()

	// The stored retired blocks and newbits_from still apply.
	module.writeFiles(map[string]string{"terraform.tfvars": `more = { old = { newbits = 2 } }`})
	module.runApply()
	assertEqual(t, module.readOutput("ranges").(map[string]any)["old"], "10.0.0.64/26")
}

func TestResourceSubnetLayout_RejectsDamagedOrNewerState(t *testing.T) {
	t.Parallel()
	for expected, edit := range map[string]*strings.Replacer{
		`damaged: 10.0.0.0/24 \(held by "web" in zone "a"\) overlaps`: strings.NewReplacer("10.0.0.128/27", "10.0.0.0/24"),
		`damaged: held\["web"\]\["a"\] is not an aligned CIDR`:        strings.NewReplacer("10.0.0.128/27", "10.0.0.128"),
		`newer (provider version|release|version)`:                    strings.NewReplacer(`"schema_version": 0`, `"schema_version": 1`),
	} {
		module := newUpgradedModule(t, edit)
		assertMatches(t, module.planErrors(), expected)
	}
}
