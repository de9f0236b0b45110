// Package declaration has the types that declare a function, a data source or a
// resource. Schemas and reference pages are generated from them.
package declaration

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Declaration is the name, documentation, parameters and row type of a
// function, a data source or a resource.
type Declaration struct {
	Name string
	// Summary is one sentence, and Description the rules, in Markdown.
	Summary, Description string
	// Params are required, and Options are not.
	Params, Options []Param
	// Row is nil if the attributes of a row depend on the arguments.
	Row rows.Columns
}

// A Param is an argument, an option or a computed attribute.
type Param struct {
	Name string
	// Type is wire.Dynamic where Terraform must not convert the value.
	Type        wire.Type
	Description string
	// Default is the string that replaces a null option, unless it is "".
	Default string
	// IsNestedData is set if the value is a map or a list that may come from a file.
	IsNestedData bool
}

// ResultAttribute is the attribute that has the rows of a data source or a resource.
const ResultAttribute = "result"

// Attributes is the configuration or the state of a data source or a resource, by name.
type Attributes = map[string]wire.Value

// A Warning is a diagnostic that does not fail the plan.
type Warning struct{ Summary, Detail string }

// Arguments has the value of each of Params and Options, by name.
type Arguments map[string]*input.Value

// NewArguments returns the arguments of a data source or a resource, with defaults applied.
func (d *Declaration) NewArguments(attributes Attributes) Arguments {
	args := Arguments{}
	for _, param := range slices.Concat(d.Params, d.Options) {
		args[param.Name] = input.NewArgument(param.Name, attributes[param.Name])
	}
	d.ApplyDefaults(args)
	return args
}

// ApplyDefaults replaces each null option in args that has a default.
func (d *Declaration) ApplyDefaults(args Arguments) {
	for _, option := range d.Options {
		if v := args[option.Name]; v.IsNull() && option.Default != "" {
			args[option.Name] = v.ReplaceValue(wire.NewString(option.Default))
		}
	}
}

// CheckDecoded returns an error if an argument that takes nested data is undecoded text.
func (d *Declaration) CheckDecoded(args Arguments) error {
	for _, param := range slices.Concat(d.Params, d.Options) {
		if !param.IsNestedData {
			continue
		}
		if err := args[param.Name].CheckDecoded(); err != nil {
			return err
		}
	}
	return nil
}

// ParseKeyTemplate parses source as a template whose variables are columns.
func ParseKeyTemplate(evalContext *input.EvalContext, source *input.Value, columns rows.Columns) (*expr.Template, error) {
	scope := expr.NewScope(evalContext)
	for _, column := range columns {
		scope.DeclareVariable(expr.Variable{Name: column.Name, Type: column.Type})
	}
	return scope.ParseTemplate(source)
}
