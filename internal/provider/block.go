package provider

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A block is the schema of a data source or a resource: its arguments, its options
// and its computed attributes.
type block struct {
	*declaration.Declaration
	computed []declaration.Param
	// names and types describe every attribute, sorted by name.
	names []string
	types []wire.Type
}

func newBlock(d *declaration.Declaration, computed ...declaration.Param) block {
	result := declaration.Param{Name: declaration.ResultAttribute, Type: d.Row.ResultType(), Description: "The rows, by key."}
	b := block{Declaration: d, computed: append([]declaration.Param{result}, computed...)}
	all := slices.Concat(d.Params, d.Options, b.computed)
	slices.SortFunc(all, func(a, b declaration.Param) int { return strings.Compare(a.Name, b.Name) })
	for _, param := range all {
		b.names, b.types = append(b.names, param.Name), append(b.types, param.Type)
	}
	return b
}

func (b block) objectType() wire.Type { return wire.ObjectOf(b.names, b.types) }

// decodeAttributes returns nil for a null block: the prior state of a
// create, or the configuration of a destroy.
func (b block) decodeAttributes(v *tfprotov6.DynamicValue) (declaration.Attributes, error) {
	object, err := decodeValue(v, b.objectType())
	if err != nil || object.IsNull() {
		return nil, err
	}
	return maps.Collect(object.Entries()), nil
}

func (b block) encodeAttributes(attributes declaration.Attributes) []byte {
	values := make([]wire.Value, len(b.names))
	for i, name := range b.names {
		values[i] = attributes[name]
	}
	return wire.EncodeObject(b.names, b.types, values)
}

func (b block) buildSchema() *tfprotov6.Schema {
	schema := &tfprotov6.SchemaBlock{Description: describeBlock(b.Declaration), DescriptionKind: tfprotov6.StringKindMarkdown}
	for i, param := range slices.Concat(b.Params, b.Options, b.computed) {
		attribute := newSchemaAttribute(param.Name, param.Type, describeParam(param))
		attribute.Required, attribute.Computed = i < len(b.Params), i >= len(b.Params)+len(b.Options)
		attribute.Optional = !attribute.Required && !attribute.Computed
		if param.Name == declaration.ResultAttribute {
			b.markSensitive(attribute)
		}
		schema.Attributes = append(schema.Attributes, attribute)
	}
	return &tfprotov6.Schema{Block: schema}
}

// markSensitive gives each column of the result a schema of its own if any is
// sensitive. Otherwise a plain type does, which costs Terraform less.
func (b block) markSensitive(result *tfprotov6.SchemaAttribute) {
	row, anySensitive := &tfprotov6.SchemaObject{Nesting: tfprotov6.SchemaObjectNestingModeMap}, false
	for _, column := range b.Row {
		attribute := newSchemaAttribute(column.Name, column.Type, column.Description)
		attribute.Computed, attribute.Sensitive = true, column.Sensitive
		row.Attributes, anySensitive = append(row.Attributes, attribute), anySensitive || column.Sensitive
	}
	if anySensitive {
		result.Type, result.NestedType = nil, row
	}
}

func newSchemaAttribute(name string, t wire.Type, description string) *tfprotov6.SchemaAttribute {
	return &tfprotov6.SchemaAttribute{Name: name, Type: toProtocolType(t), Description: description, DescriptionKind: tfprotov6.StringKindMarkdown}
}
