package tests

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// listExampleModules returns the names of the modules in examples/ that need the
// AWS or Azure provider if isCloud is set, and otherwise those of the others.
func listExampleModules(isCloud bool) (names []string, err error) {
	paths, err := filepath.Glob("../examples/*/versions.tf")
	for _, path := range paths {
		content, readErr := os.ReadFile(path)
		err = errors.Join(err, readErr)
		if strings.Contains(string(content), "hashicorp/") == isCloud {
			names = append(names, filepath.Base(filepath.Dir(path)))
		}
	}
	if len(names) == 0 {
		err = errors.Join(err, errors.New("examples/ has no matching module"))
	}
	return names, err
}

// runExampleTests runs the test files of each module from listExampleModules(isCloud).
func runExampleTests(t *testing.T, isCloud bool, copyModule func(t *testing.T, name string) rootModule) {
	names, err := listExampleModules(isCloud)
	requireNoError(t, err)
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			copyModule(t, name).runTestFiles()
		})
	}
}

func TestExamples_Modules(t *testing.T) {
	runExampleTests(t, false, func(t *testing.T, name string) rootModule { return copyExample(t, testCLI, name) })
}

func TestDataSource_FeedsForEachInChildModule(t *testing.T) {
	module := copyExample(t, testCLI, "module-without-functions")
	module.runCommand("init")
	module.runApply()
	assertEqual(t, module.readOutput("created"), map[string]any{"web-team": "edge", "app1-nic1|/groups/app": "/groups/app", "app": "10.1.2.0/25"})
	module.requireEmptyPlan()
}

func TestExamples_MigrationChangesNoResource(t *testing.T) {
	for _, path := range globFiles(t, "../examples/guides/migrating/*") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			module := newModule(t, map[string]string{"common.tf": readFile(t, path, "common.tf"), "main.tf": readFile(t, path, "before.tf")})
			module.runApply()
			module.writeFiles(map[string]string{"main.tf": readFile(t, path, "after.tf")})
			actionsByAddress := module.planActions()
			delete(actionsByAddress, "helpers_subnet_layout.this") // It is new, and has no remote object.
			if len(actionsByAddress) < 2 {
				t.Errorf("the plan has only %d resources", len(actionsByAddress))
			}
			for address, actions := range actionsByAddress {
				if actions != "no-op" {
					t.Errorf("%s: expected no-op, but the plan has %s", address, actions)
				}
			}
		})
	}
}

func TestExamples_NoNestedFor(t *testing.T) {
	for _, path := range globFiles(t, "../examples/*/*.tf", "../examples/*/*/*.tf", "../examples/*/*/*/*.tf") {
		file, diagnostics := hclsyntax.ParseConfig([]byte(readFile(t, path)), path, hcl.InitialPos)
		if diagnostics.HasErrors() {
			t.Fatal(diagnostics)
		}
		findForExpressions := func(root hclsyntax.Node) (forExpressions []hclsyntax.Node) {
			_ = hclsyntax.VisitAll(root, func(node hclsyntax.Node) hcl.Diagnostics {
				if _, isForExpression := node.(*hclsyntax.ForExpr); isForExpression {
					forExpressions = append(forExpressions, node)
				}
				return nil
			})
			return forExpressions
		}
		for _, forExpression := range findForExpressions(file.Body.(*hclsyntax.Body)) {
			if len(findForExpressions(forExpression)) > 1 && filepath.Base(path) != "before.tf" {
				t.Errorf("%s has a nested for expression, which only a before.tf may have", forExpression.Range())
			}
		}
	}
}
