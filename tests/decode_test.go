package tests

import "testing"

func TestDecodeYAML_SwitchChangesNoResource(t *testing.T) {
	t.Parallel()
	const directory = "../examples/guides/data-files/switch"
	module := newModule(t, map[string]string{"main.tf": readFile(t, directory, "before.tf")})
	module.runApply()
	module.writeFiles(map[string]string{"main.tf": readFile(t, directory, "after.tf")})
	assertEqual(t, module.planActions(), map[string]string{`terraform_data.site["007"]`: "no-op", `terraform_data.site["hq"]`: "no-op"})
}

// The variables are set as Terragrunt sets them: JSON text in the environment.
func TestStrictConvert_ChecksChildModuleInput(t *testing.T) {
	t.Parallel()
	module := copyExample(t, testCLI.WithEnv(`TF_VAR_teams={"web":{"repos":{"site":["user-a"]}}}`), "child-module")
	module.runCommand("init")
	module.runApply()
	assertEqual(t, module.readOutput("permissions"), map[string]any{"site/user-a": "push"})
	assertMatches(t, module.planErrors(`-var=teams={"web":{"repo":{}}}`), `value\["web"\] has an undeclared attribute "repo". Did you mean "repos"\?`)
}

func TestStrictConvert_RejectsTextOfUntypedVariable(t *testing.T) {
	t.Parallel()
	module := newModule(t, map[string]string{"main.tf": `
		variable "users" {}
		locals { users = provider::helpers::strict_convert(var.users, "list(string)") }`})
	module.cli = module.cli.WithEnv(`TF_VAR_users=["user-a"]`)
	assertMatches(t, module.planErrors(), `type = any`)
}
