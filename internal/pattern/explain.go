package pattern

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
)

// An Explanation counts, for each step, its matches and the reasons that they ended.
type Explanation struct {
	pattern *Pattern
	// stepCounts is indexed by step.
	stepCounts []stepCounts
	// keyCounts counts the complete matches, for which keys are built.
	keyCounts stepCounts
}

type stepCounts struct {
	// valueCount is the number of entries of a loop, or of non-null values of another step.
	valueCount int
	// reasons are in the order of their first occurrence.
	reasons []*reasonCount
}

// A reasonCount counts the matches that have one outcome at one step.
type reasonCount struct {
	reason string
	count  int
	// paths holds the first maxReportedPaths distinct paths, and subjects the values that they describe.
	paths        []string
	subjects     []*input.Value
	hasMorePaths bool
}

const maxReportedPaths = 3

// EnableExplanation makes ForEachMatch record its steps in the returned Explanation.
func (p *Pattern) EnableExplanation() *Explanation {
	p.explanation = &Explanation{pattern: p, stepCounts: make([]stepCounts, len(p.steps))}
	return p.explanation
}

func (counts *stepCounts) incrementReason(reason string) *reasonCount {
	index := slices.IndexFunc(counts.reasons, func(existing *reasonCount) bool { return existing.reason == reason })
	if index < 0 {
		index, counts.reasons = len(counts.reasons), append(counts.reasons, &reasonCount{reason: reason})
	}
	counts.reasons[index].count++
	return counts.reasons[index]
}

// addSubject reports the path of subject, unless it is reported already, as it may be in a Cartesian product.
func (r *reasonCount) addSubject(subject *input.Value) {
	if !r.hasMorePaths && !slices.Contains(r.subjects, subject) {
		r.subjects = append(r.subjects, subject)
		r.addPath(subject.String)
	}
}

// addPath reports the path that formatPath returns, if fewer than maxReportedPaths are reported.
func (r *reasonCount) addPath(formatPath func() string) {
	if len(r.paths) == maxReportedPaths {
		r.hasMorePaths = true
		return
	}
	r.paths = append(r.paths, formatPath())
}

// endsMatchIfNull reports whether the steps directly after stepIndex lead from
// its value to a loop, which gives no entries if that value is null.
func (p *Pattern) endsMatchIfNull(stepIndex int) bool {
	if kind := p.steps[stepIndex].kind; kind != attributeStep && kind != lookupStep && kind != callStep {
		return false
	}
	nextIndex := stepIndex + 1
	return nextIndex < len(p.steps) && p.steps[nextIndex].parentIndex == stepIndex && (p.steps[nextIndex].kind == loopStep || p.endsMatchIfNull(nextIndex))
}

// hasEnded reports whether the match that reaches stepIndex with parentValue was
// already counted as ending at an earlier step.
func (e *Explanation) hasEnded(stepIndex int, parentValue *input.Value) bool {
	return parentValue.IsNull() && e.pattern.steps[stepIndex].parentIndex == stepIndex-1 && e.pattern.endsMatchIfNull(stepIndex-1)
}

// recordValue counts the value of an attribute, lookup or call step. lookupKey
// is the key that a lookup step searched for, or nil.
func (e *Explanation) recordValue(stepIndex int, parentValue, value, lookupKey *input.Value) {
	switch {
	case e.hasEnded(stepIndex, parentValue):
	case !value.IsNull():
		e.stepCounts[stepIndex].valueCount++
	default:
		reason, subject := classifyNull(value)
		if lookupKey != nil && subject == parentValue {
			_, subject = classifyNull(lookupKey)
		}
		if !e.pattern.endsMatchIfNull(stepIndex) {
			reason += ", kept as null"
		}
		e.stepCounts[stepIndex].incrementReason(reason).addSubject(subject)
	}
}

// classifyNull returns "null" and the null in the input that value results from,
// or "absent" and the object that lacks an attribute or entry.
func classifyNull(value *input.Value) (reason string, subject *input.Value) {
	subject = value.FindPropagationSource()
	if subject.IsNull() {
		return "null", subject
	}
	return "absent", subject
}

// recordCollection counts the entries of the collection that a loop has iterated over.
func (e *Explanation) recordCollection(stepIndex int, collection *input.Value) {
	counts := &e.stepCounts[stepIndex]
	switch {
	case e.hasEnded(stepIndex, collection):
	case collection.IsNull():
		reason, subject := classifyNull(collection)
		counts.incrementReason(reason).addSubject(subject)
	case !collection.IsKnown():
		counts.valueCount++ // The report is shown only if this is a single element.
	case len(collection.Entries()) == 0:
		counts.incrementReason("empty").addSubject(collection)
	default:
		for entry := range collection.All() {
			counts.valueCount++
			if entry.IsNull() && !collection.Kind().IsMapOrObject() {
				counts.incrementReason("null, skipped").addSubject(entry)
			}
		}
	}
}

// recordFilters counts the value of the root or of an alias step, and a match of any
// step that is rejected. rejectedBy is the entry of where or except that rejects it, or nil.
func (e *Explanation) recordFilters(stepIndex int, rejectedBy *input.Value, sourceEntries []*input.Value) {
	counts := &e.stepCounts[stepIndex]
	if e.pattern.steps[stepIndex].kind != loopStep {
		counts.valueCount++
	}
	if rejectedBy != nil {
		reason := "rejected by " + rejectedBy.Parent().Name() + " " + strconv.Quote(rejectedBy.Name())
		counts.incrementReason(reason).addPath(func() string { return formatMatch(sourceEntries) })
	}
}

// formatMatch returns the paths of a match's entries, or that of the input if it has none.
func formatMatch(sourceEntries []*input.Value) string {
	return cmp.Or(rows.FormatSources(sourceEntries), sourceEntries[0].String())
}

// recordNullInput counts an input that is null, for which no step is evaluated.
func (e *Explanation) recordNullInput(root *input.Value) {
	e.stepCounts[rootIndex].incrementReason("null").addSubject(root)
}

// RecordDroppedDuplicate counts a match, identified by sourceEntries, that gives no row because another has its key.
func (e *Explanation) RecordDroppedDuplicate(sourceEntries []*input.Value) {
	e.keyCounts.incrementReason("dropped as duplicate").addPath(func() string { return formatMatch(sourceEntries) })
}
