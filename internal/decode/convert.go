package decode

import (
	"strings"
	"unicode"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A converter checks nodes against a schema and writes the result. It continues
// after an error in order to find more, and the writer's output is then discarded.
type converter struct {
	reporter
	writer wire.Writer
	// valueCount and textSize measure the nodes visited, with aliases and defaults expanded.
	valueCount, textSize int
	// finishedSize is the size of the values that earlier writers produced.
	finishedSize int
	// isIncomplete is set if a merged value is unknown or invalid, and so may set any required attribute.
	isIncomplete bool
}

// chargeResult counts valueCount values at n, and reports whether the call may continue.
func (c *converter) chargeResult(n *node, valueCount int) bool {
	// A long scalar takes time at each alias, even if it converts to one byte or to an error.
	c.textSize += len(n.text)
	c.checkSize(n.position)
	return c.chargeValues(&c.valueCount, valueCount, n.position)
}

func (c *converter) checkSize(at position) {
	if max(c.textSize, c.finishedSize+c.writer.Size()) > sizeLimit.Max {
		c.reportLimit(at, sizeLimit)
	}
}

// writeRoot converts a whole text or value.
func (c *converter) writeRoot(n *node, s *schema) {
	c.writeNode(n, s)
	c.checkSize(n.position)
}

// writeChild converts n at its own path.
func (c *converter) writeChild(n *node, s *schema) {
	c.pushStep(n.pathStep)
	c.writeNode(n, s)
	c.popStep()
}

// writeNode converts n at the current path.
func (c *converter) writeNode(n *node, s *schema) {
	if !c.chargeResult(n, 1) || n.kind == kindInvalid {
		return
	}
	switch {
	case s.kind == wire.KindDynamic:
		c.writeAny(n)
	case n.kind == kindUnknown:
		c.writer.WriteValue(convertUnknown(*n.value, s))
	case n.kind == kindNull:
		c.writer.WriteValue(wire.Null(s.wireType))
	case n.hasFlag(flagContinuesWithDash):
		c.reportAtPath(n.position, `continues on a line that starts with "- ", so YAML joins both lines into one string. If that line is a list item, correct its indentation. Otherwise quote the string.`)
	case s.kind.IsPrimitive():
		c.writePrimitive(n, s)
	case !c.checkNesting(n.position):
	case s.kind == wire.KindObject:
		c.writeObject(n, s)
	case s.kind == wire.KindMap:
		if c.checkMapping(n, s) {
			c.writeEntries(n.children, s.getResultType(), s.element)
		}
	default:
		c.writeSequence(n, s)
	}
}

func (c *converter) writeAny(n *node) {
	switch {
	case n.value != nil:
		valueCount, _ := n.value.CountValues()
		c.chargeResult(n, valueCount-1)
		c.writer.WriteValue(*n.value)
	case n.kind.isScalar():
		c.writePrimitive(n, scalarSchemas[n.kind])
	case n.kind == kindEmpty || n.kind == kindNull:
		c.checkEmptyValue(n, anySchema)
		c.writer.WriteValue(wire.Null(wire.Dynamic))
	case !c.checkNesting(n.position):
	case n.kind == kindMapping:
		c.writeEntries(n.children, wire.Dynamic, anySchema)
	default:
		c.writer.BeginSequence(wire.Dynamic, len(n.children))
		for i := range n.children {
			c.writeChild(&n.children[i], anySchema)
		}
		c.writer.EndContainer()
	}
}

func (c *converter) writePrimitive(n *node, s *schema) {
	switch {
	case n.kind == kindEmpty:
		c.checkEmptyValue(n, s)
		c.writer.WriteValue(wire.Null(s.wireType))
	case !n.kind.isScalar():
		c.reportTypeMismatch(n, s)
	case s.kind == wire.KindString:
		c.writer.WriteString(n.text)
	case s.kind == wire.KindNumber:
		c.writeNumber(n)
	default:
		value, ok := typo.ParseBool(n.text)
		if !ok {
			c.reportAtPath(n.position, "must be %s.", input.ExpectedBool)
		}
		c.writer.WriteValue(wire.NewBool(value))
	}
}

// checkEmptyValue reports an empty value at the current path that is probably a
// string whose first character YAML interpreted. It returns false in that case.
func (c *converter) checkEmptyValue(n *node, s *schema) bool {
	switch {
	case n.hasFlag(flagBeforeComment) && !s.kind.IsContainer():
		c.reportAtPath(n.position, `is empty, because "#" starts a YAML comment. If it is a value of type %s, quote it. If it is a comment, add a space after "#".`, s)
	case n.hasFlag(flagAnchorOnly) && s.kind.IsPrimitive():
		c.reportAtPath(n.position, `is empty, because "&" starts a YAML anchor. If it is a value of type %s, quote it.`, s)
	default:
		return true
	}
	return false
}

// checkAbsentChild is checkEmptyValue for a child that is not converted.
func (c *converter) checkAbsentChild(n *node, s *schema) bool {
	c.pushStep(n.pathStep)
	defer c.popStep()
	return c.checkEmptyValue(n, s)
}

// checkMapping reports whether the children of n are the entries of s, which is a map or an object.
func (c *converter) checkMapping(n *node, s *schema) bool {
	ok := n.kind == kindMapping || n.kind == kindEmpty || n.kind == kindSequence && len(n.children) == 0 && s.kind == wire.KindMap
	if !ok {
		c.reportTypeMismatch(n, s)
	}
	return ok
}

func (c *converter) writeEntries(entries []node, resultType wire.Type, element *schema) {
	c.writer.BeginMapping(resultType, len(entries))
	for i := 0; i < len(entries) && !c.isStopped(); i++ {
		c.writer.WriteKey(entries[i].key)
		c.writeChild(&entries[i], element)
	}
	c.writer.EndContainer()
}

// readElements returns the elements that n has as a list or set of type s.
func (c *converter) readElements(n *node, s *schema) []node {
	switch {
	case n.kind == kindSequence || n.kind == kindEmpty || n.kind == kindString && n.text == "":
		return n.children
	case n.kind == kindMapping && s.element.kind != wire.KindObject, n.kind.isScalar() && s.element.kind.IsMapOrObject():
		c.reportTypeMismatch(n, s)
	case strings.ContainsFunc(n.text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }):
		c.reportAtPath(n.position, `is one string that contains whitespace, a comma or a semicolon, but must be of type %s. Write it as a list: ["a", "b"], or ["a b"] for one element.`, s)
	default:
		element := *n
		element.pathStep = newIndexStep(0)
		return []node{element}
	}
	return nil
}

