package helper

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/pattern"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var unnest = &Helper{
	Name:    "unnest",
	Summary: "Flattens nested data into a map with one row for each match of a pattern.",
	Description: "A pattern is a path through the input, with dots between its steps, such as `\"{vm}.disks.{disk}\"`:\n\n" +
		"- `{name}` iterates over a map's keys or a list's elements, and `{key, value}` binds both. The bound names are each row's attributes.\n" +
		"- `disks` reads an attribute, and `disks?` lets it be absent. A final `as name` binds a value without iterating over it.\n" +
		"- `table[name]` looks up a map's key, and `table[id = name]` looks up a list's element by its attribute.",
	ReturnDescription: "The rows by key, as a map or an object. `for_each` accepts either. Each row is an object with one attribute for each name that the pattern binds. " +
		"Values keep their types, which may differ from row to row.",
	Params: []Param{
		{Name: "input", Type: wire.Dynamic, IsNestedData: true, Description: "The nested maps, objects and lists to flatten. Null gives no rows."},
		{
			Name: "pattern", Type: wire.Dynamic,
			Description: "The path from the input to each row, such as `\"{vm}.disks.{disk}\"`. In a list of patterns, each one extends the rows of those before it.",
		},
		{Name: "key", Type: wire.String, Description: "The template of each row's key, over the names that the pattern binds, such as `\"{vm}-{disk.name}\"`."},
	},
	Options: []Param{
		{
			Name: "where", Type: wire.Dynamic,
			Description: "Keeps only the rows that match every entry of this map from an expression to a value or a list of values, such as `{ \"vm.size\" = [\"small\", \"large\"] }`.",
		},
		{
			Name: "except", Type: wire.Dynamic,
			Description: "Drops the rows that match any entry of this map from an expression to a value or a list of values, such as `{ \"vm.enabled?\" = false }`.",
		},
		{
			Name: "keep", Type: wire.Dynamic,
			Description: "The list of bound names that each row has as attributes. Keys, filters and lookups can still use the others. Default: every bound name.",
		},
		{
			Name: "on_duplicate", Type: wire.String, Default: "error",
			Description: "What to do if two rows have the same key. `\"error\"` fails. `\"equal\"` keeps one if the rows are equal, and otherwise fails. " +
				"`\"first\"` and `\"last\"` keep that row, in the order of a `for` expression.",
		},
		{
			Name: "explain", Type: wire.Dynamic, Default: "false",
			Description: "`true` makes the call fail with a report of how many matches each step found and why the others gave no row. Use it to debug missing rows.",
		},
		enabledOption,
	},
	collectRows: collectUnnestRows,
}

func collectUnnestRows(c *call) (*rows.Collector, error) {
	onDuplicate, err := parseOnDuplicateOption(c.args["on_duplicate"])
	if err != nil {
		return nil, err
	}
	// An unknown explain is ignored: at apply it gives the same rows or an error.
	explain, err := c.args["explain"].AsTristate()
	if err != nil {
		return nil, err
	}
	parsedPattern, err := pattern.Parse(c.EvalContext, c.args["pattern"])
	if parsedPattern == nil {
		if explain == input.True {
			c.newReportError = newExplainErrorFunc(c.args["explain"], nil)
		}
		// The key and the filters cannot be checked until the pattern's variables are known.
		return rows.NewCollector(c.EvalContext, nil, rows.DuplicateKeyMessage{}), err
	}
	keyTemplate, err := parsedPattern.Scope.ParseTemplate(c.args["key"])
	if err != nil {
		return nil, err
	}
	if err := parsedPattern.AddWhereFilters(c.args["where"]); err != nil {
		return nil, err
	}
	if err := parsedPattern.AddExceptFilters(c.args["except"]); err != nil {
		return nil, err
	}
	variableNames := parsedPattern.Scope.ListVariableNames()
	keptVariables, err := parseKeepOption(c.EvalContext, c.args["keep"], variableNames)
	if err != nil {
		return nil, err
	}

	columns := make(rows.Columns, len(keptVariables))
	for i, variableIndex := range keptVariables {
		columns[i] = rows.Column{Name: variableNames[variableIndex], Type: wire.Dynamic}
	}
	duplicateKeyMessage := rows.NewDuplicateKeyMessage(unnestTemplateChange)
	outermostVariable := parsedPattern.FindOutermostLoopVariable()
	if columnIndex := slices.Index(keptVariables, outermostVariable); columnIndex >= 0 && len(columns) > 1 && !keyTemplate.UsesVariable(outermostVariable) {
		duplicateKeyMessage.FormatMergeHint = newMergeHintFunc(c.Budget, columns.Names(), columnIndex)
	}
	collector := rows.NewCollector(c.EvalContext, columns, duplicateKeyMessage)
	collector.OnDuplicate = onDuplicate
	if explain == input.True {
		explanation := parsedPattern.EnableExplanation()
		collector.OnRowDropped, c.newReportError = explanation.RecordDroppedDuplicate, newExplainErrorFunc(c.args["explain"], explanation)
	}
	// A variable that is interpolated into the key is known whenever the result is, and so is its type.
	isInterpolated := keyTemplate.FindInterpolatedVariables()
	nonKeyVariables := slices.DeleteFunc(slices.Clone(keptVariables), func(variableIndex int) bool { return isInterpolated[variableIndex] })
	cells := make([]*input.Value, len(keptVariables))
	return collector, parsedPattern.ForEachMatch(c.args["input"], func(match *pattern.Match) error {
		key, isKnown, err := keyTemplate.BuildKey(match.Bindings)
		if !isKnown {
			return err
		}
		for _, variableIndex := range nonKeyVariables {
			if !match.HasStaticType(variableIndex) {
				collector.ForceObject()
			}
		}
		for i, variableIndex := range keptVariables {
			cells[i], err = match.ProjectValue(variableIndex)
			if err != nil {
				return err
			}
		}
		return collector.AddRowWithKey(key, cells, match.SourceEntries...)
	})
}

// parseKeepOption returns the sorted indexes in variableNames of the variables that rows hold.
func parseKeepOption(evalContext *input.EvalContext, option *input.Value, variableNames []string) ([]int, error) {
	var variableIndexes []int
	if option.IsNull() {
		for variableIndex := range variableNames {
			variableIndexes = append(variableIndexes, variableIndex)
		}
		return variableIndexes, nil
	}
	if option.IsKnown() && option.Kind().IsMapOrObject() {
		return nil, option.NewTypeError("a list of bound names")
	}
	err := evalContext.ForEachEntry(option, func(element *input.Value) error {
		if !evalContext.EnterValue(element) {
			return nil
		}
		name, err := element.AsChoice(variableNames...)
		variableIndexes = append(variableIndexes, slices.Index(variableNames, name))
		return err
	})
	if option.HasUnknown() {
		return nil, err // The columns are unknown, so no error in a cell can be reported yet.
	}
	slices.Sort(variableIndexes)
	return slices.Compact(variableIndexes), err
}

var onDuplicateByName = map[string]rows.OnDuplicate{"error": rows.RejectDuplicates, "equal": rows.KeepEqual, "first": rows.KeepFirst, "last": rows.KeepLast}

func parseOnDuplicateOption(option *input.Value) (rows.OnDuplicate, error) {
	if !option.IsKnown() {
		return rows.KeepUnknown, nil
	}
	name, err := option.AsChoice("error", "equal", "first", "last")
	return onDuplicateByName[name], err
}
