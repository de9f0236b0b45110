package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// A rootModule is a Terraform root module in a temporary directory. Its methods
// fail the test on an unexpected error.
type rootModule struct {
	t         *testing.T
	cli       cli.CLI
	directory string
}

// newModule returns a module that has files and the provider, and needs no init.
// If files call a child module, run "get" first.
//
// Hundreds of tests use it, so it omits the costs that init, checksums and TLS
// add to every run. The modules from copyExample keep all three.
func newModule(t *testing.T, files map[string]string) rootModule {
	t.Helper()
	module := rootModule{t, testCLI.WithEnv("TF_DISABLE_PLUGIN_TLS=1"), t.TempDir()}
	module.writeFiles(map[string]string{
		"versions.tf":         cli.RequiredProviders,
		".terraform.lock.hcl": fmt.Sprintf("provider \"%s/%s\" {\n  version = %q\n}\n", testCLI.GetRegistry(), cli.SourceAddress, providerVersion),
	})
	module.writeFiles(files)
	// A filesystem mirror has the same layout as the directory that init fills.
	requireNoError(t, os.Mkdir(filepath.Join(module.directory, ".terraform"), 0o755))
	requireNoError(t, os.Symlink(mirrorDirectory, filepath.Join(module.directory, ".terraform", "providers")))
	return module
}

// copyExample returns an uninitialized copy of the module examples/name.
func copyExample(t *testing.T, moduleCLI cli.CLI, name string) rootModule {
	t.Helper()
	module := rootModule{t, moduleCLI, t.TempDir()}
	requireNoError(t, os.CopyFS(module.directory, os.DirFS(filepath.Join("..", "examples", name))))
	requireNoError(t, testedFiles.recordFiles(os.DirFS(module.directory)))
	return module
}

// writeFiles creates or overwrites files, a map from relative path to content.
func (m rootModule) writeFiles(files map[string]string) {
	m.t.Helper()
	requireNoError(m.t, cli.WriteFiles(m.directory, files))
	for _, content := range files {
		testedFiles.recordText(content)
	}
}

// runCommand runs a CLI command that must succeed, and returns its standard output.
func (m rootModule) runCommand(command string, args ...string) string {
	m.t.Helper()
	output, err := m.cli.RunCommand(m.directory, command, args...)
	requireNoError(m.t, err)
	producedOutputs.recordText(output)
	return output
}

// runApply applies the module and returns the CLI's output, with each run of
// whitespace replaced by one space to undo line wrapping.
func (m rootModule) runApply(flags ...string) string {
	m.t.Helper()
	return collapseWhitespace(m.runCommand("apply", append([]string{"-auto-approve"}, flags...)...))
}

func collapseWhitespace(text string) string { return strings.Join(strings.Fields(text), " ") }

func (m rootModule) requireEmptyPlan() {
	m.t.Helper()
	m.runCommand("plan", "-detailed-exitcode")
}

// planActions returns the planned actions by resource address, such as "no-op"
// or "delete, create".
func (m rootModule) planActions(flags ...string) map[string]string {
	m.t.Helper()
	m.runCommand("plan", append([]string{"-out=plan"}, flags...)...)
	var plan struct {
		ResourceChanges []struct {
			Address string
			Change  struct{ Actions []string }
		} `json:"resource_changes"`
	}
	requireNoError(m.t, json.Unmarshal([]byte(m.runCommand("show", "-json", "plan")), &plan))
	actionsByAddress := map[string]string{}
	for _, resource := range plan.ResourceChanges {
		actionsByAddress[resource.Address] = strings.Join(resource.Change.Actions, ", ")
	}
	return actionsByAddress
}

// planErrors runs a plan that must fail, and returns "summary: detail" for each error.
func (m rootModule) planErrors(flags ...string) string {
	m.t.Helper()
	// JSON diagnostics separate the message from the quoted source line, which must not count as a match.
	output, err := m.cli.RunCommand(m.directory, "plan", append([]string{"-json"}, flags...)...)
	if err == nil {
		m.t.Fatal("expected the plan to fail, but it succeeded")
	}
	var messages strings.Builder
	for line := range strings.Lines(output) {
		var event struct {
			Diagnostic struct{ Severity, Summary, Detail string }
		}
		requireNoError(m.t, json.Unmarshal([]byte(line), &event))
		if event.Diagnostic.Severity == "error" {
			messages.WriteString(event.Diagnostic.Summary + ": " + event.Diagnostic.Detail + "\n")
		}
	}
	if messages.Len() == 0 {
		m.t.Fatalf("the plan failed without a diagnostic: %v", err)
	}
	producedOutputs.recordText(messages.String())
	return messages.String()
}

// readOutput returns the value of the output name from the state file. Numbers are json.Number.
func (m rootModule) readOutput(name string) any {
	m.t.Helper()
	var state struct {
		Outputs map[string]struct{ Value any }
	}
	decoder := json.NewDecoder(strings.NewReader(readFile(m.t, m.directory, "terraform.tfstate")))
	decoder.UseNumber()
	requireNoError(m.t, decoder.Decode(&state))
	output, exists := state.Outputs[name]
	if !exists {
		m.t.Fatalf("the state has no output %q", name)
	}
	return output.Value
}

// runTestFiles initializes the module and runs its .tftest.hcl files, which must
// have at least one run block.
func (m rootModule) runTestFiles() {
	m.t.Helper()
	m.runCommand("init")
	assertMatches(m.t, m.runCommand("test"), `\b[1-9]\d* passed, 0 failed`)
}
