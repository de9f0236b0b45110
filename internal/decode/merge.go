package decode

import "github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"

// mergeNodes combines the definitions that several documents have for the value
// at the current path, whose type is s. There is at least one, in source order.
func (c *converter) mergeNodes(definitions []node, s *schema) node {
	var present []*node
	// If no definition sets the value, it is null if any of them is, and otherwise empty.
	unset := definitions[0]
	for i := range definitions {
		switch definition := &definitions[i]; {
		case definition.kind == kindNull:
			unset = *definition
		case definition.kind == kindInvalid, definition.kind == kindEmpty && !c.checkEmptyValue(definition, s):
			unset.kind, c.isIncomplete = kindInvalid, true
		case definition.kind != kindEmpty:
			present = append(present, definition)
		}
	}
	switch len(present) {
	case 0:
		return unset
	case 1:
		return *present[0]
	}

	merged := *present[0]
	merged.text, merged.children = "", nil
	for _, definition := range present {
		switch {
		case !c.chargeNodes(len(definition.children), definition.position):
			merged.kind = kindInvalid
			return merged
		case s.isListOrSet():
			merged.kind, merged.children = kindSequence, append(merged.children, c.readElements(definition, s)...)
		case s.kind.IsMapOrObject():
			if merged.kind = kindMapping; c.checkMapping(definition, s) {
				merged.children = append(merged.children, definition.children...)
			}
		case definition != present[0]:
			merged.kind = kindInvalid
			c.reportAtPath(definition.position, "is already set %s, and values of type %s cannot be merged. Set it only once.", c.formatOtherPosition(merged.position, definition.position), s)
		}
	}
	switch s.kind {
	case wire.KindMap:
		merged.children = c.sortUniqueEntries(merged.children)
	case wire.KindObject:
		merged.children = c.mergeAttributes(merged.children, s)
	}
	return merged
}

// mergeAttributes merges the entries that have the same declared name. It keeps
// every undeclared entry, for the converter to report.
func (c *converter) mergeAttributes(entries []node, s *schema) (merged []node) {
	sortEntries(entries)
	for len(entries) > 0 {
		count := 1
		for count < len(entries) && entries[count].key == entries[0].key {
			count++
		}
		if attribute := s.lookupAttribute(entries[0].key); attribute != nil {
			c.pushStep(entries[0].pathStep)
			merged = append(merged, c.mergeNodes(entries[:count], attribute.schema))
			c.popStep()
		} else {
			merged = append(merged, entries[:count]...)
		}
		entries = entries[count:]
	}
	return merged
}
