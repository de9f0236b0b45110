// Package input reads the arguments of a call. It tracks the path of each value,
// handles null and unknown values, checks attribute names for typos, and formats errors.
package input

import (
	"iter"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Value is a value and its path from an argument. One path always gives
// the same *Value. Values belong to one call and are not safe for concurrent use.
//
// Formatting a Value prints its path, never its content, which may be sensitive.
type Value struct {
	wire.Value

	parent *Value // nil for a whole argument
	name   string // the argument's name, the key in a map or object, or a function's name
	index  int32  // the index in the parent
	link   linkKind

	// The remaining fields are computed lazily.
	hasUnknown bool
	valueCount int
	key        *Value
	children   *childCache
}

// childCache holds a value's children twice, as entries and as attributes,
// because their paths are formatted differently.
type childCache struct{ entries, attributes []Value }

// A linkKind is the relation of a value to its parent.
type linkKind uint8

const (
	linkEntry          linkKind = iota // formatted as parent["name"] or parent[0]
	linkAttribute                      // formatted as parent.name
	linkKey                            // the key of the parent
	linkConverted                      // a conversion of the parent
	linkPropagated                     // the result of traversing a null, an unknown or an absent attribute
	linkFunctionResult                 // a function's result, formatted as name(parent)
)

// NewArgument returns v as the root value of the named argument or block attribute.
func NewArgument(name string, v wire.Value) *Value {
	return &Value{Value: v, name: name}
}

// ReplaceValue returns replacement, such as a conversion of v, with the path of v.
func (v *Value) ReplaceValue(replacement wire.Value) *Value {
	return &Value{Value: replacement, parent: v, link: linkConverted}
}

// PropagateNullOrUnknown returns the result of a traversal from v that finds no
// entry: an unknown value if v is unknown, and otherwise null.
func (v *Value) PropagateNullOrUnknown(resultType wire.Type) *Value {
	if v.IsKnown() {
		return &Value{Value: wire.Null(resultType), parent: v, link: linkPropagated}
	}
	return &Value{Value: wire.Unknown(resultType), parent: v, link: linkPropagated}
}

// NewFunctionResult returns the result of the named function, of which v is an argument.
func (v *Value) NewFunctionResult(function string, result wire.Value) *Value {
	return &Value{Value: result, parent: v, name: function, link: linkFunctionResult}
}

// NewDefaultAttribute returns defaultValue with the path of the named attribute, which v lacks.
func (v *Value) NewDefaultAttribute(name string, defaultValue wire.Value) *Value {
	return &Value{Value: defaultValue, parent: v, name: name, link: linkAttribute}
}

// Parent returns the value that holds v, or nil for a whole argument.
func (v *Value) Parent() *Value { return v.parent }

// Name returns the key of v in the map or object that holds it.
func (v *Value) Name() string { return v.name }

// Key returns what "for k, v in" binds to k when it reaches the entry v.
func (v *Value) Key() *Value {
	if v.key == nil {
		switch parentKind := v.parent.Kind(); {
		case parentKind == wire.KindSet:
			v.key = v
		case parentKind.IsMapOrObject():
			v.key = &Value{Value: wire.NewString(v.name), parent: v, link: linkKey}
		default:
			v.key = &Value{Value: wire.NewInt(int(v.index)), parent: v, link: linkKey}
		}
	}
	return v.key
}

// IsMapKey reports whether v is the key of a map's entry.
func (v *Value) IsMapKey() bool { return v.link == linkKey && v.Type == wire.String }

// IsPropagated reports whether v is not in the input, but is the result of
// PropagateNullOrUnknown or of a function whose subject is.
func (v *Value) IsPropagated() bool {
	for v.link == linkFunctionResult {
		v = v.parent
	}
	return v.link == linkPropagated
}

// FindPropagationSource returns the null, the unknown value or the object without
// an attribute from which PropagateNullOrUnknown derived v, or else v itself.
func (v *Value) FindPropagationSource() *Value {
	for v.link == linkPropagated {
		v = v.parent
	}
	return v
}

// IsPresent reports whether v is known and not null.
func (v *Value) IsPresent() bool { return v.IsKnown() && !v.IsNull() }

// IsEmptyString reports whether v is the empty string.
func (v *Value) IsEmptyString() bool {
	return v.Type == wire.String && v.IsPresent() && v.Text() == ""
}

// HasContent reports whether v is present, and neither "" nor an empty collection.
func (v *Value) HasContent() bool {
	return v.IsPresent() && !v.IsEmptyString() && (v.Kind().IsPrimitive() || v.Len() > 0)
}

// HasNonNullEntry reports whether v is present and has an entry that is not null.
func (v *Value) HasNonNullEntry() bool {
	return v.IsPresent() && v.ContainsFunc(func(entry *Value) bool { return !entry.IsNull() })
}

// IsMap reports whether a present value can be read as a map: it is a map, an
// object or an empty list.
func (v *Value) IsMap() bool {
	kind := v.Kind()
	return kind.IsMapOrObject() || kind.IsSequence() && v.Len() == 0
}

// Entries returns the entries of a present value in the order of a for
// expression. A primitive is a list of one, and the empty string a list of none.
func (v *Value) Entries() []Value { return v.getChildren(linkEntry) }

// All yields the Entries.
func (v *Value) All() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		entries := v.Entries()
		for i := 0; i < len(entries) && yield(&entries[i]); {
			i++
		}
	}
}

