package helper

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A groupTag is one tag of an Auto Scaling group, or of default_tags.
type groupTag struct {
	// source is the map entry or list element that defines the tag.
	source, key *input.Value
	// value is nil for a tag that is null, and so gives no row.
	value, propagateAtLaunch *input.Value
}

// A tagReader reads tags in their map and list forms.
type tagReader struct {
	*call
	// defaultPropagate is the propagate_at_launch of tags that do not set it.
	defaultPropagate *input.Value
}

// readTags returns the tags of group whose keys are known. unknownDependency is
// the first unknown value that the other keys depend on, or nil.
func (r tagReader) readTags(group *input.Value) (tags []groupTag, unknownDependency *input.Value, _ error) {
	switch {
	case !group.IsKnown():
		return nil, group, nil
	case !group.HasContent():
		return nil, nil, nil
	case group.Kind().IsPrimitive():
		return nil, nil, group.NewTypeError("a map of tag names to values, or a list of { key, value }")
	case isSingleTagObject(group):
		return nil, nil, group.Errorf("%s is one tag without list brackets: as a map, it would define tags named \"key\" and \"value\".\n"+
			"Put it in a list: [{ key = …, value = … }].\n"+
			`Only if those are the names of two tags, write [{ key = "key", value = … }, { key = "value", value = … }].`, group)
	}
	tags = make([]groupTag, 0, group.Len())
	sourcesByKey := map[string]*input.Value{}
	err := r.ForEachEntry(group, func(v *input.Value) error {
		tag, err := r.readTag(v)
		switch {
		case err != nil:
			return err
		case !tag.key.IsKnown():
			unknownDependency = cmp.Or(unknownDependency, tag.key)
			return nil
		case group.Kind().IsMapOrObject():
		case sourcesByKey[tag.key.Text()] != nil:
			return v.Errorf("%s and %s both have the tag key %q. Correct the wrong key or, if they are the same tag, remove the one with the wrong value.", sourcesByKey[tag.key.Text()], v, tag.key.Text())
		default:
			sourcesByKey[tag.key.Text()] = v
		}
		tags = append(tags, tag)
		return nil
	})
	return tags, unknownDependency, err
}

// isSingleTagObject reports whether group is a map with exactly the keys "key" and
// "value", in any letter case, apart from any spelling of propagate_at_launch.
func isSingleTagObject(group *input.Value) bool {
	if !group.Kind().IsMapOrObject() || group.Len() > len(tagAttributes) {
		return false
	}
	keyCount, valueCount := 0, 0
	for name := range group.Value.Entries() {
		switch {
		case strings.EqualFold(name, "key"):
			keyCount++
		case strings.EqualFold(name, "value"):
			valueCount++
		case group.Len() < len(tagAttributes) || !typo.IsSuggestionCandidate(name, propagateAtLaunchAttribute):
			return false
		}
	}
	return keyCount == 1 && valueCount == 1
}

func (r tagReader) readTag(v *input.Value) (tag groupTag, err error) {
	tag = groupTag{source: v, key: v, propagateAtLaunch: r.defaultPropagate}
	isMapEntry := v.Parent().Kind().IsMapOrObject()
	if isMapEntry {
		tag.key = v.Key()
	}
	switch kind := v.Kind(); {
	case isMapEntry && v.Name() == propagateAtLaunchAttribute && !v.IsNull():
		return tag, v.TypeErrorf("%s has a tag named %s. If it is one tag, put it in a list: [{ key = …, value = …, %[2]s = … }].\n"+
			"If it applies to the other tags, write each of them as { value = …, %[2]s = … }.", v.Parent(), propagateAtLaunchAttribute)
	case v.IsNull() || !isMapEntry && !v.IsKnown():
		return tag, nil
	case !v.IsKnown() && !kind.IsPrimitive():
		// At apply it may be an object with its own propagate_at_launch.
		tag.propagateAtLaunch = v.PropagateNullOrUnknown(wire.Bool)
	case kind.IsMapOrObject():
		return r.readTagObject(tag, isMapEntry)
	case !isMapEntry:
		return tag, v.NewTypeError("an object with a key and a value")
	case !kind.IsPrimitive():
		return tag, v.NewTypeError("a string, or an object with a value")
	}
	tag.value, err = v.AsString()
	return tag, err
}

var tagAttributes = []string{"key", "value", propagateAtLaunchAttribute}

func (r tagReader) readTagObject(tag groupTag, isMapEntry bool) (_ groupTag, err error) {
	validNames := tagAttributes
	if isMapEntry {
		validNames = validNames[1:]
	}
	if err := checkTagAttributes(tag.source, validNames); err != nil {
		return tag, err
	}
	value, propagateAtLaunch := tag.source.LookupAttribute("value"), tag.source.LookupAttribute(propagateAtLaunchAttribute)
	if !isMapEntry {
		key := tag.source.LookupAttribute("key")
		if key == nil || key.IsNull() || key.IsEmptyString() {
			return tag, tag.source.TypeErrorf("%s has no key, which a tag in a list requires.", tag.source)
		}
		if tag.key, err = key.AsString(); err != nil {
			return tag, err
		}
	}
	switch {
	case value == nil:
		return tag, tag.source.TypeErrorf(`%s has no value. For an empty tag, write value = "".`, tag.source)
	case value.IsNull() && propagateAtLaunch != nil && propagateAtLaunch.HasContent():
		return tag, value.Errorf(`%s is null, which omits the tag, but %s is set.`+"\n"+`Set a value, or "" for an empty tag.`, value, propagateAtLaunchAttribute)
	case value.IsNull():
		return tag, nil
	}
	if tag.value, err = value.AsString(); err == nil {
		tag.propagateAtLaunch, err = readPropagateAtLaunch(propagateAtLaunch, r.defaultPropagate)
	}
	return tag, err
}

// checkTagAttributes rejects any known, non-null attribute of object that is not in validNames.
func checkTagAttributes(object *input.Value, validNames []string) error {
	attributes := object.Attributes()
	for i := range attributes {
		attribute := &attributes[i]
		if !attribute.IsPresent() || slices.Contains(validNames, attribute.Name()) {
			continue
		}
		if attribute.Name() == "key" {
			// Removing the attribute would silently rename the tag to its map key.
			return attribute.Errorf("%s has \"key\", but in a map, a tag's key is its map key.\nConvert %s to a list with values(…), so that each tag's key is its \"key\" attribute.", object, object.Parent())
		}
		validNamesHint := fmt.Sprintf("The valid attributes of this tag are %s.", input.JoinQuoted(validNames, "and"))
		for _, name := range validNames {
			if object.LookupAttribute(name) == nil && typo.IsSuggestionCandidate(attribute.Name(), name) {
				return attribute.NewTypoError(name, validNamesHint)
			}
		}
		return attribute.TypeErrorf("%s has %q. %s", object, attribute.Name(), validNamesHint)
	}
	return nil
}

// readPropagateAtLaunch converts v to a bool. It returns defaultValue if v is nil, null or "".
func readPropagateAtLaunch(v, defaultValue *input.Value) (*input.Value, error) {
	switch {
	case v == nil || v.IsNull() || v.IsEmptyString():
		return defaultValue, nil
	case v.Type == wire.Bool:
		return v, nil
	case !v.IsKnown():
		return v.PropagateNullOrUnknown(wire.Bool), nil
	}
	parsed, err := v.AsTristate()
	return v.ReplaceValue(parsed.ToValue()), err
}
