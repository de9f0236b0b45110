//go:build unix

package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// A callSite is where a module evaluates a workload.
type callSite int

const (
	localCallSite callSite = iota
	inlineCallSite
	dataSourceCallSite
)

// A functionScenario measures a workload at one size and call site against the
// floor and against plain HCL.
type functionScenario struct {
	workload
	rowCount int
	callSite callSite
	// isInputTyped is whether the input comes from a typed variable rather than from a file.
	isInputTyped bool
	// roundCount is the number of rounds, and baselineRoundCount the number of them
	// that include plain HCL. Zero selects the default.
	roundCount, baselineRoundCount int
}

func (s functionScenario) getLabelCells() []string {
	name := formatName(s.name)
	if s.isInputTyped {
		name += ", typed variable"
	}
	callSiteName := [...]string{localCallSite: "local", inlineCallSite: "inline", dataSourceCallSite: "data source"}[s.callSite]
	if s.isGrouped {
		callSiteName += fmt.Sprintf(", %d instances", groupCount)
	}
	return []string{name, callSiteName, formatCount(s.rowCount)}
}

// buildFiles returns the scenario's module, which evaluates plainHCL if isBaseline
// is set. Its result is in local.rows.
func (s functionScenario) buildFiles(input any, isBaseline bool) map[string]string {
	var config strings.Builder
	files := map[string]string{}
	if source, isString := input.(string); isString {
		files["input.txt"] = source
		config.WriteString("locals { input = file(\"input.txt\") }\n")
	} else if s.isInputTyped {
		files["terraform.tfvars.json"] = encodeJSON(jsonObject{"input": input})
		fmt.Fprintf(&config, "variable \"input\" { type = %s }\nlocals { input = var.input }\n", s.inputType)
	} else {
		files["input.json"] = encodeJSON(input)
		config.WriteString("locals { input = jsondecode(file(\"input.json\")) }\n")
	}

	expression := s.call
	switch {
	case isBaseline && s.baselineVariableType != "":
		files["typed/main.tf"] = fmt.Sprintf("variable \"value\" { type = %s }\noutput \"value\" { value = var.value }\n", s.baselineVariableType)
		fmt.Fprintf(&config, "module \"typed\" {\nsource = \"./typed\"\nvalue = %s\n}\n", s.plainHCL)
		expression = "module.typed.value"
	case isBaseline:
		fmt.Fprintf(&config, "locals {\n%s\n}\n", s.plainHCLLocals)
		expression = "(" + s.plainHCL + ")"
	case s.callSite == dataSourceCallSite:
		fmt.Fprintf(&config, "data %q \"rows\" {\n%s\n}\n", s.dataSourceType, s.dataSourceArguments)
		expression = "data." + s.dataSourceType + ".rows.result"
	}
	if s.callSite == inlineCallSite {
		fmt.Fprintf(&config, "resource \"terraform_data\" \"row\" {\nfor_each = %s\n}\n", expression)
	}
	fmt.Fprintf(&config, "locals {\nrows = %s\n}\noutput \"count\" { value = length(local.rows) }\n", expression)
	files["main.tf"] = config.String()
	return files
}

var digestPattern = regexp.MustCompile(`digest += "(\w+) (\d+)"`)

// planDigest plans v, checks the number of rows, and returns a hash of them.
func (s functionScenario) planDigest(v *variant) (string, error) {
	rowCountExpression := "length(local.rows)"
	if s.isGrouped {
		rowCountExpression = "sum([for group in local.rows : length(group)])"
	}
	digestConfig := `output "digest" { value = nonsensitive(sensitive("${sha256(jsonencode(local.rows))} ${` + rowCountExpression + `}")) }`
	if err := cli.WriteFiles(v.directory, map[string]string{"digest.tf": digestConfig}); err != nil {
		return "", err
	}
	output, err := v.runCommand("plan")
	if err != nil {
		return "", err
	}
	match := digestPattern.FindStringSubmatch(output)
	if match == nil || match[2] != strconv.Itoa(s.rowCount) {
		return "", fmt.Errorf("the plan does not have %d rows:\n%s", s.rowCount, output)
	}
	return match[1], os.Remove(filepath.Join(v.directory, "digest.tf"))
}

func (s functionScenario) measurePlans(runner lineRunner) ([]string, error) {
	input := s.generateInput(s.rowCount)
	files := s.buildFiles(input, false)
	baseline, baselineErr := runner.initVariant("baseline", runner.measured, s.buildFiles(input, true))
	measured, measuredErr := runner.initVariant("measured", runner.measured, files)
	metered, meteredErr := runner.initVariant("metered", runner.metered, files)
	floor, floorErr := runner.initVariant("floor", runner.floor, files)
	if err := cmp.Or(baselineErr, measuredErr, meteredErr, floorErr); err != nil {
		return nil, err
	}

	expectedDigest, err := s.planDigest(baseline)
	if err != nil {
		return nil, err
	}
	checkRows := func(v *variant) error {
		actualDigest, err := s.planDigest(v)
		if err == nil && actualDigest != expectedDigest {
			return errors.New("the provider's rows differ from the baseline's")
		}
		return err
	}
	// The floor stores its results during its first plan.
	if err := cmp.Or(checkRows(metered), checkRows(floor)); err != nil {
		return nil, err
	}
	usage, err := readResourceUsage(metered.directory)
	if err != nil {
		return nil, err
	}
	reference := runner.initReference(s.name, files, checkRows)

	// The ratio to the floor is close to 1, so it needs more rounds than the ratio to the baseline.
	roundCount := cmp.Or(runner.roundCountOverride, s.roundCount, defaultRoundCount)
	baselineRoundCount := min(roundCount, cmp.Or(s.baselineRoundCount, defaultBaselineRoundCount))
	if err := cmp.Or(timeRounds(baselineRoundCount, baseline, floor, measured, reference), timeRounds(roundCount-baselineRoundCount, floor, measured, reference)); err != nil {
		return nil, err
	}
	return runner.appendReferenceCell([]string{
		measured.formatMedianTime(), measured.formatRatio(floor), measured.formatRatio(baseline),
		fmt.Sprint(usage.cpuTime.Milliseconds(), " ms"), fmt.Sprint(usage.peakMegabytes, " MB"),
	}, measured, reference), nil
}
