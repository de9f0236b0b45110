package rows

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// OnDuplicate is a policy for two rows with the same key.
type OnDuplicate uint8

// The OnDuplicate policies.
const (
	RejectDuplicates OnDuplicate = iota
	KeepFirst
	KeepLast
	// KeepEqual keeps one of two equal rows, and rejects two that differ.
	KeepEqual
	// KeepUnknown is the policy while on_duplicate is unknown.
	KeepUnknown
)

// A DuplicateKeyMessage has the variable parts of the error for a duplicate key.
type DuplicateKeyMessage struct {
	// Subject is the text between "Two" and the key, such as "rows have the key".
	Subject string
	// Hint is the fix, as a sentence.
	Hint string
	// FormatMergeHint, if not nil, returns a better fix for two rows with the given cells, or "".
	FormatMergeHint func(existingCells, cells []*input.Value) string
}

// FormatDuplicateKeyHint returns the fix for a duplicate key. templateChange is
// a phrase such as "with key = …". The hint suggests editing the data first,
// because a new template changes the address of every resource.
func FormatDuplicateKeyHint(templateChange string) string {
	return "Rename the newer entry. Or, if nothing is applied yet, distinguish them " + templateChange + "; that changes every key."
}

// NewDuplicateKeyMessage returns the message for duplicate rows. templateChange is as for FormatDuplicateKeyHint.
func NewDuplicateKeyMessage(templateChange string) DuplicateKeyMessage {
	return DuplicateKeyMessage{Subject: "rows have the key", Hint: FormatDuplicateKeyHint(templateChange)}
}

// resolveDuplicate applies OnDuplicate to the existing row and a later row with the same key.
func (c *Collector) resolveDuplicate(existing *row, cells, sources []*input.Value) error {
	if c.OnRowDropped != nil && c.OnDuplicate == KeepLast {
		c.OnRowDropped(existing.sources)
	} else if c.OnRowDropped != nil {
		c.OnRowDropped(sources)
	}
	switch {
	case c.OnDuplicate == RejectDuplicates || c.OnDuplicate == KeepEqual:
		if isRepeatedPrimitive(existing.sources, sources) {
			return nil
		}
		if c.OnDuplicate == KeepEqual {
			return c.mergeEqualRows(existing, cells, sources)
		}
		return c.newDuplicateError(existing, cells, sources, c.duplicateMessage.Hint)
	case c.OnDuplicate == KeepUnknown || isOrderUnknown(existing, sources):
		// The sources remain those of the earliest row, so that further duplicates
		// are compared at the set whose order is unknown.
		return c.mergeWithUnknowns(existing, cells)
	case c.OnDuplicate == KeepLast:
		c.replaceCells(existing, cells)
		copy(existing.sources, sources)
		existing.isWinnerUnknown = false
	}
	return nil
}

func (c *Collector) newDuplicateError(existing *row, cells, sources []*input.Value, hint string) error {
	if c.duplicateMessage.FormatMergeHint != nil {
		hint = cmp.Or(c.duplicateMessage.FormatMergeHint(existing.cells, cells), hint)
	}
	return sources[0].Errorf("Two %s %q: %s and %s.\n%s", c.duplicateMessage.Subject, existing.key, FormatSources(existing.sources), FormatSources(sources), hint)
}

func (c *Collector) mergeEqualRows(existing *row, cells, sources []*input.Value) error {
	if existing.representativeValues == nil {
		existing.representativeValues = slices.Clone(existing.cells)
	}
	isEqualityUnknown := false
	for i, cell := range cells {
		if cell == existing.representativeValues[i] {
			continue
		}
		switch areEqual, err := c.evalContext.Budget.CompareValues(existing.representativeValues[i], cell); {
		case err != nil:
			return err
		case areEqual == input.False:
			return c.newDuplicateError(existing, cells, sources, fmt.Sprintf("They differ in %q. Make them equal or, if they are different resources, rename the newer entry.", c.columns[i].Name))
		case areEqual == input.Unknown:
			isEqualityUnknown = true
		}
		if !cell.HasUnknown() {
			existing.representativeValues[i] = cell
		}
	}
	if isEqualityUnknown {
		return c.mergeWithUnknowns(existing, cells)
	}
	return nil
}

// mergeWithUnknowns keeps the cells on which existing and cells agree, and makes the others unknown.
func (c *Collector) mergeWithUnknowns(existing *row, cells []*input.Value) error {
	mergedCells, comparedBytes := slices.Clone(existing.cells), 0
	for i, cell := range mergedCells {
		if cell == cells[i] {
			continue
		}
		switch comparedBytes += cell.Size() + len(cell.Type); {
		case cell.IsIdenticalTo(cells[i].Value):
		case cell.Type == cells[i].Type:
			mergedCells[i] = cells[i].ReplaceValue(wire.Unknown(cell.Type))
		default:
			mergedCells[i] = cells[i].ReplaceValue(wire.Unknown(wire.Dynamic))
		}
	}
	c.replaceCells(existing, mergedCells)
	existing.isWinnerUnknown = true
	return c.evalContext.Budget.ChargeCost(existing.sources[0], input.VisitCost+input.TextCost(comparedBytes))
}

func (c *Collector) replaceCells(existing *row, cells []*input.Value) {
	c.size.addRow(existing, -1)
	copy(existing.cells, cells)
	c.size.addRow(existing, +1)
}

// isRepeatedPrimitive reports whether the sources a and b differ only where a list repeats a primitive.
func isRepeatedPrimitive(a, b []*input.Value) bool {
	return slices.EqualFunc(a, b, func(a, b *input.Value) bool { return a.HasSamePath(b) || a.IsRepeatOf(b) })
}

// isOrderUnknown reports whether the row with the given sources might precede
// existing at apply. A set is ordered by value, so the index of an element that
// contains an unknown value is itself unknown.
func isOrderUnknown(existing *row, sources []*input.Value) bool {
	for i, a := range existing.sources {
		if b := sources[i]; !a.HasSamePath(b) {
			return a.Parent().Kind() == wire.KindSet && (existing.isWinnerUnknown || a.HasUnknown() || b.HasUnknown())
		}
	}
	return false
}

// FormatSources returns the paths of the innermost sources: one path, or one for
// each factor of a Cartesian product.
func FormatSources(sources []*input.Value) string {
	isAncestorOrListed := map[*input.Value]bool{}
	for _, v := range sources {
		for ancestor := v.Parent(); ancestor != nil && !isAncestorOrListed[ancestor]; ancestor = ancestor.Parent() {
			isAncestorOrListed[ancestor] = true
		}
	}
	var paths []string
	for _, v := range sources {
		if !isAncestorOrListed[v] && v.Parent() != nil {
			paths, isAncestorOrListed[v] = append(paths, v.String()), true
		}
	}
	return strings.Join(paths, " with ")
}
