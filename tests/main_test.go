// Package tests runs the built provider through a real terraform or tofu.
//
// Provider functions need Terraform 1.8. A test that calls none is named
// TestDataSource… or TestResource…, and `make test-without-functions` runs
// exactly those tests, on Terraform 1.5.7 in CI.
package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

var (
	// testCLI is the CLI under test. It installs the provider from mirrorDirectory.
	testCLI         cli.CLI
	mirrorDirectory string
	// providerVersion is the newest version in the changelog, which the examples'
	// version constraints must allow.
	providerVersion string
)

func TestMain(m *testing.M) {
	if err := runTests(m); err != nil {
		// terraform-plugin-testing discards the output of package log.
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	tempDirectory, err := os.MkdirTemp("", "helpers")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory) //nolint:errcheck // A leftover temporary directory affects no later run.
	if err := installProvider(tempDirectory); err != nil {
		return err
	}
	m.Run()
	if os.Getenv(checkDocsVariable) == "" {
		return nil
	}
	return checkDocumentation()
}

// installProvider builds the provider into a filesystem mirror under directory,
// and sets the package's variables.
func installProvider(directory string) (err error) {
	if testCLI, err = cli.FindCLI(); err != nil {
		return err
	}
	binaryPath := filepath.Join(directory, "provider.exe")
	buildCommand := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", binaryPath, "..")
	buildCommand.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := buildCommand.CombinedOutput(); err != nil {
		return fmt.Errorf("building the provider: %w\n%s", err, output)
	}
	changelog, err := os.ReadFile("../CHANGELOG.md")
	if err != nil {
		return err
	}
	providerVersion = string(regexp.MustCompile(`(?m)^## (\d\S*)`).FindSubmatch(changelog)[1])
	mirrorDirectory = filepath.Join(directory, "mirror")
	if err := cli.CreateMirror(mirrorDirectory, binaryPath, providerVersion); err != nil {
		return err
	}
	testCLI, err = testCLI.WithConfig(directory, cli.FormatMirrorConfig(mirrorDirectory))
	return err
}

func requireNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func assertEqual(t *testing.T, actual, expected any) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("actual   %v\nexpected %v", actual, expected)
	}
}

// assertMatches checks that output matches each regular expression in patterns.
// A dot also matches a newline.
func assertMatches(t *testing.T, output string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?s)" + pattern).MatchString(output) {
			t.Errorf("expected a match for %s in:\n%s", pattern, output)
		}
	}
}

// assertNoMatch checks that output matches no regular expression in patterns.
func assertNoMatch(t *testing.T, output string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if regexp.MustCompile("(?s)" + pattern).MatchString(output) {
			t.Errorf("expected no match for %s in:\n%s", pattern, output)
		}
	}
}

func readFile(t *testing.T, pathElements ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(pathElements...))
	requireNoError(t, err)
	return string(content)
}

// globFiles returns the paths that match patterns. Each pattern must match at least one.
func globFiles(t *testing.T, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		matches, err := filepath.Glob(pattern)
		requireNoError(t, err)
		if len(matches) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		paths = append(paths, matches...)
	}
	return paths
}
