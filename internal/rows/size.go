package rows

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A resultSize is the running size of a result.
type resultSize struct {
	// dataBytes and typeBytes estimate its encoded size. Only an object encodes
	// a type for each row.
	dataBytes, typeBytes int
	// rowDataOverhead and rowTypeOverhead are the bytes of a row, excluding its key and cells.
	rowDataOverhead, rowTypeOverhead int
	// valueCount and valueCountByColumn include nested values.
	valueCount         int
	valueCountByColumn []int
}

func newResultSize(columns Columns) resultSize {
	emptyRow := wire.NewObject(columns.Names(), make([]wire.Value, len(columns)))
	return resultSize{rowDataOverhead: emptyRow.Size(), rowTypeOverhead: len(emptyRow.Type), valueCountByColumn: make([]int, len(columns))}
}

// addRow adds the size of r if sign is +1, and subtracts it if sign is -1.
func (s *resultSize) addRow(r *row, sign int) {
	const keyDataOverhead, keyTypeOverhead = 2, len(`"":,`)
	dataBytes, typeBytes := len(r.key)+keyDataOverhead, 0
	if r.cells != nil {
		dataBytes, typeBytes = dataBytes+s.rowDataOverhead, len(r.key)+keyTypeOverhead+s.rowTypeOverhead
	}
	for i, cell := range r.cells {
		valueCount := 1
		if cell != nil {
			dataBytes, typeBytes, valueCount = dataBytes+cell.Size(), typeBytes+len(cell.Type), cell.ValueCount()
		}
		s.valueCount += sign * valueCount
		s.valueCountByColumn[i] += sign * valueCount
	}
	s.dataBytes += sign * dataBytes
	s.typeBytes += sign * typeBytes
}

func (c *Collector) checkLimits(source *input.Value) error {
	totalBytes := c.size.dataBytes
	if c.isObject {
		totalBytes += c.size.typeBytes
	}
	switch {
	case len(c.rows) > input.RowLimit.Max:
		return input.RowLimit.NewExceededError(source)
	case totalBytes > input.SizeLimit.Max:
		return input.SizeLimit.NewExceededError(source)
	case c.size.valueCount > input.ValueLimit.Max:
		largestColumn := c.columns[slices.Index(c.size.valueCountByColumn, slices.Max(c.size.valueCountByColumn))].Name
		return source.Errorf("%v\nMost of them are in %q, which every row includes in full. In unnest, omit it from keep.", input.ValueLimit.NewExceededError(source), largestColumn)
	}
	return nil
}
