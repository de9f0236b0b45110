// Package rows builds the result of a call from its rows. It handles duplicate
// keys, enforces the limits, and chooses between a map and an object.
package rows

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// A Collector gathers the rows of one call.
type Collector struct {
	// OnDuplicate is the policy for two rows with the same key.
	OnDuplicate OnDuplicate
	// OnRowDropped, if not nil, receives the sources of each duplicate that is not kept.
	OnRowDropped func(sources []*input.Value)

	evalContext      *input.EvalContext
	columns          Columns
	duplicateMessage DuplicateKeyMessage

	// rowsByKey has the reserved keys as well as the rows.
	rowsByKey map[string]*row
	rows      []*row

	// lastCells has the last non-nil cell of each column. Until isObject is set,
	// every cell of a column has the type of that cell.
	lastCells []*input.Value
	isObject  bool
	size      resultSize
}

type row struct {
	key string
	// cells is nil for a key that is only reserved. A nil cell is a null of the
	// column's type.
	cells []*input.Value
	// sources are the input entries that produced the row, outermost first.
	sources []*input.Value
	// isWinnerUnknown is set if the choice among duplicates is unknown until apply.
	isWinnerUnknown bool
	// representativeValues has, under KeepEqual, a cell for each column that is
	// wholly known if that of any duplicate is. Later duplicates are compared with it.
	representativeValues []*input.Value
}

// NewCollector returns a collector of rows with the given columns.
func NewCollector(evalContext *input.EvalContext, columns Columns, duplicateMessage DuplicateKeyMessage) *Collector {
	return &Collector{
		evalContext: evalContext, columns: columns, duplicateMessage: duplicateMessage,
		rowsByKey: map[string]*row{},
		lastCells: make([]*input.Value, len(columns)),
		size:      newResultSize(columns),
	}
}

// ForceObject makes the result an object, not a map, although the rows may share a type.
//
// The choice must be the same at plan and at apply. Call it for any row that could
// contain an untyped unknown value at plan, and so differ in type from the other
// rows. Rows whose types do differ need no call.
func (c *Collector) ForceObject() { c.isObject = true }

// A KeyBuilder builds a row's key. If the key is unknown, it calls MarkKeysUnknown.
type KeyBuilder interface {
	BuildKey(cells []*input.Value) (key string, isKnown bool, err error)
}

// AddRow adds a row under the key that keyBuilder builds from cells, unless that key is unknown.
func (c *Collector) AddRow(keyBuilder KeyBuilder, cells []*input.Value, sources ...*input.Value) error {
	key, isKnown, err := keyBuilder.BuildKey(cells)
	if !isKnown {
		return err
	}
	return c.AddRowWithKey(key, cells, sources...)
}

// CountRows returns the number of rows so far.
func (c *Collector) CountRows() int { return len(c.rows) }

// ReserveKey checks key for uniqueness without adding a row to the result.
func (c *Collector) ReserveKey(key string, source *input.Value) error {
	return c.AddRowWithKey(key, nil, source)
}

// AddRowWithKey adds a row under a key that is in NFC. All rows must have the
// same number of sources, and must be added in the iteration order of their
// sources. Neither slice is retained.
func (c *Collector) AddRowWithKey(key string, cells []*input.Value, sources ...*input.Value) error {
	source := sources[len(sources)-1]
	// Duplicates count too: which one is kept may be unknown until apply.
	comparedBytes := c.recordCellTypes(cells)
	if err := c.evalContext.Budget.ChargeCost(source, input.StepCost*(len(cells)+len(sources))+input.TextCost(comparedBytes)/4); err != nil {
		return err
	}
	if existing := c.rowsByKey[key]; existing == nil {
		c.insertRow(key, cells, sources)
	} else if err := c.resolveDuplicate(existing, cells, sources); err != nil {
		return err
	}
	return c.checkLimits(source)
}

func (c *Collector) insertRow(key string, cells, sources []*input.Value) {
	backingArray := slices.Concat(cells, sources)
	r := &row{key: key, sources: backingArray[len(cells):]}
	if cells != nil {
		r.cells = backingArray[:len(cells)]
		c.rows = append(c.rows, r)
	}
	c.rowsByKey[key] = r
	c.size.addRow(r, +1)
}

// recordCellTypes sets isObject if a cell differs in type from the previous one
// in its column. It returns the number of bytes that it compared.
func (c *Collector) recordCellTypes(cells []*input.Value) (comparedBytes int) {
	for i, cell := range cells {
		if previous := c.lastCells[i]; cell != nil && cell != previous && !c.isObject {
			c.isObject = previous != nil && previous.Type != cell.Type
			c.lastCells[i], comparedBytes = cell, comparedBytes+len(cell.Type)
		}
	}
	return comparedBytes
}
