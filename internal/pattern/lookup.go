package pattern

import (
	"fmt"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// evaluateLookup returns the entry of table that lookup selects, which is null if
// an optional lookup finds none. key is the value that it looked up, or nil if
// table alone determines the result.
func (e *evaluator) evaluateLookup(lookup *step, table *input.Value) (entry, key *input.Value, err error) {
	if err := e.budget.ChargeCost(table, input.VisitCost/2); err != nil {
		return nil, nil, err
	}
	isOptional := lookup.field.Presence != input.Required
	// A null that the input contains is an empty table. One that results from an
	// earlier null or an unmatched "?" means that there is nothing to look up.
	if !table.IsKnown() || table.IsNull() && (isOptional || table.IsPropagated()) {
		return lookup.newMissingEntry(table, table), nil, nil
	}
	if lookup.selector == nil && !table.IsNull() && !table.IsMap() {
		return nil, nil, lookup.newNotAMapError(table)
	}
	key, err = lookup.expression.Value(e.Bindings)
	switch {
	case err != nil:
	case !key.IsKnown():
		entry = lookup.newMissingEntry(table, key)
	case key.IsNull() && isOptional:
		entry = lookup.newMissingEntry(table, table)
	case key.IsNull():
		err = key.Errorf("%s is null, so it names no entry of %s.\nGive it a value. %s", key, table, lookup.formatOptionalLookupHint())
	case !key.Kind().IsPrimitive():
		err = key.NewTypeError("a string, number or bool, because the pattern looks it up in " + table.String())
	case table.IsNull():
		err = key.Errorf("%s is null, so it has no entry for %s.\nAdd the entry. %s", table, key, lookup.formatOptionalLookupHint())
	case lookup.selector == nil:
		entry, err = e.findEntryByKey(lookup, table, key)
	default:
		entry, err = e.findElementBySelector(lookup, table, key)
	}
	return entry, key, err
}

// newMissingEntry returns the value of a lookup in table that has no entry because
// of cause: an unknown value if cause is unknown, and otherwise null.
func (s *step) newMissingEntry(table, cause *input.Value) *input.Value {
	if kind := table.Kind(); kind == wire.KindMap || s.selector != nil && kind.IsCollection() {
		return cause.PropagateNullOrUnknown(table.Type.ElementType())
	}
	return cause.PropagateNullOrUnknown(wire.Dynamic)
}

func (e *evaluator) findEntryByKey(lookup *step, table, key *input.Value) (*input.Value, error) {
	if err := e.budget.ChargeCost(key, input.TextCost(key.Size())); err != nil {
		return nil, err
	}
	if entry := table.LookupEntry(key.Text()); entry != nil {
		return entry, nil
	}
	if lookup.field.Presence == input.OptionalUnchecked {
		return lookup.newMissingEntry(table, table), nil
	}
	typoIndex, isCached := e.typoIndexes[table]
	if !isCached {
		if err := e.budget.ChargeVisits(table, table.Len()); err != nil {
			return nil, err
		}
		typoIndex = table.IndexKeySpellings()
		e.typoIndexes[table] = typoIndex
	}
	return lookup.newMissingEntry(table, table), e.checkUnmatchedKey(lookup, table, key, typoIndex)
}

func (e *evaluator) findElementBySelector(lookup *step, table, key *input.Value) (*input.Value, error) {
	if err := e.budget.ChargeCost(key, input.TextCost(key.Size())); err != nil {
		return nil, err
	}
	index, err := lookup.selector.getIndex(e.evalContext, table)
	if err != nil {
		return nil, err
	}
	switch entry := index.entries[key.Text()]; {
	case entry.duplicate != nil:
		return nil, key.Errorf("%s matches two elements in %s: %s and %s.\nA lookup must match one element. Give the newer one a different %q or, if it is a copy, remove it.",
			key, lookup.sourceText, entry.element, entry.duplicate, lookup.selector.attribute.Name)
	case entry.element != nil:
		return entry.element, nil
	case index.unknownValues != nil:
		return lookup.newMissingEntry(table, index.unknownValues[0]), nil
	case lookup.field.Presence == input.OptionalUnchecked:
		return lookup.newMissingEntry(table, table), nil
	}
	return lookup.newMissingEntry(table, table), e.checkUnmatchedKey(lookup, table, key, index.getTypoIndex())
}

// checkUnmatchedKey returns an error if key, which matches nothing in table, is
// required or is a typo of a value in typoIndex. The errors give the path of key
// and not its text, which may be sensitive.
func (e *evaluator) checkUnmatchedKey(lookup *step, table, key *input.Value, typoIndex typo.ValueIndex[input.Value]) error {
	similar, difference := typoIndex.FindSimilar(key.Text(), true)
	if similar != nil && lookup.selector == nil {
		similar = similar.Key()
	}
	switch {
	case similar != nil && lookup.field.Presence == input.Optional:
		return key.Errorf("%s differs from %s only by %s. Correct the typo.\nIf they are different values, write %q in the pattern.", key, similar, difference, lookup.sourceText+"??")
	case similar != nil:
		return key.Errorf("%s differs from %s only by %s. Correct the typo.", key, similar, difference)
	case lookup.field.Presence == input.Required:
		comparedAttribute := ""
		if lookup.selector != nil && lookup.selector.attribute != nil {
			comparedAttribute = fmt.Sprintf(": no element has that %q", lookup.selector.attribute.Name)
		}
		return key.Errorf("%s has no entry for %s%s.\nCorrect the reference, or add the entry. %s", table, key, comparedAttribute, lookup.formatOptionalLookupHint())
	}
	return e.budget.ChargeCost(key, input.VisitCost/2+key.Size())
}

func (s *step) formatOptionalLookupHint() string {
	return fmt.Sprintf("Only if the entry may be absent, write %q in the pattern, which then gives null or no rows.", s.sourceText+"?")
}

func (s *step) newNotAMapError(table *input.Value) error {
	hint := ""
	switch {
	case !table.Kind().IsSequence():
	case expr.IsLiteral(s.expression) && s.expression.Type() == wire.Number:
		hint = "\n" + expr.ListIndexHint
	default:
		hint = "\nTo select an element of a list, write [attribute = value], or [_ = value] to compare the element itself."
	}
	return table.TypeErrorf("%s is %s, but must be a map, because the pattern looks up %s in it.%s", table, table.DescribeType(), s.sourceText, hint)
}
