//go:build unix

package main

import (
	"fmt"
	"slices"
	"strings"
)

// A scenario is one line of a table, measured once on each CLI.
type scenario interface {
	// getLabelCells returns the cells that precede the CLI's name.
	getLabelCells() []string
	// measurePlans returns the cells that follow the CLI's name.
	measurePlans(lineRunner) ([]string, error)
}

// A table is one Markdown table of the report.
type table struct {
	title                       string
	labelColumns, figureColumns []string
	scenarios                   []scenario
}

func (t table) formatHeader(hasReference bool) string {
	figureColumns := t.figureColumns
	if hasReference {
		figureColumns = slices.Concat(figureColumns, []string{"× reference"})
	}
	return fmt.Sprintf("\n## %s\n\n%s|\n%s%s|\n", t.title, formatCells(slices.Concat(t.labelColumns, []string{"CLI"}, figureColumns)),
		strings.Repeat("|---", len(t.labelColumns)+1), strings.Repeat("|--:", len(figureColumns)))
}

// formatCells returns cells as part of a Markdown table row, without the closing bar.
func formatCells(cells []string) string { return "| " + strings.Join(cells, " | ") + " " }

// formatName returns name with its first word, a function or resource type, as code.
func formatName(name string) string {
	end := strings.IndexAny(name+" ", ", ")
	return "`" + name[:end] + "`" + name[end:]
}

// formatCount returns count, which is below a million, with a thousands separator.
func formatCount(count int) string {
	if count < 1000 {
		return fmt.Sprint(count)
	}
	return fmt.Sprintf("%d,%03d", count/1000, count%1000)
}

func newFunctionTable(title string, scenarios []scenario) table {
	return table{title, []string{"Workload", "Call", "Rows"}, []string{"Plan", "× floor", "× HCL", "Provider CPU", "Provider memory"}, scenarios}
}

// listTables returns the report's tables. Without the extended one, they take
// about 12 minutes for each CLI.
func listTables(includeExtended bool) []table {
	tables := []table{
		newFunctionTable("Functions that return rows", []scenario{
			functionScenario{workload: unnestWorkload, rowCount: 100},
			functionScenario{workload: unnestWorkload, rowCount: 10_000, isInputTyped: true},
			functionScenario{workload: lookupWorkload, rowCount: 10_000},
			functionScenario{workload: nicsWorkload, rowCount: 10_000},
			functionScenario{workload: subnetsWorkload, rowCount: 10_000},
			functionScenario{workload: treeWorkload, rowCount: 10_000},
			functionScenario{workload: tagsWorkload, rowCount: 10_000},
			functionScenario{workload: tagsWorkload, rowCount: 1_000, callSite: dataSourceCallSite, roundCount: slowRoundCount},
		}),
		newFunctionTable("Where HCL takes quadratic time", []scenario{
			functionScenario{workload: distinctWorkload, rowCount: 1_000, baselineRoundCount: 1},
			functionScenario{workload: joinWorkload, rowCount: 1_000, baselineRoundCount: 1},
		}),
		newFunctionTable("Decoders", listDecoderScenarios()),
		{"Resources", []string{"Resource", "Entries"}, []string{"Plan", "× `terraform_data`"}, listResourceScenarios()},
	}
	if includeExtended {
		tables = append(tables, newFunctionTable("Extended scenarios", listExtendedScenarios()))
	}
	return tables
}

func listDecoderScenarios() (scenarios []scenario) {
	for _, rowCount := range []int{100, 10_000} {
		for _, w := range decoderWorkloads {
			scenarios = append(scenarios, functionScenario{workload: w, rowCount: rowCount})
		}
	}
	scenarios = append(scenarios,
		functionScenario{workload: csvDefaultWorkload, rowCount: 10_000},
		functionScenario{workload: unnestYAMLWorkload, rowCount: 10_000, baselineRoundCount: defaultRoundCount},
	)
	for _, w := range listInlineDecoderWorkloads(false) {
		scenarios = append(scenarios, functionScenario{workload: w, rowCount: 100, callSite: inlineCallSite})
	}
	// Terraform evaluates an inline call once for each instance, so 10,000 instances
	// would take many minutes for each plan, with or without the provider.
	for _, w := range listInlineDecoderWorkloads(true) {
		scenarios = append(scenarios, functionScenario{workload: w, rowCount: 10_000, callSite: inlineCallSite, roundCount: slowRoundCount, baselineRoundCount: 1})
	}
	return scenarios
}

// listExtendedScenarios returns each function that returns rows at every size,
// call site and kind of input, and the unusual inputs.
func listExtendedScenarios() (scenarios []scenario) {
	for _, template := range []functionScenario{
		{rowCount: 100},
		{rowCount: 100, callSite: inlineCallSite},
		{rowCount: 100, callSite: dataSourceCallSite},
		{rowCount: 400, callSite: inlineCallSite, roundCount: slowRoundCount},
		{rowCount: 10_000},
		{rowCount: 10_000, callSite: dataSourceCallSite, roundCount: slowRoundCount},
		{rowCount: 100_000, roundCount: 1},
	} {
		for _, w := range rowFunctionWorkloads {
			// Terraform takes quadratic time over the sensitive tag_value of the tags data source.
			if template.callSite == dataSourceCallSite && (w.dataSourceType == "" || template.rowCount > 100 && w.name == tagsWorkload.name) {
				continue
			}
			untyped := template
			untyped.workload = w
			scenarios = append(scenarios, untyped)
			// Terraform takes quadratic time to convert a variable to a list type:
			// minutes for 100,000 elements, with or without a provider.
			if template.rowCount < 100_000 || !strings.HasPrefix(w.inputType, "list") {
				typed := untyped
				typed.isInputTyped = true
				scenarios = append(scenarios, typed)
			}
		}
	}
	for _, w := range untypedWorkloads {
		scenarios = append(scenarios, functionScenario{workload: w, rowCount: 10_000})
	}
	return append(scenarios,
		functionScenario{workload: filteredProductWorkload, rowCount: 1_000},
		functionScenario{workload: tagsWorkload, rowCount: 10_000, callSite: dataSourceCallSite, roundCount: 1},
		functionScenario{workload: largeSetWorkload, rowCount: 10_000, callSite: dataSourceCallSite, isInputTyped: true},
		functionScenario{workload: pinnedSetWorkload, rowCount: 5_000, callSite: dataSourceCallSite, isInputTyped: true},
	)
}