// ContainsFunc reports whether any of the Entries satisfies predicate.
func (v *Value) ContainsFunc(predicate func(*Value) bool) bool {
	for entry := range v.All() {
		if predicate(entry) {
			return true
		}
	}
	return false
}

// Attributes is Entries for a value that satisfies IsMap and whose keys are
// attribute names rather than data.
func (v *Value) Attributes() []Value { return v.getChildren(linkAttribute) }

func (v *Value) getChildren(link linkKind) []Value {
	if v.children == nil {
		v.children = &childCache{}
	}
	children := &v.children.entries
	if link == linkAttribute {
		children = &v.children.attributes
	}
	switch {
	case *children != nil || v.IsEmptyString():
	case v.Kind().IsPrimitive():
		*children = []Value{*v.ReplaceValue(v.Value)}
	default:
		entries := make([]Value, 0, v.Len())
		for name, entry := range v.Value.Entries() {
			entries = append(entries, Value{Value: entry, parent: v, name: name, index: int32(len(entries)), link: link})
		}
		*children = entries
	}
	return *children
}

// LookupEntry returns the entry with the given key in a value that satisfies IsMap, or nil.
func (v *Value) LookupEntry(name string) *Value { return searchByName(v.Entries(), name) }

// LookupAttribute is LookupEntry over the Attributes.
func (v *Value) LookupAttribute(name string) *Value { return searchByName(v.Attributes(), name) }

func searchByName(sorted []Value, name string) *Value {
	// slices.BinarySearchFunc would copy each Value that it compares.
	for len(sorted) > 0 {
		switch middle := len(sorted) / 2; {
		case sorted[middle].name == name:
			return &sorted[middle]
		case sorted[middle].name < name:
			sorted = sorted[middle+1:]
		default:
			sorted = sorted[:middle]
		}
	}
	return nil
}

// ValueCount returns the number of values in v, counting v and all the values inside it.
func (v *Value) ValueCount() int {
	if v.Kind().IsPrimitive() {
		return 1
	}
	if v.valueCount == 0 {
		v.valueCount, v.hasUnknown = v.CountValues()
	}
	return v.valueCount
}

// HasUnknown reports whether v or anything inside it is unknown.
func (v *Value) HasUnknown() bool {
	return !v.IsKnown() || v.ValueCount() > 1 && v.hasUnknown
}
