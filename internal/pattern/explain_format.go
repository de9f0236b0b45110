package pattern

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
)

// FormatSteps returns one line for each step, indented so that Terraform does not rewrap it.
func (e *Explanation) FormatSteps() string {
	var labels, summaries []string
	for stepIndex := range e.pattern.steps {
		// The input has a line only if a match ends there.
		if counts := &e.stepCounts[stepIndex]; stepIndex != rootIndex || counts.reasons != nil {
			label, singularNoun, pluralNoun := e.pattern.steps[stepIndex].describeStep()
			labels, summaries = append(labels, label), append(summaries, counts.formatSummary(singularNoun, pluralNoun))
		}
	}
	if e.keyCounts.reasons != nil {
		labels, summaries = append(labels, "key"), append(summaries, e.keyCounts.formatSummary("match", "matches"))
	}
	labelWidth := 0
	for _, label := range labels {
		labelWidth = max(labelWidth, utf8.RuneCountInString(label))
	}
	lines := make([]string, len(labels))
	for i := range labels {
		lines[i] = fmt.Sprintf("  %-*s  %s", labelWidth, labels[i], summaries[i])
	}
	return strings.Join(lines, "\n")
}

// describeStep returns the step as it is written, and the noun for its valueCount.
func (s *step) describeStep() (label, singularNoun, pluralNoun string) {
	presenceSuffix := strings.Repeat("?", int(s.field.Presence))
	switch s.kind {
	case attributeStep:
		return expr.QuoteAttributeName(s.text) + presenceSuffix, "found", "found"
	case lookupStep:
		return s.sourceText + presenceSuffix, "found", "found"
	case callStep:
		return s.sourceText, "result", "results"
	case loopStep:
		return s.formatBraces(), "entry", "entries"
	case aliasStep:
		return "as " + s.text, "value", "values"
	default:
		return "input", "value", "values"
	}
}

func (counts *stepCounts) formatSummary(singularNoun, pluralNoun string) string {
	var summary strings.Builder
	if counts.valueCount == 1 {
		summary.WriteString("1 " + singularNoun)
	} else {
		fmt.Fprintf(&summary, "%d %s", counts.valueCount, pluralNoun)
	}
	// The order of the reasons must not depend on the order of the input's entries.
	for _, reason := range slices.SortedFunc(slices.Values(counts.reasons), func(a, b *reasonCount) int { return strings.Compare(a.reason, b.reason) }) {
		fmt.Fprintf(&summary, "; %d %s: %s", reason.count, reason.reason, strings.Join(reason.paths, ", "))
		if reason.hasMorePaths {
			summary.WriteString(", …")
		}
	}
	return summary.String()
}
