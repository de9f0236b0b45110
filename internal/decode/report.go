package decode

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

const maxReportedErrors = 10

// A reporter tracks the current path and collects the errors of one call.
// Terraform does not redact errors, so no message may include a node's text.
type reporter struct {
	ctx context.Context
	// textNames has the name of each text by index, such as source["a.yaml"].
	textNames []string
	// rootName starts every path. It is empty for a text, which textNames identifies.
	rootName   string
	rootSchema *schema
	path       []pathStep

	// diagnostics are the first maxReportedErrors errors in source order.
	diagnostics []diagnostic
	errorCount  int
	// fatalErr is an exceeded limit or a cancellation.
	fatalErr  error
	nodeCount int
}

// A diagnostic is formatted on demand, because a call may find millions and show ten.
type diagnostic struct {
	position      position
	path          []pathStep
	formatMessage func(path string) string
}

func (r *reporter) pushStep(step pathStep) { r.path = append(r.path, step) }

func (r *reporter) popStep() { r.path = r.path[:len(r.path)-1] }

// reportError records an error at the current path.
func (r *reporter) reportError(at position, formatMessage func(path string) string) {
	r.errorCount++
	index := len(r.diagnostics)
	for index > 0 && comparePositions(at, r.diagnostics[index-1].position) < 0 {
		index--
	}
	if index < maxReportedErrors {
		kept := r.diagnostics[:min(len(r.diagnostics), maxReportedErrors-1)]
		r.diagnostics = slices.Insert(kept, index, diagnostic{at, slices.Clone(r.path), formatMessage})
	}
}

// reportAtPath records an error whose message is the current path, a space and the formatted text.
func (r *reporter) reportAtPath(at position, format string, args ...any) {
	r.reportError(at, func(path string) string { return path + " " + fmt.Sprintf(format, args...) })
}

// reportMessage records an error that has no path, such as a syntax error.
func (r *reporter) reportMessage(at position, format string, args ...any) {
	r.reportError(at, func(string) string { return fmt.Sprintf(format, args...) })
}

func (r *reporter) reportDuplicateKey(first, duplicate *node) {
	step, firstPosition, at, isTopLevel := duplicate.pathStep, first.position, duplicate.position, len(r.path) == 0
	r.reportError(at, func(path string) string {
		subject := "duplicate key"
		if !step.isKeyRedacted {
			subject += " " + quoteKey(step.key)
		}
		if !isTopLevel {
			subject += " in " + path
		}
		return fmt.Sprintf("%s. It is first defined %s. Combine the two entries, or rename one.", subject, r.formatOtherPosition(firstPosition, at))
	})
}

// buildError returns the errors reported so far as one, or nil.
func (r *reporter) buildError() error {
	if r.fatalErr != nil || r.errorCount == 0 {
		return r.fatalErr
	}
	var lines []string
	for _, d := range r.diagnostics {
		message := d.formatMessage(r.formatPath(d.path))
		if r.rootName != r.formatPosition(d.position) {
			message = r.formatPosition(d.position) + ": " + message
		}
		lines = append(lines, message)
	}
	switch omittedCount := r.errorCount - len(r.diagnostics); {
	case omittedCount == 1:
		lines = append(lines, "There is 1 more error.")
	case omittedCount > 1:
		lines = append(lines, fmt.Sprintf("There are %d more errors.", omittedCount))
	}
	return errors.New(strings.Join(lines, "\n"))
}

func (r *reporter) formatPosition(at position) string {
	if at.line == 0 {
		return r.textNames[at.textIndex]
	}
	return fmt.Sprintf("%s, line %d", r.textNames[at.textIndex], at.line)
}

// formatOtherPosition refers to other from an error at current.
func (r *reporter) formatOtherPosition(other, current position) string {
	if other.textIndex == current.textIndex {
		return fmt.Sprintf("on line %d", other.line)
	}
	return "in " + r.formatPosition(other)
}

// formatPath writes path as an HCL traversal, such as teams["web"].members[0].
func (r *reporter) formatPath(path []pathStep) string {
	if len(path) == 0 && r.rootName == "" {
		return "the top level"
	}
	var text strings.Builder
	text.WriteString(r.rootName)
	s := r.rootSchema
	for _, step := range path {
		if !step.isIndex && s.isListOrSet() {
			s = s.element // An adapter's path has no index for a list of one.
		}
		child := s.lookupChild(step)
		switch {
		case step.isIndex:
			fmt.Fprintf(&text, "[%d]", step.index)
		case step.isKeyRedacted:
			text.WriteString("[...]")
		case s.kind == wire.KindObject && child != anySchema:
			text.WriteString("." + step.key)
		default:
			text.WriteString("[" + quoteKey(step.key) + "]")
		}
		s = child
	}
	return strings.TrimPrefix(text.String(), ".")
}

// quoteKey truncates a long key, so that ten errors cannot exceed the protocol's message size.
func quoteKey(key string) string { return fmt.Sprintf("%.256q", key) }
