package pattern

import (
	"regexp"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A selector is the left side of a lookup by attribute: name in [name = x].
type selector struct {
	// attribute is nil for "_", which selects by the element itself.
	attribute *input.Field
	// indexByTable caches the index of each table, so that later lookups take constant time.
	indexByTable map[*input.Value]*tableIndex
}

// String returns the canonical source text of the selector.
func (s *selector) String() string {
	switch {
	case s.attribute == nil:
		return blankName
	case s.attribute.Name == blankName:
		return "'" + blankName + "'"
	default:
		return expr.QuoteAttributeName(s.attribute.Name)
	}
}

// A tableIndex finds the elements of one table by their selected values, as strings.
type tableIndex struct {
	entries map[string]indexEntry
	// selectedValues holds the known selected values in the table's order.
	selectedValues []*input.Value
	// unknownValues holds the first unknown selected value of each type.
	unknownValues []*input.Value
	// typoIndex indexes selectedValues. It is built when a lookup first finds no match.
	typoIndex typo.ValueIndex[input.Value]
}

type indexEntry struct {
	element *input.Value
	// duplicate is a second element with the same selected value, or nil.
	duplicate *input.Value
}

// getIndex returns the index of table, which must be known and not null.
func (s *selector) getIndex(evalContext *input.EvalContext, table *input.Value) (*tableIndex, error) {
	if index, isCached := s.indexByTable[table]; isCached {
		return index, nil
	}
	index := &tableIndex{}
	err := evalContext.ForEachEntry(table, func(element *input.Value) error {
		selected, err := s.selectValue(evalContext, element)
		if err != nil || selected.IsNull() {
			return err
		}
		if index.entries == nil {
			index.entries = make(map[string]indexEntry, len(table.Entries()))
		}
		index.addElement(element, selected)
		return evalContext.Budget.ChargeCost(selected, input.VisitCost/2+input.TextCost(selected.Size()))
	})
	if err != nil {
		return nil, err
	}
	if s.indexByTable == nil {
		s.indexByTable = map[*input.Value]*tableIndex{}
	}
	s.indexByTable[table] = index
	return index, nil
}

// selectValue returns the value of element that a lookup compares: a primitive, null or an unknown value.
func (s *selector) selectValue(evalContext *input.EvalContext, element *input.Value) (selected *input.Value, err error) {
	switch {
	case s.attribute == nil:
		selected = element
	case element.IsPresent() && !element.IsMap():
		return nil, element.TypeErrorf("%s is %s, but must be an object, because the pattern selects an element of %s by its attribute %q.\n"+
			`If the elements are strings or numbers, write "[_ = …]" in the pattern. If %[3]s is one object, make it a list of one.`,
			element, element.DescribeType(), element.Parent(), s.attribute.Name)
	default:
		selected, err = s.attribute.TraverseAttribute(evalContext, element)
	}
	if err == nil && selected.IsPresent() && !selected.Kind().IsPrimitive() {
		return nil, selected.TypeErrorf("%s is %s, but must be a string, number or bool, because the pattern compares it in [%s = …].", selected, selected.DescribeType(), s)
	}
	return selected, err
}

// addElement indexes element under selected, which is not null.
func (index *tableIndex) addElement(element, selected *input.Value) {
	if !selected.IsKnown() {
		if index.findUnknownValue(func(valueType wire.Type) bool { return valueType == selected.Type }) == nil && len(index.unknownValues) < maxUnknownTypes {
			index.unknownValues = append(index.unknownValues, selected)
		}
		return
	}
	text, isSelectedByItself := selected.Text(), element == selected
	entry, isDuplicate := index.entries[text]
	switch {
	case !isDuplicate && isSelectedByItself:
		entry.element = index.resolveElementType(element)
	case !isDuplicate:
		entry.element = element
	case entry.duplicate == nil && !isSelectedByItself: // Equal primitives are interchangeable.
		entry.duplicate = element
	}
	index.entries[text], index.selectedValues = entry, append(index.selectedValues, selected)
}

// maxUnknownTypes bounds unknownValues. Two types suffice to find one that differs from any given type.
const maxUnknownTypes = 2

func (index *tableIndex) findUnknownValue(hasType func(wire.Type) bool) *input.Value {
	for _, value := range index.unknownValues {
		if hasType(value.Type) {
			return value
		}
	}
	return nil
}

// resolveElementType returns the result of a lookup by "_" that matches the
// primitive element. That is element, unless an earlier unknown element could
// match first at apply with another type, as 80 and "80" do.
func (index *tableIndex) resolveElementType(element *input.Value) *input.Value {
	earlier := index.findUnknownValue(func(valueType wire.Type) bool { return valueType != element.Type })
	if text := element.Text(); earlier != nil && (text == "true" || text == "false" || numberTextRegexp.MatchString(text)) {
		return earlier.PropagateNullOrUnknown(wire.Dynamic)
	}
	return element
}

// numberTextRegexp matches the string form of a number.
var numberTextRegexp = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]*[1-9])?$`)

// getTypoIndex returns the typo index of the selected values.
func (index *tableIndex) getTypoIndex() typo.ValueIndex[input.Value] {
	if index.typoIndex == nil {
		index.typoIndex = make(typo.ValueIndex[input.Value], len(index.selectedValues))
		for _, selected := range index.selectedValues {
			index.typoIndex.Add(selected.Text(), selected)
		}
	}
	return index.typoIndex
}
