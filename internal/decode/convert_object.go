package decode

import (
	"fmt"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// writeObject joins the entries of n with the attributes of s. Both are sorted by name.
func (c *converter) writeObject(n *node, s *schema) {
	if !c.checkMapping(n, s) {
		return
	}
	c.writer.BeginMapping(s.getResultType(), len(s.members))
	entries := n.children
	for i := range s.members {
		attribute := &s.members[i]
		for ; len(entries) > 0 && entries[0].key < attribute.name; entries = entries[1:] {
			c.checkUndeclaredEntry(n, &entries[0], s)
		}
		c.writer.WriteKey(attribute.name)
		switch {
		case len(entries) > 0 && entries[0].key == attribute.name:
			c.writeMember(&entries[0], attribute)
			entries = entries[1:]
		case attribute.isOptional:
			c.writeDefault(n, attribute)
		case c.chargeResult(n, 1) && !c.mayBeSetElsewhere():
			c.reportAtPath(n.position, "is missing the required attribute %q of type %s. Add it.", attribute.name, attribute.schema)
		}
	}
	for i := range entries {
		c.checkUndeclaredEntry(n, &entries[i], s)
	}
	c.writer.EndContainer()
}

// writeMember converts the child n of an object or a tuple.
func (c *converter) writeMember(n *node, m *member) {
	switch {
	case n.kind == kindEmpty && !m.isOptional:
		if c.chargeResult(n, 1) && c.checkAbsentChild(n, m.schema) && !c.mayBeSetElsewhere() {
			c.pushStep(n.pathStep)
			c.reportAtPath(n.position, "is empty, but a value of type %s is required. %s", m.schema, formatRequiredValueHint(n, m.schema))
			c.popStep()
		}
	case n.kind == kindEmpty:
		c.checkAbsentChild(n, m.schema)
		c.writeDefault(n, m)
	case !m.isOptional || m.defaultValue.IsNull():
		c.writeChild(n, m.schema)
	case n.kind == kindNull:
		c.writeDefault(n, m)
	case n.kind == kindUnknown && n.value.MayBeNull():
		// The value may become the default, for which its other refinements need not hold.
		c.chargeResult(n, 1)
		c.writer.WriteValue(wire.UnknownNotNull(m.schema.getResultType()))
	default:
		c.writeChild(n, m.schema)
	}
}

// mayBeSetElsewhere reports whether an unknown or invalid text may set an attribute
// of the value at the current path. Only objects merge below their own level.
func (c *converter) mayBeSetElsewhere() bool {
	if !c.isIncomplete {
		return false
	}
	s := c.rootSchema
	for i := 0; i < len(c.path) && s.kind == wire.KindObject; i++ {
		s = s.lookupChild(c.path[i])
	}
	return s.kind == wire.KindObject
}

func formatRequiredValueHint(n *node, s *schema) string {
	if n.hasFlag(flagYAML) && s.kind.IsContainer() {
		return "Set it, or indent the lines that belong to it."
	}
	return "Set it."
}

func (c *converter) writeDefault(n *node, attribute *member) {
	if c.chargeResult(n, attribute.defaultValueCount) {
		c.writer.WriteValue(attribute.defaultValue)
	}
}

// checkUndeclaredEntry reports an entry of object that s does not declare, unless it is exempt.
func (c *converter) checkUndeclaredEntry(object, entry *node, s *schema) {
	key, isKeyRedacted := entry.key, entry.isKeyRedacted
	if object.hasFlag(flagDocumentRoot) && (strings.HasPrefix(key, "x-") || key == "$schema") || !c.chargeResult(entry, 1) {
		return
	}
	c.reportError(entry.position, func(path string) string {
		names := s.listAttributeNames()
		if isKeyRedacted {
			return fmt.Sprintf("%s has an undeclared key with no value. Add a space after each colon, and quote a value that contains a comma. %s", path, formatDeclaredNames("attribute", names))
		}
		return fmt.Sprintf("%s has an undeclared attribute %s.%s %s", path, quoteKey(key), typo.FormatSuggestion(key, names), formatDeclaredNames("attribute", names))
	})
}

func formatDeclaredNames(noun string, names []string) string {
	switch len(names) {
	case 0:
		return fmt.Sprintf("The type declares no %ss.", noun)
	case 1:
		return fmt.Sprintf("The only declared %s is %q.", noun, names[0])
	}
	return fmt.Sprintf("The declared %ss are %s.", noun, input.JoinQuoted(names, "and"))
}
