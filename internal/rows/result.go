package rows

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// BuildResult returns the rows by key. Rows of a fixed type make a map. Other rows
// make a map if they all have the same type, which Terraform decodes faster, and
// otherwise an object.
func (c *Collector) BuildResult() (wire.Value, error) {
	if err := c.checkNesting(); err != nil {
		return wire.Value{}, err
	}
	isMap := c.columns.hasFixedType() || len(c.rows) > 0 && !c.isObject
	types := c.columns.getTypes()
	if isMap {
		for i, cell := range c.lastCells {
			if cell != nil {
				types[i] = cell.Type
			}
		}
	}
	table := c.buildTable(types)
	if isMap {
		return table.ToMap(wire.ObjectOf(table.Columns, types)), nil
	}
	result := table.ToObject()
	// The estimate omits the escapes that JSON adds to the keys in a type.
	if result.Size()+len(result.Type) > input.SizeLimit.Max {
		return wire.Value{}, input.SizeLimit.NewExceededError(c.rows[len(c.rows)-1].sources[0])
	}
	return result, nil
}

func (c *Collector) buildTable(types []wire.Type) wire.Table {
	yieldRows := func(yield func(string, []wire.Value) bool) {
		values := make([]wire.Value, len(types))
		for _, row := range c.rows {
			for i, cell := range row.cells {
				if values[i] = wire.Null(types[i]); cell != nil {
					values[i] = cell.Value
				}
			}
			if !yield(row.key, values) {
				return
			}
		}
	}
	// The estimates omit nil cells and some headers.
	marginBytes := (len(c.rows) + 1) * len(wire.Dynamic) * 2
	return wire.Table{Columns: c.columns.Names(), RowCount: len(c.rows), Rows: yieldRows, DataSize: c.size.dataBytes + marginBytes, TypeSize: c.size.typeBytes + marginBytes}
}

func (c *Collector) checkNesting() error {
	checkedTypes := make([]wire.Type, len(c.columns))
	for _, row := range c.rows {
		for i, cell := range row.cells {
			if cell == nil || cell.Type == checkedTypes[i] {
				continue
			}
			if cell.Type.IsDeeperThan(input.NestingLimit.Max) {
				return input.NestingLimit.NewExceededError(cell)
			}
			checkedTypes[i] = cell.Type
		}
	}
	return nil
}
