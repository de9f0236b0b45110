package helper

import (
	"context"
	"fmt"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Result is the outcome of a successful call.
type Result struct {
	Value wire.Value
	// UnknownDependency is the path of the unknown that made Value unknown, or "".
	UnknownDependency string
}

// A call is one evaluation of a helper, as a function or as a data source.
type call struct {
	*input.EvalContext
	args declaration.Arguments
	// isDataSource is set for a data source, whose result does not inherit the sensitive marks of its input.
	isDataSource bool
	// newReportError, if collectRows sets it, returns an error that replaces a known result.
	newReportError func(rowCount int, isEnabled bool) error
}

// parseTemplateOption reads an option that is a template over these columns.
func (c *call) parseTemplateOption(option string, columns rows.Columns) (*expr.Template, error) {
	source := c.args[option]
	template, err := declaration.ParseKeyTemplate(c.EvalContext, source, columns)
	for i, column := range columns {
		if err == nil && c.isDataSource && column.Sensitive && template.UsesVariable(i) {
			err = source.Errorf("%s uses %s, which is sensitive in a data source, but keys are never secret.\nTo keep such keys, use the function of the same name.", source, column.Name)
		}
	}
	return template, err
}

// Call evaluates a function call, which has one argument for each of Params and
// then the options, if any. Invalid arguments give an *input.Error.
func (h *Helper) Call(ctx context.Context, values []wire.Value) (Result, error) {
	args := declaration.Arguments{}
	for i, param := range h.Params {
		args[param.Name] = input.NewArgument(param.Name, values[i])
	}
	optionValues := append(slices.Clone(values[len(h.Params):]), wire.Null(wire.Dynamic))
	options := input.NewArgument(OptionsArgument, optionValues[0])
	if len(values) > len(h.Params)+1 {
		return Result{}, options.Errorf("%s takes one object of options, but got %d. Merge them into one.", h.Name, len(optionValues)-1)
	}
	if err := h.readOptions(options, args); err != nil {
		return Result{}, err
	}
	h.ApplyDefaults(args)
	if h.ReturnsRows() {
		return h.buildRows(ctx, &call{EvalContext: input.NewEvalContext(ctx), args: args})
	}
	value, err := h.computeValue(ctx, args)
	if err != nil || value.IsKnown() {
		return Result{Value: value}, err
	}
	return Result{value, h.findUnknownArgument(args)}, nil
}

// findUnknownArgument returns the path of the first argument or option that contains an unknown.
func (h *Helper) findUnknownArgument(args declaration.Arguments) string {
	for _, param := range slices.Concat(h.Params, h.Options) {
		if argument := args[param.Name]; argument.HasUnknown() {
			return argument.String()
		}
	}
	return ""
}

func (h *Helper) readOptions(options *input.Value, args declaration.Arguments) error {
	names := make([]string, len(h.Options))
	absentValue := wire.Null(wire.Dynamic)
	if !options.IsKnown() {
		absentValue = wire.Unknown(wire.Dynamic)
	}
	for i, option := range h.Options {
		names[i] = option.Name
		args[option.Name] = options.NewDefaultAttribute(option.Name, absentValue)
	}
	if !options.IsPresent() {
		return nil
	}
	if !options.IsMap() {
		return options.NewTypeError(fmt.Sprintf("an object such as { %s = true }", names[len(names)-1]))
	}
	for name := range options.Value.Entries() {
		if !slices.Contains(names, name) {
			return options.Errorf("%s has %q, which is not an option of %s.%s\nThe options are %s.",
				options, name, h.Name, typo.FormatSuggestion(name, names), input.JoinQuoted(names, "and"))
		}
		args[name] = options.LookupAttribute(name)
	}
	return nil
}

// Read evaluates a data source. Invalid attributes give an *input.Error.
func (h *Helper) Read(ctx context.Context, attributes declaration.Attributes) (Result, error) {
	return h.buildRows(ctx, &call{EvalContext: input.NewEvalContext(ctx), args: h.NewArguments(attributes), isDataSource: true})
}

func (h *Helper) buildRows(ctx context.Context, c *call) (Result, error) {
	enabled, err := c.args[enabledOption.Name].AsTristate()
	if err != nil {
		return Result{}, err
	}
	if enabled == input.Unknown {
		c.MarkKeysUnknown(c.args[enabledOption.Name])
	}
	inputParam := h.Params[0]
	if enabled != input.True {
		// The input of a call that is, or may be, disabled need not be valid.
		// collectRows still validates the options.
		c.args[inputParam.Name] = input.NewArgument(inputParam.Name, wire.Null(inputParam.Type))
	} else if err := h.CheckDecoded(c.args); err != nil {
		return Result{}, err
	}

	collector, err := h.collectRows(c)
	switch subject := input.FindTypeMismatch(err); {
	case ctx.Err() != nil:
		// A cancellation during speculative evaluation must not be reported as an unknown result.
		return Result{}, ctx.Err()
	case subject != nil && subject.ArgumentName() == inputParam.Name && h.typeMismatchHint != "":
		return Result{}, fmt.Errorf("%w\n%s", err, h.typeMismatchHint)
	case err != nil:
		return Result{}, err
	case c.UnknownDependency() != nil && enabled != input.False:
		return Result{wire.UnknownNotNull(h.Row.ResultType()), c.UnknownDependency().String()}, nil
	}
	result, err := collector.BuildResult()
	if err == nil && c.newReportError != nil {
		return Result{}, c.newReportError(collector.CountRows(), enabled == input.True)
	}
	return Result{Value: result}, err
}
