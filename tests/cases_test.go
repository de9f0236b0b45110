package tests

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A case is one .tf file without a terraform block. By default it defines
// local.actual and local.expected: the keys of local.actual must be known during
// plan, and the two must be equal after apply. A snippet in the docs ends instead
// with the comment "# NAME = VALUE", the expected value of the output NAME.
//
// Header lines change what is checked:
//
//	# Error: REGEX    the plan must fail, and its errors must match (repeatable)
//	# Warning: REGEX  the output of apply must match (repeatable)
//	# Never: REGEX    neither the errors nor the output of apply may match (repeatable)
//	# Steps: N        apply N times over one state, with var.step from 0; each apply must leave an empty plan
//	# Flags: FLAGS    extra flags for plan or apply, such as -replace=ADDRESS
//
// With Steps, the headers Error, Warning and Flags apply to the last step only.
// REGEX has RE2 syntax, and a dot also matches a newline.

// Each use case is a problem from a public module or bug report, restated:
// local.expected is the HCL that a user would write without the provider.
func TestFunctions_UseCases(t *testing.T) { runCases(t, "testdata/use-cases/*.tf") }

func TestFunctions_Rules(t *testing.T) { runCases(t, "testdata/rules/*.tf") }

func TestFunctions_Snippets(t *testing.T) {
	runCases(t,
		"../examples/functions/*/*.tf",
		"../examples/guides/choosing/*.tf",
		"../examples/guides/data-files/*.tf",
		"../examples/guides/errors/*.tf",
		"../examples/guides/expressions/*.tf",
	)
}

func TestDataSource_Cases(t *testing.T) {
	runCases(t, "../examples/data-sources/*/*.tf", "testdata/data-sources/*.tf")
}

func TestResourceSubnetLayout_Cases(t *testing.T) {
	runCases(t, "../examples/resources/helpers_subnet_layout/*.tf", "testdata/subnet-layout/*.tf")
}

// runCases runs each file that matches patterns as a parallel subtest.
func runCases(t *testing.T, patterns ...string) {
	for _, path := range globFiles(t, patterns...) {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			newModule(t, nil).runCase(readFile(t, path))
		})
	}
}

const comparisonConfig = `
resource "terraform_data" "keys_are_known_during_plan" {
  for_each = nonsensitive(sensitive(toset(keys(local.actual))))
}
output "comparison" {
  value     = { actual = local.actual, expected = local.expected }
  sensitive = true
}
`

// unrelatedErrorPattern matches the errors of a provider that crashed or lacks a
// feature, which never satisfy an Error header.
const unrelatedErrorPattern = `rpc error|Plugin did not respond|panic|has a bug|Unknown provider|Function not found|Invalid resource type|Unsupported argument`

var (
	documentedOutputPattern = regexp.MustCompile(`(?m)^# (\w+) = .*\n(#.*\n)*\z`)
	commentPrefixPattern    = regexp.MustCompile(`(?m)^# ?`)
)

// getHeaders returns the value of each header line "# name: value" in source.
func getHeaders(source, name string) (values []string) {
	for _, match := range regexp.MustCompile(`(?m)^# `+name+`: (.+)$`).FindAllStringSubmatch(source, -1) {
		values = append(values, match[1])
	}
	return values
}

// runCase writes source to main.tf and runs it as a case over the module's
// current state. It returns false if the case ends in an expected error.
func (m rootModule) runCase(source string) (isApplied bool) {
	m.t.Helper()
	m.writeFiles(map[string]string{"main.tf": source})
	stepsHeaders := getHeaders(source, "Steps")
	if stepsHeaders == nil {
		return m.runCaseStep(source, true)
	}
	stepCount, err := strconv.Atoi(stepsHeaders[0])
	requireNoError(m.t, err)
	for step := range stepCount {
		m.writeFiles(map[string]string{"step.tf": fmt.Sprintf("variable \"step\" {\n  default = %d\n}\n", step)})
		if isApplied = m.runCaseStep(source, step == stepCount-1); isApplied {
			m.requireEmptyPlan()
		}
	}
	return isApplied
}

func (m rootModule) runCaseStep(source string, isLastStep bool) (isApplied bool) {
	m.t.Helper()
	errorPatterns, forbiddenPatterns := getHeaders(source, "Error"), getHeaders(source, "Never")
	var flags, warningPatterns []string
	if isLastStep {
		flags, warningPatterns = strings.Fields(strings.Join(getHeaders(source, "Flags"), " ")), getHeaders(source, "Warning")
	}
	applyWith := func(checkConfig string) {
		m.t.Helper()
		m.writeFiles(map[string]string{"check.tf": checkConfig})
		output := m.runApply(flags...)
		assertMatches(m.t, output, warningPatterns...)
		assertNoMatch(m.t, output, forbiddenPatterns...)
	}

	switch documentedOutput := documentedOutputPattern.FindStringSubmatch(source); {
	case errorPatterns != nil && isLastStep:
		m.writeFiles(map[string]string{"check.tf": ""})
		messages := m.planErrors(flags...)
		assertMatches(m.t, messages, errorPatterns...)
		assertNoMatch(m.t, messages, append(forbiddenPatterns, unrelatedErrorPattern)...)
		return false
	case errorPatterns != nil:
		applyWith("")
	case documentedOutput != nil:
		outputName, assignments := documentedOutput[1], commentPrefixPattern.ReplaceAllString(documentedOutput[0], "")
		applyWith("output \"documented\" {\n  value = {\n" + assignments + "}\n}\n")
		assertEqual(m.t, m.readOutput(outputName), m.readOutput("documented").(map[string]any)[outputName])
	default:
		applyWith(comparisonConfig)
		comparison := m.readOutput("comparison").(map[string]any)
		assertEqual(m.t, comparison["actual"], comparison["expected"])
	}
	return true
}
