package expr

import (
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A ValueSet holds the values of one where or except entry. Testing a known
// value for membership takes constant time.
type ValueSet struct {
	comparator *comparator
	// source is the entry, and filterText its key without a "?" suffix.
	source     *input.Value
	filterText string

	knownValues, unknownValues []refinedValue
	hasNull                    bool
	// hasKind records the kinds of the known primitives.
	hasKind [wire.KindBool + 1]bool
	// matchKeys has a key for each primitive that equals a member.
	matchKeys map[matchKey]bool
	// typoIndex holds the string members. It is nil if the typo check is disabled.
	typoIndex typo.ValueIndex[input.Value]
}

// A matchKey identifies the primitives of valueKind that have canonicalText
// after conversion to comparisonKind.
type matchKey struct {
	valueKind, comparisonKind wire.Kind
	canonicalText             string
}

var primitiveKinds = []wire.Kind{wire.KindString, wire.KindNumber, wire.KindBool}

// NewValueSet returns the set for entry, which is one value or a list of values.
func (s *Scope) NewValueSet(entry *input.Value, checkTypos bool) (*ValueSet, error) {
	set := &ValueSet{comparator: s.comparator, source: entry, filterText: strings.TrimRight(entry.Name(), "? "), matchKeys: map[matchKey]bool{}}
	if checkTypos {
		set.typoIndex = typo.ValueIndex[input.Value]{}
	}
	if !entry.IsPresent() || !entry.Kind().IsSequence() {
		// Here null and "" are members, not empty lists.
		return set, set.addMember(s, entry)
	}
	for member := range entry.All() {
		if err := set.addMember(s, member); err != nil {
			return nil, err
		}
	}
	return set, nil
}

func (set *ValueSet) addMember(scope *Scope, member *input.Value) error {
	switch {
	case !member.IsKnown():
		set.unknownValues = append(set.unknownValues, readRefinements(member))
		return nil
	case member.IsNull():
		set.knownValues, set.hasNull = append(set.knownValues, readRefinements(member)), true
		return nil
	case !member.Kind().IsPrimitive():
		return member.NewTypeError("a string, number, bool or null to compare with")
	}
	if text := member.Text(); strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") {
		name := text[1 : len(text)-1]
		if _, isVariable := scope.LookupVariable(name); isVariable {
			return member.Errorf("%s is the name %s, but a filter's values are data, not templates.\nTo compare the two, write %q = true.",
				member, text, set.filterText+" == "+name)
		}
	}
	set.knownValues, set.hasKind[member.Kind()] = append(set.knownValues, readRefinements(member)), true
	for _, valueKind := range primitiveKinds {
		comparisonKind := selectComparisonKind(member.Kind(), valueKind)
		text, isConvertible, err := set.comparator.canonicalizeValue(member, comparisonKind)
		if err != nil {
			return err
		}
		if isConvertible {
			set.matchKeys[matchKey{valueKind, comparisonKind, text}] = true
		}
	}
	if set.typoIndex != nil && member.Type == wire.String {
		set.typoIndex.Add(member.Text(), member)
	}
	return nil
}

// ContainsValue reports whether value equals a member. If the result is Unknown,
// unknownDependency is the unknown value that it depends on.
func (set *ValueSet) ContainsValue(value *input.Value) (result input.Tristate, unknownDependency *input.Value, err error) {
	if err := set.comparator.budget.ChargeCost(value, input.StepCost); err != nil {
		return input.False, nil, err
	}
	if value.IsKnown() {
		isMember, err := set.hasKnownMember(value)
		if isMember || err != nil {
			return input.NewTristate(isMember), nil, err
		}
	}
	if !value.IsKnown() || set.unknownValues != nil {
		unknownDependency, err = set.findUnknownDependency(readRefinements(value))
		if unknownDependency != nil || err != nil {
			return input.Unknown, unknownDependency, err
		}
	}
	if !value.IsPresent() {
		return input.False, nil, nil
	}
	return input.False, nil, set.checkNonMember(value)
}

func (set *ValueSet) hasKnownMember(value *input.Value) (bool, error) {
	if value.IsNull() || !value.Kind().IsPrimitive() {
		return value.IsNull() && set.hasNull, nil
	}
	for _, memberKind := range primitiveKinds {
		if !set.hasKind[memberKind] {
			continue
		}
		comparisonKind := selectComparisonKind(value.Kind(), memberKind)
		text, isConvertible, err := set.comparator.canonicalizeValue(value, comparisonKind)
		if err != nil {
			return false, err
		}
		if isConvertible && set.matchKeys[matchKey{value.Kind(), comparisonKind, text}] {
			return true, nil
		}
	}
	return false, nil
}

// findUnknownDependency returns an unknown value that may make value a member at apply, or nil.
func (set *ValueSet) findUnknownDependency(value refinedValue) (*input.Value, error) {
	for _, member := range set.unknownValues {
		if compareWithUnknown(member, value) == input.Unknown {
			return member.Value, nil
		}
	}
	if value.IsKnown() {
		return nil, set.comparator.budget.ChargeCost(value.Value, len(set.unknownValues))
	}
	for _, member := range set.knownValues {
		if compareWithUnknown(value, member) == input.Unknown {
			return value.Value, nil
		}
	}
	return nil, set.comparator.budget.ChargeCost(value.Value, input.ConversionCost+len(set.unknownValues)+len(set.knownValues))
}

// checkNonMember returns an error if value, which is known and not null, is not
// a member because it has the wrong type or a typo.
func (set *ValueSet) checkNonMember(value *input.Value) error {
	hasStringOrNumber := set.hasKind[wire.KindString] || set.hasKind[wire.KindNumber]
	switch {
	case value.Kind().IsContainer() && (hasStringOrNumber || set.hasKind[wire.KindBool] || !set.hasNull):
		return newNotComparableError(value, set.source)
	case value.Kind().IsContainer():
		return nil
	case set.hasKind[wire.KindBool] && !hasStringOrNumber && set.unknownValues == nil:
		return checkConvertibleToBool(value, set.source)
	case value.Type == wire.String && len(set.typoIndex) > 0:
		if similar, difference := set.typoIndex.FindSimilar(value.Text(), value.IsMapKey()); similar != nil {
			return value.Errorf("%s differs from %s only by %s. Correct the typo.\nIf they are different values, write the filter as %q.",
				value, similar, difference, set.filterText+"??")
		}
		return set.comparator.budget.ChargeCost(value, 2*input.StepCost+value.Size())
	}
	return set.comparator.budget.ChargeCost(value, input.TextCost(value.Size()))
}