func (c *converter) writeSequence(n *node, s *schema) {
	if n.hasFlag(flagOrderUnknown) && s.kind != wire.KindSet {
		// The elements are converted only to find errors.
		writer := c.writer
		defer func() {
			c.writer = writer
			c.writer.WriteValue(wire.UnknownNotNull(s.getResultType()))
		}()
		c.writer = wire.Writer{}
	}
	if s.kind == wire.KindTuple {
		c.writeTuple(n, s)
		return
	}
	elements, presentCount := c.readElements(n, s), 0
	for i := range elements {
		if elements[i].kind != kindEmpty {
			presentCount++
		}
	}
	c.chargeValues(&c.valueCount, len(elements)-presentCount, n.position)
	c.writer.BeginSequence(s.getResultType(), presentCount)
	for i := range elements {
		if element := &elements[i]; element.kind == kindEmpty {
			c.checkAbsentChild(element, s.element)
		} else {
			c.writeChild(element, s.element)
		}
	}
	c.writer.EndContainer()
}

func (c *converter) writeTuple(n *node, s *schema) {
	switch {
	case n.hasFlag(flagOrderUnknown):
		// Neither the length nor the type of each element is known.
	case n.kind != kindSequence && n.kind != kindEmpty:
		c.reportTypeMismatch(n, s)
	case len(n.children) != len(s.members):
		c.reportAtPath(n.position, "has length %d, but must be of type %s, which has length %d.", len(n.children), s, len(s.members))
	default:
		c.writer.BeginSequence(s.getResultType(), len(s.members))
		for i := range s.members {
			c.writeMember(&n.children[i], &s.members[i])
		}
		c.writer.EndContainer()
	}
}

func (c *converter) reportTypeMismatch(n *node, s *schema) {
	hint := ""
	switch {
	case n.hasFlag(flagYAML) && strings.Contains(n.text, colonAndNoBreakSpace):
		hint = " " + noBreakSpaceCause
	case n.kind == kindString && n.hasFlag(flagDocumentRoot):
		hint = " Pass the content of the file, as file() returns it, and check its syntax."
	case !n.hasFlag(flagYAML):
	case s.kind == wire.KindString:
		hint = ` Check the indentation, and quote a string that starts with "[" or "{" or contains ": ".`
	case s.kind.IsMapOrObject():
		hint = ` Write each entry as "key: value", with a space after the colon and no "-" before the key.`
	case s.kind.IsSequence():
		hint = ` Start each element with "- ".`
	}
	c.reportAtPath(n.position, "is %s, but must be of type %s.%s", n.kind, s, hint)
}
