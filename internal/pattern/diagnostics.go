package pattern

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// This file detects mistakes that would otherwise give wrong rows without an
// error, or an error that does not name its cause.

// checkShadowedVariables rejects a pattern that starts with a variable's name
// without braces, unless root has an attribute of that name.
func (p *Pattern) checkShadowedVariables(root *input.Value) error {
	for i := range p.steps {
		attribute := &p.steps[i]
		if attribute.shadowsVariable && root.IsKnown() && (!root.IsMap() || root.LookupAttribute(attribute.text) == nil) {
			return root.Errorf("%s has no attribute %q, but an earlier pattern binds that name.\nTo continue from its value, start the pattern with braces: {%[2]s}.", root, attribute.text)
		}
	}
	return nil
}

// isNamedPrimitive reports whether collection, over which loop would iterate, is
// a primitive that the previous braces bound under a single name. As a list of one
// element, it would bind both names to the same value.
func (e *evaluator) isNamedPrimitive(loop *step, collection *input.Value) bool {
	if !collection.Kind().IsPrimitive() || collection.IsNull() {
		return false
	}
	outerLoop := e.pattern.getValueSourceStep(loop)
	return outerLoop.kind == loopStep && outerLoop.secondName == "" && outerLoop.text != blankName && e.Bindings[outerLoop.variableIndexes[0]] == collection
}

// getValueSourceStep returns the step whose value child reads, with aliases resolved.
func (p *Pattern) getValueSourceStep(child *step) *step {
	return &p.steps[p.steps[child.parentIndex].canonicalIndex]
}

// rejectNamedPrimitive returns the error for an element for which isNamedPrimitive is true.
func (e *evaluator) rejectNamedPrimitive(loop *step, element *input.Value) error {
	if !element.IsKnown() {
		e.evalContext.MarkKeysUnknown(element) // It may be null, and so be skipped.
		return nil
	}
	outerLoop, list := e.pattern.getValueSourceStep(loop), element.Parent()
	return list.Errorf("%s is %s, but a map was expected: in %s.%s, the first braces bind a key and the second iterate over its value. Here both would bind %s, which is %s.\n"+
		"Rewrite %[1]s as a map. Only if each of its elements is a list or a single value, write {_} instead of %[3]s.",
		list, list.DescribeType(), outerLoop.formatBraces(), loop.formatBraces(), element, element.DescribeType())
}

// collectionSamples holds the latest collection of each key kind that one loop has iterated over.
type collectionSamples struct {
	// keyed is a map, object or set, and indexed is a list, tuple or primitive.
	keyed, indexed *input.Value
}

// A mixedKeyKindsError is the error of checkMixedKeyKinds.
type mixedKeyKindsError struct {
	error
	keyedCollection *input.Value
}

// checkMixedKeyKinds returns an error if the first variable of the loop at
// stepIndex is an index in one match and a key in another.
func (e *evaluator) checkMixedKeyKinds(stepIndex int, collection *input.Value) error {
	loop := &e.pattern.steps[stepIndex]
	if loop.secondName == "" || loop.text == blankName {
		return nil
	}
	keyed, indexed := e.collectionSamples[stepIndex].keyed, e.collectionSamples[stepIndex].indexed
	if kind := collection.Kind(); kind.IsMapOrObject() || kind == wire.KindSet {
		keyed = collection
	} else {
		indexed = collection
	}
	if keyed != nil && indexed != nil {
		return &mixedKeyKindsError{keyedCollection: keyed, error: indexed.TypeErrorf(
			"%s is %s, but %s is %s. So in %s, %q would be an index in the first and a key in the second.\nRewrite the newer of the two to have the type of the other.",
			indexed, indexed.DescribeType(), keyed, keyed.DescribeType(), loop.formatBraces(), loop.text)}
	}
	// A collection that an unknown filter may reject must not cause an error in other matches.
	if e.speculationDepth == 0 {
		e.collectionSamples[stepIndex] = collectionSamples{keyed, indexed}
	}
	return nil
}

// diagnoseUnwrappedObject replaces err, which occurred at entry of the loop at
// stepIndex, if its cause is a single object where sibling entries have a list of
// objects. Otherwise it returns err.
func (e *evaluator) diagnoseUnwrappedObject(err error, stepIndex int, entry *input.Value) error {
	object := entry.Parent()
	if mixedErr, ok := err.(*mixedKeyKindsError); ok { //nolint:errorlint // Only this loop's own error qualifies, and it is never wrapped.
		object, err = mixedErr.keyedCollection, mixedErr.error
	} else if subject := input.FindTypeMismatch(err); subject != entry && (subject == nil || subject.Parent() != entry || !subject.IsMapKey()) {
		return err
	}
	if !object.Kind().IsMapOrObject() || !object.ContainsFunc(func(attribute *input.Value) bool { return !isPresentObject(attribute) }) {
		return err
	}
	loop := &e.pattern.steps[stepIndex]
	for _, sibling := range e.collectSiblingValues(loop.parentIndex) {
		if sibling.IsPresent() && sibling.Kind().IsSequence() && sibling.ContainsFunc(isPresentObject) {
			return object.Errorf("%s is one object, but %s is a list of them.\nMake it a list of one. Or, to accept both, bind it as x and continue with the pattern %q.",
				object, sibling, "flatten([x])."+loop.formatBraces())
		}
	}
	return err
}

// collectSiblingValues returns the value that the step at stepIndex has for each
// entry of the nearest loop or lookup among itself and its ancestors.
func (e *evaluator) collectSiblingValues(stepIndex int) (siblings []*input.Value) {
	switch current := &e.pattern.steps[stepIndex]; current.kind {
	case loopStep, lookupStep:
		if collection := e.stepValues[current.parentIndex]; collection.IsPresent() {
			return slices.Collect(collection.All())
		}
	case aliasStep:
		return e.collectSiblingValues(current.parentIndex)
	case attributeStep:
		for _, object := range e.collectSiblingValues(current.parentIndex) {
			if isPresentObject(object) && object.LookupAttribute(current.text) != nil {
				siblings = append(siblings, object.LookupAttribute(current.text))
			}
		}
	}
	return siblings
}

func isPresentObject(value *input.Value) bool {
	return value.IsPresent() && value.Kind().IsMapOrObject()
}
