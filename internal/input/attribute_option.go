package input

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// An AttributeOption is a Field whose name an option gives, such as nics_attribute.
type AttributeOption struct {
	Field
	// OptionName is the name of that option.
	OptionName string

	optionValue *Value
	// objectNoun describes the objects that have the attribute, such as "NIC".
	objectNoun string
	// allowsAbsentEverywhere is set if the option ends in "?" or "??".
	allowsAbsentEverywhere bool
	wasFound               bool
	firstObjectWithout     *Value
}

// ReadCollectionOption reads an option that names an optional attribute. It is
// an error for every object to lack the attribute, unless the option ends in "?".
// A final "??" also disables the typo check. The attribute is added to siblings.
func (c *EvalContext) ReadCollectionOption(optionValue *Value, optionName, objectNoun string, siblings *AccessTree) (*AttributeOption, error) {
	a, err := c.newAttributeOption(optionValue, optionName, objectNoun, siblings)
	if err != nil {
		return nil, err
	}
	a.Presence = Optional
	if name, found := strings.CutSuffix(a.Name, "??"); found {
		a.Name, a.Presence = name, OptionalUnchecked
	}
	a.Name, a.allowsAbsentEverywhere = strings.CutSuffix(a.Name, "?")
	a.allowsAbsentEverywhere = a.allowsAbsentEverywhere || a.Presence == OptionalUnchecked
	a.TypoOverrideHint = fmt.Sprintf("set %s = %q", optionName, a.Name+"??")
	return a, a.addToSiblings()
}

// ReadNameOption reads an option that names the required attribute which holds
// the name of each object in a list. The attribute is added to siblings.
func (c *EvalContext) ReadNameOption(optionValue *Value, optionName, objectNoun string, siblings *AccessTree) (*AttributeOption, error) {
	a, err := c.newAttributeOption(optionValue, optionName, objectNoun, siblings)
	if err != nil {
		return nil, err
	}
	a.MissingAttributeHint = fmt.Sprintf("A %s in a list requires a name. Add it or, if every %[1]s has its name in another attribute, set %s.", objectNoun, optionName)
	return a, a.addToSiblings()
}

func (c *EvalContext) newAttributeOption(optionValue *Value, optionName, objectNoun string, siblings *AccessTree) (a *AttributeOption, err error) {
	a = &AttributeOption{Siblings: siblings, IsUserDefined: !optionValue.IsDefault(), OptionName: optionName, optionValue: optionValue, objectNoun: objectNoun}
	if !optionValue.IsKnown() {
		c.MarkAttributeNamesUnknown()
		return a, nil
	}
	a.Name, err = optionValue.AsText()
	return a, err
}

func (a *AttributeOption) addToSiblings() error {
	if a.Name == "" && a.optionValue.IsKnown() {
		return a.optionValue.Errorf("%s is empty, but must name an attribute. Set a name, or omit the option.", a.optionValue)
	}
	a.Siblings.AddAttribute(a.Name)
	return nil
}

// IsDefault reports whether v is the default value of an option that was not set.
func (v *Value) IsDefault() bool { return v.link == linkConverted && v.parent.IsNull() }

// GetAttribute returns the attribute of object, or nil if it is absent. object
// must be unknown or satisfy IsMap.
func (a *AttributeOption) GetAttribute(evalContext *EvalContext, object *Value) (attribute *Value, err error) {
	switch {
	case !object.IsKnown():
		attribute = object.PropagateNullOrUnknown(wire.Dynamic)
	case !a.optionValue.IsKnown():
		attribute = a.optionValue.PropagateNullOrUnknown(wire.Dynamic)
	default:
		attribute, err = a.Field.GetAttribute(evalContext, object)
	}
	if attribute != nil {
		a.wasFound = true
	} else if a.firstObjectWithout == nil {
		a.firstObjectWithout = object
	}
	return attribute, err
}

// CheckAttributeFound returns an error if GetAttribute was called and never found
// the attribute. It returns nil while the keys are unknown, because an unknown
// object may have the attribute.
func (a *AttributeOption) CheckAttributeFound(evalContext *EvalContext) error {
	object := a.firstObjectWithout
	if a.wasFound || a.allowsAbsentEverywhere || object == nil || evalContext.UnknownDependency() != nil {
		return nil
	}
	hint := cmp.Or(
		a.describeSimilarAttribute(object, typo.IsSuggestionCandidate),
		fmt.Sprintf("Only if no %s is meant to have it, set %s = %q.", a.objectNoun, a.OptionName, a.Name+"?"),
	)
	return object.TypeErrorf("No %s has the attribute %q, starting with %s. If the attribute has another name, set %s to that name.\n%s",
		a.objectNoun, a.Name, object, a.OptionName, hint)
}

// GetEntryName returns the name of entry as a string, which may be unknown. That
// is its key if it is in a map, and otherwise its attribute. An element of a list
// must be unknown or satisfy IsMap.
func (a *AttributeOption) GetEntryName(evalContext *EvalContext, entry *Value) (*Value, error) {
	if entry.parent.Kind().IsMapOrObject() {
		return entry.Key(), nil
	}
	name, err := a.GetAttribute(evalContext, entry)
	if err != nil {
		return nil, err
	}
	return name.AsString()
}
