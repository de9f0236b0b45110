// Package helper declares each helper once: its name, parameters, options, row
// and body. Its function, its data source and its reference pages follow from
// that declaration.
package helper

import (
	"context"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// All returns every helper that is a function, by name.
func All() []*Helper {
	return []*Helper{decodeCSV, decodeJSON, decodeYAML, enabledSubnets, flattenTags, flattenTree, nicASGPairs, strictConvert, unnest}
}

// Every function declares itself with these types.
type (
	// Declaration is the name, documentation, parameters and row type of a function.
	Declaration = declaration.Declaration
	// Param is an argument or an option.
	Param = declaration.Param
)

// A Helper is a provider function. Its first parameter is the input. It sets
// either collectRows, to return keyed rows, or computeValue, to return any value.
type Helper struct {
	Declaration
	// UnknownsDescription is the part of the description that applies only to the function.
	// Terraform does not read a data source whose input is unknown.
	UnknownsDescription string
	// ReturnDescription describes the result of a helper that sets computeValue.
	ReturnDescription string

	// collectRows validates every other argument and option, then traverses the input.
	// It must return no rows if the input is null. The helper's last option must be
	// enabledOption, which collectRows does not need to read.
	collectRows func(*call) (*rows.Collector, error)
	// typeMismatchHint is appended to an error of collectRows about the input's type.
	typeMismatchHint string
	// computeValue returns the result for the arguments and options.
	computeValue func(context.Context, declaration.Arguments) (wire.Value, error)
}

// OptionsArgument is the name of a function's last, optional argument.
const OptionsArgument = "options"

var enabledOption = Param{
	Name: "enabled", Type: wire.Dynamic,
	Description: "Whether to return rows. If it is `false`, the result is empty and the input is not checked. Use it instead of `condition ? rows : {}`.",
	Default:     "true",
}

const useUnnestHint = "For data of another shape, use the function unnest."

// ReturnsRows reports whether the result is keyed rows.
func (h *Helper) ReturnsRows() bool { return h.collectRows != nil }

// HasDataSource reports whether the helper's rows have a fixed type. Terraform
// drops the sensitive mark from a data source's result, so a helper that returns
// arbitrary input values must not have one.
func (h *Helper) HasDataSource() bool { return h.Row.ResultType() != wire.Dynamic }

// describeOptionalSuffixes documents "?" and "??" for an option that names an
// attribute of each objectNoun.
func describeOptionalSuffixes(objectNoun string) string {
	return "Append `?` to allow every " + objectNoun + " to lack it, or `??` to also disable the typo check."
}

// newKeyOption declares the key template of a helper whose rows are fixed.
func newKeyOption(defaultTemplate string) Param {
	return Param{Name: "key", Type: wire.String, Default: defaultTemplate, Description: "The template for each row's key. It can use any attribute of the row, in braces."}
}
