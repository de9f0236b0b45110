package helper

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/pattern"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
)

const unnestTemplateChange = "with another name in the key"

// newMergeHintFunc returns a rows.DuplicateKeyMessage.FormatMergeHint for two
// rows that differ only in the column at outermostIndex, as when two groups grant
// the same role. If they differ elsewhere, merging them would lose a row.
func newMergeHintFunc(budget *input.Budget, columnNames []string, outermostIndex int) func(existingCells, cells []*input.Value) string {
	return func(existingCells, cells []*input.Value) string {
		var quotedNames []string
		for i, name := range columnNames {
			isEqual, err := budget.CompareValues(existingCells[i], cells[i])
			switch {
			case err != nil, i == outermostIndex && isEqual == input.True, i != outermostIndex && isEqual == input.False:
				return ""
			case i != outermostIndex:
				quotedNames = append(quotedNames, strconv.Quote(name))
			}
		}
		renameHint := rows.FormatDuplicateKeyHint(unnestTemplateChange)
		return fmt.Sprintf("They differ only in %q. If both describe the same resource, merge them with these options:\n  on_duplicate = \"equal\", keep = [%s]\nOtherwise, %s",
			columnNames[outermostIndex], strings.Join(quotedNames, ", "), strings.ToLower(renameHint[:1])+renameHint[1:])
	}
}

// newExplainErrorFunc returns a call.newReportError for the explain option.
// explanation is used only if the call is enabled.
func newExplainErrorFunc(option *input.Value, explanation *pattern.Explanation) func(rowCount int, isEnabled bool) error {
	return func(rowCount int, isEnabled bool) error {
		summary := fmt.Sprintf("unnest would return %d rows. Remove explain to get them.", rowCount)
		if rowCount == 1 {
			summary = "unnest would return 1 row. Remove explain to get it."
		}
		if !isEnabled {
			return option.Errorf("%s\n  enabled = false, so the input is not read", summary)
		}
		return option.Errorf("%s\n%s", summary, explanation.FormatSteps())
	}
}
