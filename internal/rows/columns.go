package rows

import "github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"

// A Column is one attribute of a helper's rows.
type Column struct {
	Name string
	// Type is wire.Dynamic for a column that carries the user's own values.
	Type        wire.Type
	Description string
	// Sensitive is set for free-form values. Terraform does not propagate sensitive
	// marks to a data source's result, so in a data source the column is always sensitive.
	Sensitive bool
}

// Columns are the attributes of a row, in the order of its cells.
type Columns []Column

// Names returns the name of each column.
func (c Columns) Names() []string {
	names := make([]string, len(c))
	for i, column := range c {
		names[i] = column.Name
	}
	return names
}

func (c Columns) getTypes() []wire.Type {
	types := make([]wire.Type, len(c))
	for i, column := range c {
		types[i] = column.Type
	}
	return types
}

// ResultType returns the type of a map of such rows, or wire.Dynamic if that
// depends on the input.
func (c Columns) ResultType() wire.Type {
	if !c.hasFixedType() {
		return wire.Dynamic
	}
	return wire.MapOf(wire.ObjectOf(c.Names(), c.getTypes()))
}

func (c Columns) hasFixedType() bool {
	for _, column := range c {
		if column.Type == wire.Dynamic {
			return false
		}
	}
	return len(c) > 0
}
