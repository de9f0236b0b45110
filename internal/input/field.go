package input

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// An AccessTree records the attributes that a call reads at one path of its
// input, and below it. The zero value is an empty tree.
type AccessTree struct {
	attributes map[string]*AccessTree
	entries    *AccessTree
}

// AddAttribute records that the call reads the named attribute, and returns its subtree.
func (tree *AccessTree) AddAttribute(name string) *AccessTree {
	if tree.attributes == nil {
		tree.attributes = map[string]*AccessTree{}
	}
	if tree.attributes[name] == nil {
		tree.attributes[name] = &AccessTree{}
	}
	return tree.attributes[name]
}

// AddEntries records that the call iterates over the entries, and returns their subtree.
func (tree *AccessTree) AddEntries() *AccessTree {
	if tree.entries == nil {
		tree.entries = &AccessTree{}
	}
	return tree.entries
}

// A Presence says whether an attribute may be absent.
type Presence uint8

// The Presence values, with the suffix that selects each.
const (
	Required          Presence = iota
	Optional                   // "?": may be absent, unless the object has a typo of the name
	OptionalUnchecked          // "??": may be absent, with no typo check
)

// A Field is an attribute that a call reads. All attribute reads use a Field,
// so that every function treats a missing attribute and a typo alike.
type Field struct {
	Name     string
	Presence Presence
	// Siblings has the other attributes that the call reads from the same objects.
	// None of them counts as a typo of Name.
	Siblings *AccessTree
	// IsUserDefined is set if the user wrote Name, so that Name itself may be the typo.
	IsUserDefined bool
	// MissingAttributeHint is the fix for a missing required attribute, as a sentence.
	// TypoOverrideHint says how to disable the typo check, as a clause.
	MissingAttributeHint, TypoOverrideHint string

	// isTypoByName and typoByObject cache the results of findTypo.
	isTypoByName map[string]bool
	typoByObject map[*Value]*Value
}

// FormatOptionalAttributeHint returns a MissingAttributeHint that suggests "?".
// fix is a clause that says where to write it. The risk comes first, because the
// object may have the attribute under a synonym, which no typo check detects.
func FormatOptionalAttributeHint(fix string) string {
	return `Check its name first: "?" drops this entry's rows if another attribute was meant. strict_convert reports attributes that a type does not declare.` +
		"\nIf it may be absent, " + fix + "."
}

// GetAttribute returns the attribute of object, or nil if it is optional and
// absent. object must satisfy IsMap.
func (f *Field) GetAttribute(evalContext *EvalContext, object *Value) (*Value, error) {
	if attribute := object.LookupAttribute(f.Name); attribute != nil {
		return attribute, nil
	}
	switch {
	case f.Presence == Required:
		return nil, &Error{Subject: object, IsTypeMismatch: true, formatMessage: func() string { return f.formatMissingAttributeMessage(object) }}
	case f.Presence == OptionalUnchecked || evalContext.hasUnknownAttributeName:
		return nil, nil
	}
	candidate, err := f.findTypo(evalContext, object)
	if candidate == nil {
		return nil, err
	}
	return nil, &Error{Subject: object, formatMessage: func() string {
		message := formatTypoMessage(object, candidate.name, f.Name, f.IsUserDefined)
		if isMisreadCSVHeader(candidate.name, f.Name) {
			return message // It is the same attribute, so disabling the check would lose its rows.
		}
		return fmt.Sprintf("%s\nIf %q is a different attribute, %s.", message, candidate.name, f.TypoOverrideHint)
	}}
}

// TraverseAttribute is GetAttribute for an object that may be null or unknown. It
// returns null if object is null or lacks the attribute, and an unknown value if object is unknown.
func (f *Field) TraverseAttribute(evalContext *EvalContext, object *Value) (*Value, error) {
	if err := evalContext.Budget.ChargeCost(object, StepCost); err != nil {
		return nil, err
	}
	resultType := wire.Dynamic
	if object.IsPresent() {
		if attribute, err := f.GetAttribute(evalContext, object); attribute != nil || err != nil {
			return attribute, err
		}
	} else if object.Kind() == wire.KindObject {
		resultType = object.Type.LookupEntryType(f.Name)
		if err := evalContext.Budget.ChargeCost(object, TextCost(len(object.Type))); err != nil {
			return nil, err
		}
	}
	if object.Kind() == wire.KindMap {
		resultType = object.Type.ElementType()
	}
	return object.PropagateNullOrUnknown(resultType), nil
}

// findTypo returns the first non-empty attribute of object whose name is a typo of f.Name, or nil.
func (f *Field) findTypo(evalContext *EvalContext, object *Value) (*Value, error) {
	if candidate, isCached := f.typoByObject[object]; isCached {
		return candidate, nil
	}
	if f.isTypoByName == nil {
		f.isTypoByName, f.typoByObject = map[string]bool{}, map[*Value]*Value{}
	}
	var misspelled *Value
	attributes, cost := object.Attributes(), VisitCost
	for i := 0; misspelled == nil && i < len(attributes); i++ {
		candidate := &attributes[i]
		isTypo, isCached := f.isTypoByName[candidate.name]
		if cost += StepCost; !isCached {
			isTypo = !f.isSiblingAttribute(candidate.name) && typo.IsTypo(candidate.name, f.Name)
			f.isTypoByName[candidate.name] = isTypo
			cost += VisitCost + len(candidate.name) + len(f.Name)
		}
		if isTypo && candidate.HasContent() {
			misspelled = candidate
		}
	}
	f.typoByObject[object] = misspelled
	return misspelled, evalContext.Budget.ChargeCost(object, cost)
}

func (f *Field) isSiblingAttribute(name string) bool {
	return f.Siblings != nil && f.Siblings.attributes[name] != nil
}

// describeSimilarAttribute returns a message about the first attribute of object
// whose name isSimilar to f.Name, or "" if there is none.
func (f *Field) describeSimilarAttribute(object *Value, isSimilar func(actual, expected string) bool) string {
	attributes := object.Attributes()
	for i := range attributes {
		if name := attributes[i].name; !f.isSiblingAttribute(name) && isSimilar(name, f.Name) {
			return formatTypoMessage(object, name, f.Name, f.IsUserDefined)
		}
	}
	return ""
}

func (f *Field) formatMissingAttributeMessage(object *Value) string {
	if message := f.describeSimilarAttribute(object, typo.IsTypo); message != "" {
		return message // MissingAttributeHint is omitted: making a misspelled name optional would lose its rows.
	}
	problem := cmp.Or(f.describeSimilarAttribute(object, typo.IsSuggestionCandidate), fmt.Sprintf("%s has no attribute %q.", object, f.Name))
	return strings.TrimSpace(problem + "\n" + f.MissingAttributeHint)
}
