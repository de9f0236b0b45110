package tests

import (
	"path/filepath"
	"strings"
	"testing"
)

// newModuleFromStoredState returns the module in testdata/stored/name, with
// stateEdit applied to its state file.
//
// Each directory there has a module and the state that a release wrote for it on
// Terraform 1.5.7. Never regenerate those files: they represent users' state.
func newModuleFromStoredState(t *testing.T, name string, stateEdit *strings.Replacer) rootModule {
	t.Helper()
	return newModule(t, map[string]string{
		"main.tf":           readFile(t, "testdata/stored", name, "main.tf"),
		"terraform.tfstate": stateEdit.Replace(readFile(t, "testdata/stored", name, "state.json")),
	})
}

func TestDataSource_OpensStateFromVersion010(t *testing.T) {
	t.Parallel()
	module := newModuleFromStoredState(t, "0.1.0", strings.NewReplacer())
	// The changelog lists these updates: tag_value is unchanged, but became sensitive in 0.2.0.
	assertEqual(t, module.planActions(), map[string]string{
		`terraform_data.tag["web-env"]`:                "update",
		`terraform_data.tag["web-team"]`:               "update",
		`terraform_data.pair["app-front|/groups/web"]`: "no-op",
		`terraform_data.subnet["app/a"]`:               "no-op",
		`terraform_data.subnet["db"]`:                  "no-op",
	})
	module.runApply()
	module.requireEmptyPlan()
}

// Each of these modules is an example from the docs of 0.2.0.
func TestResourceAndDataSource_OpenStatesFromVersion020(t *testing.T) {
	for _, path := range globFiles(t, "testdata/stored/0.2.0-*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			newModuleFromStoredState(t, filepath.Base(path), strings.NewReplacer()).requireEmptyPlan()
		})
	}
}
