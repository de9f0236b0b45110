package pattern

import (
	"errors"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// ForEachMatch calls visit with each match in root, in the order of the
// equivalent nested for expressions.
//
// Only loops and filters add or remove matches. Every other step has exactly one
// value, which is null or unknown if the step finds nothing.
func (p *Pattern) ForEachMatch(root *input.Value, visit func(*Match) error) error {
	if root.IsNull() {
		if p.explanation != nil {
			p.explanation.recordNullInput(root)
		}
		return nil
	}
	// A loop handles an unknown root itself, because it may be a single element.
	if !root.IsKnown() && p.steps[rootIndex+1].kind != loopStep {
		p.evalContext.MarkKeysUnknown(root)
		return nil
	}
	if err := p.checkShadowedVariables(root); err != nil {
		return err
	}
	e := evaluator{
		Match: newMatch(p, root), evalContext: p.evalContext, budget: p.evalContext.Budget, visit: visit, explanation: p.explanation,
		collectionSamples: make([]collectionSamples, len(p.steps)),
		typoIndexes:       map[*input.Value]typo.ValueIndex[input.Value]{},
	}
	return e.evaluateSpeculatively(p.unknownFilterOption, func() error { return e.applyFilters(rootIndex) })
}

// An evaluator is the state of one depth-first enumeration of matches.
type evaluator struct {
	Match
	evalContext *input.EvalContext
	budget      *input.Budget
	visit       func(*Match) error
	// explanation is nil unless the call is explained.
	explanation *Explanation
	// speculationDepth is the number of unknown filters that may reject the current match.
	speculationDepth int
	// pendingFilterErr is a filter's error for the current match. It is discarded
	// if a later filter rejects the match.
	pendingFilterErr error
	// rejectionCount counts the matches that filters have rejected, or may reject at apply.
	rejectionCount int
	// collectionSamples is indexed by step.
	collectionSamples []collectionSamples
	// typoIndexes caches the typo index of each table's keys.
	typoIndexes map[*input.Value]typo.ValueIndex[input.Value]
}

var errSpeculativeMatch = errors.New("a match depends on an unknown filter")

// evaluateSpeculatively calls evaluate for matches that unknownDependency may
// reject at apply. If unknownDependency is nil, it only calls evaluate.
func (e *evaluator) evaluateSpeculatively(unknownDependency *input.Value, evaluate func() error) error {
	if unknownDependency == nil {
		return evaluate()
	}
	e.speculationDepth++
	e.evalContext.EvaluateSpeculatively(unknownDependency, evaluate)
	e.speculationDepth--
	e.rejectionCount++
	return nil
}

// evaluateSteps evaluates the step at stepIndex and all later steps.
func (e *evaluator) evaluateSteps(stepIndex int) (err error) {
	if stepIndex == len(e.stepValues) {
		return e.emitMatch()
	}
	current := &e.pattern.steps[stepIndex]
	parentValue := e.stepValues[current.parentIndex]
	e.hasStaticType[stepIndex] = e.hasStaticType[current.parentIndex]
	var lookupKey *input.Value
	switch current.kind {
	case loopStep:
		return e.evaluateLoop(stepIndex, parentValue)
	case aliasStep:
		e.stepValues[stepIndex], e.Bindings[current.variableIndexes[0]] = parentValue, parentValue
		// A table that is a map at apply may have been an untyped unknown during plan.
		e.hasStaticType[stepIndex] = e.hasStaticType[stepIndex] && !current.followsLookup
		return e.applyFilters(stepIndex)
	case attributeStep:
		e.stepValues[stepIndex], err = e.evaluateAttribute(current, parentValue)
	case lookupStep:
		e.hasStaticType[stepIndex] = e.hasStaticType[stepIndex] && parentValue.Kind().IsCollection()
		e.stepValues[stepIndex], lookupKey, err = e.evaluateLookup(current, parentValue)
	case callStep:
		e.hasStaticType[stepIndex] = current.expression.Type() != wire.Dynamic
		e.stepValues[stepIndex], err = current.expression.Value(e.Bindings)
	}
	if err != nil {
		return err
	}
	if e.explanation != nil {
		e.explanation.recordValue(stepIndex, parentValue, e.stepValues[stepIndex], lookupKey)
	}
	return e.evaluateSteps(stepIndex + 1)
}

func (e *evaluator) emitMatch() error {
	switch {
	case e.pendingFilterErr != nil:
		return e.pendingFilterErr
	case e.speculationDepth > 0:
		return errSpeculativeMatch
	case e.explanation != nil:
		e.explanation.keyCounts.valueCount++
	}
	return e.visit(&e.Match)
}

func (e *evaluator) evaluateLoop(stepIndex int, collection *input.Value) error {
	loop, kind := &e.pattern.steps[stepIndex], collection.Kind()
	hasStaticType := e.hasStaticType[stepIndex] && (kind.IsCollection() || kind.IsPrimitive())
	if !collection.IsKnown() {
		e.rejectionCount++ // At apply, a later filter may reject all of its entries.
	}
	if e.isNamedPrimitive(loop, collection) {
		return e.rejectNamedPrimitive(loop, collection)
	}
	err := e.evalContext.ForEachEntry(collection, func(entry *input.Value) error {
		e.stepValues[stepIndex], e.hasStaticType[stepIndex] = entry, hasStaticType
		for i, variableIndex := range loop.variableIndexes {
			switch {
			case variableIndex == blankVariable:
			case i == 0 && (len(loop.variableIndexes) == 2 || kind.IsMapOrObject()):
				e.Bindings[variableIndex] = entry.Key()
			default:
				e.Bindings[variableIndex] = entry
			}
		}
		e.SourceEntries = append(e.SourceEntries, entry)
		err := e.checkMixedKeyKinds(stepIndex, collection)
		if err == nil {
			err = e.applyFilters(stepIndex)
		}
		e.SourceEntries = e.SourceEntries[:len(e.SourceEntries)-1]
		if err != nil {
			return e.diagnoseUnwrappedObject(err, stepIndex, entry)
		}
		return nil
	})
	if err == nil && e.explanation != nil {
		e.explanation.recordCollection(stepIndex, collection)
	}
	return err
}

// applyFilters evaluates the filters of the step at stepIndex and, unless they
// reject the match, the later steps.
func (e *evaluator) applyFilters(stepIndex int) error {
	result, cost := evaluateFilters(e.pattern.steps[stepIndex].filters, e.Bindings)
	if e.explanation != nil {
		e.explanation.recordFilters(stepIndex, result.rejectedBy, e.SourceEntries)
	}
	if err := e.budget.ChargeCost(e.stepValues[stepIndex], max(cost, 1)); err != nil || result.rejectedBy != nil {
		e.rejectionCount++
		return err
	}
	if result.unknownDependency == nil && result.err == nil {
		return e.evaluateSteps(stepIndex + 1)
	}
	return e.evaluateSpeculatively(result.unknownDependency, func() error {
		if result.err == nil || e.pendingFilterErr != nil {
			return e.evaluateSteps(stepIndex + 1)
		}
		return e.deferFilterError(result.err, stepIndex)
	})
}

// deferFilterError evaluates the steps after stepIndex with filterErr pending.
// It returns nil if later filters reject every resulting match, and filterErr otherwise.
func (e *evaluator) deferFilterError(filterErr error, stepIndex int) error {
	if stepIndex >= e.pattern.lastFilterIndex {
		return filterErr
	}
	previousRejectionCount := e.rejectionCount
	e.pendingFilterErr = filterErr
	err := e.evaluateSteps(stepIndex + 1)
	e.pendingFilterErr = nil
	if err != nil || e.rejectionCount == previousRejectionCount {
		return filterErr
	}
	return nil
}

func (e *evaluator) evaluateAttribute(attribute *step, object *input.Value) (*input.Value, error) {
	if !object.IsPresent() || object.IsMap() {
		return attribute.field.TraverseAttribute(e.evalContext, object)
	}
	hint := ""
	if object.Kind().IsSequence() {
		hint = "\nTo iterate over its elements first, add a step such as {item}."
	}
	return nil, object.TypeErrorf("%s is %s, but must be an object, because the pattern reads its attribute %q.%s", object, object.DescribeType(), attribute.text, hint)
}
