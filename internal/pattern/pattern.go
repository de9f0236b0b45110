// Package pattern parses the patterns and filters of unnest, and evaluates them
// against an input value to yield each match.
package pattern

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// A Pattern is one or more patterns, merged into a tree of steps by their common prefixes.
type Pattern struct {
	// Scope holds the variables that the steps bind, in order.
	Scope *expr.Scope

	evalContext *input.EvalContext
	// steps are in evaluation order. steps[rootIndex] is the input, and the
	// parent of every other step precedes it.
	steps []step
	// stepIndexByVariable maps each variable index to the step that binds it.
	stepIndexByVariable []int
	// stepIndexByKey finds the step that a later pattern repeats.
	stepIndexByKey map[stepKey]int
	// canonicalIndexByKey is stepIndexByKey with every index replaced by its step's canonicalIndex.
	canonicalIndexByKey map[stepKey]int
	// firstLoopByCollection maps the canonicalIndex of a collection to the first loop over it.
	firstLoopByCollection map[int]int
	// lastLoopIndex is the last loop step, and lastFilterIndex the last step that has a filter.
	lastLoopIndex, lastFilterIndex int
	// unknownFilterOption is a where or except option that is wholly unknown, or nil.
	unknownFilterOption *input.Value
	// explanation is nil unless EnableExplanation has been called.
	explanation *Explanation
}

const rootIndex = 0

type stepKind uint8

const (
	rootStep      stepKind = iota // the input
	attributeStep                 // networks
	lookupStep                    // [x.attr] or [name = x.attr]
	callStep                      // range(n)
	loopStep                      // {x} or {k, v}
	aliasStep                     // as x
)

// A stepKey identifies a step: two patterns share the steps whose keys are equal.
type stepKey struct {
	// parentIndex is the step whose value this step reads.
	parentIndex int
	kind        stepKind
	// text is the attribute name, the canonical expression, or the first bound name.
	text string
	// secondName is the second name in a loop's braces, or "".
	secondName string
}

type step struct {
	stepKey
	// canonicalIndex is the first step that has the same value, with aliases resolved.
	canonicalIndex int
	accessTree     *input.AccessTree
	// field describes an attribute step. A lookup step uses only its Presence.
	field input.Field
	// expression is the key of a lookup step, or the call of a call step.
	expression expr.Expression
	// selector is set for a lookup by attribute.
	selector *selector
	// sourceText is a lookup or call step as it is written, without a "?" suffix.
	sourceText string
	// shadowsVariable is set for a leading attribute step that has the name of a variable.
	shadowsVariable bool
	// variableIndexes has the variable index of each name that the step binds, or blankVariable.
	variableIndexes []int
	// isRevisited is set if the step can return to an earlier value.
	isRevisited bool
	// isComputed is set if the step's value is part of a function's result.
	isComputed bool
	// followsLookup is set for a lookup step and for its descendants before the next loop.
	followsLookup bool
	// omittedPaths holds the attribute paths from the step's value to the
	// collections that later steps iterate over. Rows omit those collections.
	omittedPaths [][]string
	filters      []filterFunc
}

const (
	// blankName in braces binds no variable, and has the index blankVariable.
	blankName     = "_"
	blankVariable = -1
)

func (s *step) formatBraces() string {
	if s.secondName != "" {
		return "{" + s.text + ", " + s.secondName + "}"
	}
	return "{" + s.text + "}"
}

func (s *step) bindsNoVariable() bool {
	return s.text == blankName && (s.secondName == "" || s.secondName == blankName)
}

// appendStep adds newStep, derives its fields from its parent's, and returns its index.
func (p *Pattern) appendStep(newStep step) int {
	stepIndex, parent := len(p.steps), &p.steps[newStep.parentIndex]
	isInProduct := p.findEnclosingLoop(newStep.parentIndex) != p.lastLoopIndex
	newStep.canonicalIndex = stepIndex
	newStep.isComputed = parent.isComputed || newStep.kind == callStep
	newStep.isRevisited = !newStep.isComputed && (parent.isRevisited || isInProduct || newStep.kind == lookupStep)
	newStep.followsLookup = newStep.kind == lookupStep || newStep.kind != loopStep && parent.followsLookup
	switch newStep.kind {
	case aliasStep:
		newStep.canonicalIndex, newStep.accessTree, newStep.isRevisited = parent.canonicalIndex, parent.accessTree, parent.isRevisited
	case callStep:
		newStep.accessTree = &input.AccessTree{}
	case loopStep:
		newStep.accessTree, p.lastLoopIndex = parent.accessTree.AddEntries(), stepIndex
		p.omitIteratedCollection(newStep.parentIndex)
	case attributeStep:
		newStep.field.Siblings, newStep.accessTree = parent.accessTree, parent.accessTree.AddAttribute(newStep.text)
		newStep.canonicalIndex = p.assignCanonicalIndex(newStep.stepKey, stepIndex)
	case lookupStep:
		newStep.accessTree = parent.accessTree.AddEntries()
		newStep.canonicalIndex = p.assignCanonicalIndex(newStep.stepKey, stepIndex)
		if selector := newStep.selector; selector != nil && selector.attribute != nil {
			selector.attribute.Siblings = newStep.accessTree
			newStep.accessTree.AddAttribute(selector.attribute.Name)
		}
	}
	p.stepIndexByKey[newStep.stepKey] = stepIndex
	p.steps = append(p.steps, newStep)
	return stepIndex
}

// findOrAppendStep returns the index of the step with newStep's key, which it appends if there is none.
func (p *Pattern) findOrAppendStep(newStep step) int {
	if stepIndex, found := p.stepIndexByKey[newStep.stepKey]; found {
		return stepIndex
	}
	return p.appendStep(newStep)
}

// assignCanonicalIndex returns the first step with the same value as the new
// step that has key and stepIndex.
func (p *Pattern) assignCanonicalIndex(key stepKey, stepIndex int) int {
	key.parentIndex = p.steps[key.parentIndex].canonicalIndex
	if _, found := p.canonicalIndexByKey[key]; !found {
		p.canonicalIndexByKey[key] = stepIndex
	}
	return p.canonicalIndexByKey[key]
}

// FindOutermostLoopVariable returns the index of the first variable that braces bind, or -1.
func (p *Pattern) FindOutermostLoopVariable() int {
	return slices.IndexFunc(p.stepIndexByVariable, func(stepIndex int) bool { return p.steps[stepIndex].kind == loopStep })
}

// findEnclosingLoop returns the nearest loop among stepIndex and its ancestors, or rootIndex.
func (p *Pattern) findEnclosingLoop(stepIndex int) int {
	for stepIndex != rootIndex && p.steps[stepIndex].kind != loopStep {
		stepIndex = p.steps[stepIndex].parentIndex
	}
	return stepIndex
}

// omitIteratedCollection adds the collection at stepIndex to the omittedPaths of
// the aliases and the nearest loop among its ancestors. If a lookup selects the
// collection, the lookup's whole table is omitted.
func (p *Pattern) omitIteratedCollection(stepIndex int) {
	var attributePath []string
	for ; stepIndex != rootIndex; stepIndex = p.steps[stepIndex].parentIndex {
		ancestor := &p.steps[stepIndex]
		switch {
		case ancestor.kind == attributeStep:
			attributePath = slices.Concat([]string{ancestor.text}, attributePath)
		case ancestor.kind == lookupStep || ancestor.kind == callStep:
			attributePath = nil
		case attributePath != nil:
			ancestor.omittedPaths = append(ancestor.omittedPaths, attributePath)
		}
		if ancestor.kind == loopStep {
			return
		}
	}
}
