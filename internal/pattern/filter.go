package pattern

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// A filterFunc evaluates one entry of where or except.
type filterFunc func(expr.Bindings) filterResult

// A filterResult is the outcome of one or more filters for a match.
type filterResult struct {
	// rejectedBy is the entry of where or except that rejects the match, or nil.
	rejectedBy *input.Value
	// unknownDependency is an unknown value that may reject the match at apply.
	unknownDependency *input.Value
	err               error
}

// AddWhereFilters keeps only the matches that satisfy every entry of option.
func (p *Pattern) AddWhereFilters(option *input.Value) error {
	return p.addFilters(option, input.False)
}

// AddExceptFilters rejects the matches that satisfy any entry of option.
func (p *Pattern) AddExceptFilters(option *input.Value) error {
	return p.addFilters(option, input.True)
}

func (p *Pattern) addFilters(option *input.Value, rejectOn input.Tristate) error {
	switch {
	case !option.IsKnown():
		p.unknownFilterOption = option
		return nil
	case option.IsNull():
		return nil
	case !option.IsMap():
		return option.NewTypeError(`a map such as { "vm.size" = ["small", "large"] }`)
	}
	for entry := range option.All() {
		if err := p.addFilter(option, entry, rejectOn); err != nil {
			return err
		}
	}
	return nil
}

// addFilter attaches entry to the step that binds the last of its variables.
// rejectOn is the result of the membership test that rejects a match.
func (p *Pattern) addFilter(option, entry *input.Value, rejectOn input.Tristate) error {
	scanner := expr.NewScanner(option, entry.Name())
	expression, err := p.Scope.ParseExpression(scanner)
	if err != nil {
		return err
	}
	hasOverrideSuffix := scanner.AcceptToken("??")
	if !scanner.IsAtEnd() {
		return scanner.NewUnexpectedTokenError("the end")
	}
	if expr.IsLiteral(expression) {
		// For example 'k8s.io/role' = "web", which would keep every row or none.
		return scanner.SyntaxErrorf(0, "This filter uses none of the pattern's names. Start it with one, as in vm.size.")
	}
	checkTypos := !hasOverrideSuffix && expr.GetPresence(expression) != input.OptionalUnchecked
	valueSet, err := p.Scope.NewValueSet(entry, checkTypos)
	if err != nil {
		return err
	}

	variableIndexes, stepIndex := expression.Variables(), rootIndex
	if len(variableIndexes) > 0 {
		stepIndex = p.stepIndexByVariable[variableIndexes[len(variableIndexes)-1]]
	}
	filter := expr.Memoize(p.Scope, variableIndexes, func(bindings expr.Bindings) filterResult {
		value, err := expression.Value(bindings)
		if err != nil {
			return filterResult{err: err}
		}
		isMember, unknownDependency, err := valueSet.ContainsValue(value)
		if isMember == rejectOn && err == nil {
			return filterResult{rejectedBy: entry}
		}
		return filterResult{unknownDependency: unknownDependency, err: err}
	})
	p.steps[stepIndex].filters = append(p.steps[stepIndex].filters, filter)
	p.lastFilterIndex = max(p.lastFilterIndex, stepIndex)
	return nil
}

// evaluateFilters returns the combined result of filters, and the cost to charge for them.
//
// The result does not depend on their order. A rejection takes precedence over an
// unknown dependency, and both over an error, because a rejected match need not
// have the attributes that the other filters read.
func evaluateFilters(filters []filterFunc, bindings expr.Bindings) (combined filterResult, cost int) {
	for _, filter := range filters {
		result := filter(bindings)
		cost += 2 * input.StepCost
		if result.rejectedBy != nil {
			return result, cost
		}
		if result.err != nil {
			cost += 2 * input.StepCost
		}
		if combined.unknownDependency == nil {
			combined.unknownDependency = result.unknownDependency
		}
		if combined.err == nil {
			combined.err = result.err
		}
	}
	return combined, cost
}
