package helper

import (
	"context"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/decode"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var decodeYAML = newDecoder(decode.YAML, "YAML", Declaration{
	Name:    "decode_yaml",
	Summary: "Parses YAML, checks it against a type constraint, and returns a value of that type.",
	Description: "Unlike `yamldecode`, `decode_yaml` rejects a duplicate key and an undeclared attribute, and each error has the line number. " +
		"A value of type `string` stays as it is written, so `012345678901`, `1.10` and `NO` do not change.",
}, typeParam)

var decodeJSON = newDecoder(decode.JSON, "JSON", Declaration{
	Name:    "decode_json",
	Summary: "Parses JSON, checks it against a type constraint, and returns a value of that type.",
	Description: "Unlike `jsondecode`, `decode_json` rejects a duplicate key and an undeclared attribute, and each error has the line number. " +
		"A number that is declared as `string` stays as it is written, so `1.10` does not change.",
}, typeParam)

var decodeCSV = newDecoder(decode.CSV, "CSV", Declaration{
	Name:    "decode_csv",
	Summary: "Parses CSV as spreadsheets save it, checks it against a type constraint, and returns a list or set of objects.",
	Description: "Unlike `csvdecode`, `decode_csv` accepts a byte-order mark, semicolons or tabs, a title row and empty rows, and it converts each cell to its declared type. " +
		"A missing or misspelled column is an error, and each error has the line number.",
}, Param{
	Name: typeParam.Name, Type: typeParam.Type,
	Description: "A string that holds a list or set of objects in type constraint syntax, with one attribute for each column, " +
		"such as `\"list(object({ user = string, active = optional(bool, true) }))\"`. " +
		"Each attribute is a string, a number, a bool, or a list or set of those.",
})

var typeParam = Param{
	Name: "type", Type: wire.String,
	Description: "A string that holds a type constraint, as in a `variable` block, such as `\"map(object({ owner = string, size = optional(number, 1) }))\"`. " +
		"It may contain comments.",
}

var (
	mergeOption = Param{
		Name: "merge", Type: wire.Dynamic, Default: "false",
		Description: "`true` combines the texts in a `source` map, in the order of their names, into one value of `type`. Lists are concatenated, and a map key that two texts define is an error.",
	}
	allowEmptyOption = Param{
		Name: "allow_empty", Type: wire.Dynamic, Default: "false",
		Description: "`true` accepts an empty text, and a map with no texts. Otherwise both are errors, because a failed export or a wrong `fileset` pattern would destroy every resource.",
	}
)

// newDecoder completes d with the parameters, options and body that every decoder has.
func newDecoder(format decode.Format, formatName string, d Declaration, typeConstraint Param) *Helper {
	source := Param{
		Name: "source", Type: wire.Dynamic,
		Description: "The " + formatName + " text, as `file()` returns it, or a map of file names to such texts. With a map, each error names its file.",
	}
	d.Params, d.Options = []Param{source, typeConstraint}, []Param{mergeOption, allowEmptyOption}
	return &Helper{
		Declaration: d,
		ReturnDescription: "A value of `type`. If `source` is a map and `merge` is not set, a map with the same keys and one such value for each text. " +
			"The result is null if `source` is null, and unknown if `source` is unknown.",
		computeValue: func(ctx context.Context, args declaration.Arguments) (wire.Value, error) {
			var options decode.Options
			var err error
			if options.Merge, err = args[mergeOption.Name].AsTristate(); err != nil {
				return wire.Value{}, err
			}
			if options.AllowEmpty, err = args[allowEmptyOption.Name].AsTristate(); err != nil {
				return wire.Value{}, err
			}
			return format.DecodeSource(ctx, args[source.Name], args[typeConstraint.Name], options)
		},
	}
}
