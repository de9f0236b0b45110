package layout

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
)

// An Attribute is a declared attribute of an entry.
type Attribute uint8

// Newbits to CIDR set the size. Within and RenamedFrom are only for the resource.
const (
	Name Attribute = iota
	Enabled
	Zones
	ZoneSlots
	Newbits
	PrefixLength
	MinHosts
	CIDR
	Within
	RenamedFrom
)

var attributeNames = [...]string{"name", "enabled", "zones", "zone_slots", "newbits", "prefix_length", "min_hosts", "cidr", "within", "renamed_from"}

var sizeAttributeNames = attributeNames[Newbits : CIDR+1]

func (a Attribute) String() string { return attributeNames[a] }

func lookupAttribute(name string) (attribute Attribute, isDeclared bool) {
	index := slices.Index(attributeNames[:], name)
	return Attribute(index), index >= 0
}

// attributeSynonyms maps the folded names that clouds and public modules use to attributes.
var attributeSynonyms = map[string]Attribute{
	"subnetname": Name,
	"disabled":   Enabled, "disable": Enabled, "create": Enabled, "active": Enabled,
	"az": Zones, "azs": Zones, "availabilityzone": Zones, "availabilityzones": Zones,
	"netmask": PrefixLength, "netmasklength": PrefixLength, "mask": PrefixLength,
	"hosts":     MinHosts,
	"cidrblock": CIDR, "cidrblocks": CIDR, "ipv6cidrblock": CIDR, "addressprefix": CIDR, "addressprefixes": CIDR, "ipcidrrange": CIDR,
	"pin": CIDR, "pinned": CIDR,
}

// ignoredAttributes is the decoded ignored_attributes option.
type ignoredAttributes struct {
	names map[string]bool
	// hasUnknown is set if any other name may be ignored too.
	hasUnknown bool
}

func decodeIgnoredAttributes(option *input.Value) (ignoredAttributes, error) {
	ignored := ignoredAttributes{names: map[string]bool{}, hasUnknown: option.HasUnknown()}
	if !option.IsPresent() {
		return ignored, nil
	}
	if option.Kind().IsMapOrObject() {
		return ignored, option.NewTypeError(`a list of attribute names, such as ["service_endpoints"]`)
	}
	for v := range option.All() {
		if !v.IsPresent() {
			continue
		}
		name, err := v.AsText()
		if err != nil {
			return ignored, err
		}
		if attribute, isDeclared := lookupAttribute(name); isDeclared {
			declarer := "an entry"
			if attribute >= Within {
				declarer = "an entry of the resource helpers_subnet_layout"
			}
			return ignored, v.Errorf("%s is %q, which is a declared attribute of %s and cannot be ignored.\n"+
				"Remove it from %s. If the entries use that name for something else, rename it there.", v, name, declarer, option)
		}
		ignored.names[name] = true
	}
	return ignored, nil
}

// collectAttributes fills e.attributes, and rejects any attribute that is neither declared nor ignored.
func (d *decoder) collectAttributes(e *Entry) error {
	var undeclared *input.Value
	attributes := e.Source.Attributes()
	for i := range attributes {
		v := &attributes[i]
		switch attribute, isDeclared := lookupAttribute(v.Name()); {
		case !isDeclared:
			if !d.ignored.hasUnknown && !d.ignored.names[v.Name()] {
				undeclared = cmp.Or(undeclared, v)
			}
		case attribute >= Within && d.isSequential:
			return v.Errorf("%s has %q, which only the resource helpers_subnet_layout supports.\n"+
				"Remove it, or switch to the resource and put each existing subnet's CIDR block in pinned.", e.Source, attribute)
		case !v.IsNull() && !v.IsEmptyString():
			e.attributes[attribute] = v
		}
	}
	if undeclared != nil {
		return d.newUndeclaredError(e, undeclared)
	}
	return nil
}

// listValidAttributes returns the names of the attributes that have an effect.
func (d *decoder) listValidAttributes() []string {
	if d.isSequential {
		return attributeNames[:Within]
	}
	return slices.Concat(attributeNames[:ZoneSlots], attributeNames[ZoneSlots+1:])
}

func (d *decoder) newUndeclaredError(e *Entry, v *input.Value) error {
	validNames := d.listValidAttributes()
	fixes := fmt.Sprintf("The valid attributes are %s.\nIf %q is your own attribute, add it to ignored_attributes.", input.JoinWords(validNames, "and"), v.Name())
	intended, hasSuggestion := suggestAttribute(v.Name(), validNames)
	switch {
	case resemblesEntry(v):
		return v.Errorf("%s has the undeclared attribute %q, which has a size of its own. If it is a subnet, it is indented too far: make it an entry of %s.\n%s",
			e.Source, v.Name(), e.Source.Parent(), fixes)
	case !hasSuggestion:
		return v.Errorf("%s has the undeclared attribute %q.\n%s", e.Source, v.Name(), fixes)
	case e.attributes[intended] != nil:
		return v.Errorf("%s has the undeclared attribute %q, which resembles its %q.\n%s", e.Source, v.Name(), intended, fixes)
	default:
		return v.NewTypoError(intended.String(), formatRenameHint(v.Name(), intended)+fixes)
	}
}

// resemblesEntry reports whether v is an object with a size attribute.
func resemblesEntry(v *input.Value) bool {
	return v.IsPresent() && v.Kind().IsMapOrObject() &&
		slices.ContainsFunc(sizeAttributeNames, func(name string) bool { return v.LookupAttribute(name) != nil })
}

// suggestAttribute returns the one of validNames that name is a synonym or a typo of.
func suggestAttribute(name string, validNames []string) (Attribute, bool) {
	if attribute, found := attributeSynonyms[typo.FoldName(name)]; found {
		return attribute, true
	}
	if suggestion, found := typo.FindSuggestion(name, validNames); found {
		return lookupAttribute(suggestion)
	}
	return 0, false
}

// formatRenameHint returns a line on what else renaming the attribute name to intended involves, or "".
func formatRenameHint(name string, intended Attribute) string {
	switch folded := typo.FoldName(name); {
	case folded == "disabled" || folded == "disable":
		return "It must be inverted as well as renamed: disabled = true is enabled = false.\n"
	case intended == CIDR:
		return "If the subnet already has that CIDR block, write it as cidr = \"…\" instead of any other size.\n"
	case intended == Zones:
		return "Adding zones to an entry that is already applied changes its key, which replaces its subnet.\n"
	default:
		return ""
	}
}
