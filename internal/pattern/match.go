package pattern

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// A Match is one combination of entries that a pattern selects. It is valid only
// during the callback that receives it.
type Match struct {
	// Bindings holds the whole value of each variable, as expressions read it.
	Bindings expr.Bindings
	// SourceEntries holds the input, then the current entry of each loop.
	SourceEntries []*input.Value

	pattern *Pattern
	// stepValues holds the current value of each step.
	stepValues []*input.Value
	// hasStaticType records, for each step, whether its value has the same type in
	// every match, even during plan. It has unless a loop or a lookup on its path
	// selects among the attributes of an object or the elements of a tuple.
	hasStaticType []bool
	// projectors holds, for each variable, the memoized function that removes its omittedPaths.
	projectors []func(expr.Bindings) projectionResult
}

type projectionResult struct {
	value *input.Value
	err   error
}

func newMatch(pattern *Pattern, root *input.Value) Match {
	variableCount := len(pattern.stepIndexByVariable)
	match := Match{
		Bindings:      make(expr.Bindings, variableCount),
		SourceEntries: []*input.Value{root},
		pattern:       pattern,
		stepValues:    make([]*input.Value, len(pattern.steps)),
		hasStaticType: make([]bool, len(pattern.steps)),
		projectors:    make([]func(expr.Bindings) projectionResult, variableCount),
	}
	match.stepValues[rootIndex], match.hasStaticType[rootIndex] = root, true
	budget := pattern.evalContext.Budget
	for variableIndex, stepIndex := range pattern.stepIndexByVariable {
		match.projectors[variableIndex] = expr.Memoize(pattern.Scope, []int{variableIndex}, func(bindings expr.Bindings) projectionResult {
			value := bindings[variableIndex].OmitAttributes(pattern.steps[stepIndex].omittedPaths...)
			return projectionResult{value, budget.ChargeCost(value, input.VisitCost+input.TextCost(4*(value.Size()+len(value.Type))))}
		})
	}
	return match
}

// ProjectValue returns the value that a row holds for a variable: the bound
// value without the collections inside it that the pattern iterates over.
func (m *Match) ProjectValue(variableIndex int) (*input.Value, error) {
	if m.pattern.steps[m.pattern.stepIndexByVariable[variableIndex]].omittedPaths == nil || m.isKeyOrIndex(variableIndex) {
		return m.Bindings[variableIndex], nil
	}
	result := m.projectors[variableIndex](m.Bindings)
	return result.value, result.err
}

func (m *Match) isKeyOrIndex(variableIndex int) bool {
	return m.Bindings[variableIndex] != m.stepValues[m.pattern.stepIndexByVariable[variableIndex]]
}

// HasStaticType reports whether the variable's type is the same in every match,
// whichever parts of the input are unknown during plan.
func (m *Match) HasStaticType(variableIndex int) bool {
	return m.isKeyOrIndex(variableIndex) || m.hasStaticType[m.pattern.stepIndexByVariable[variableIndex]]
}
