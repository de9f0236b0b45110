package decode

import (
	"context"

	"github.com/zclconf/go-cty/cty/convert"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// ConvertValue converts value to the type constraint in typeConstraint. Every
// error but a cancellation is an *input.Error.
func ConvertValue(ctx context.Context, value, typeConstraint *input.Value) (wire.Value, error) {
	s, err := parseSchema(ctx, typeConstraint)
	if err != nil || s == nil {
		return wire.Unknown(wire.Dynamic), err
	}
	if err := value.CheckDecoded(); err != nil && s.kind.IsContainer() {
		return wire.Value{}, err
	}
	if s.kind == wire.KindDynamic && !value.IsKnown() && value.MayBeNull() {
		// OpenTofu sends a null argument without its type, so the result may lose it at apply.
		return wire.Unknown(wire.Dynamic), nil
	}
	c := converter{ctx: ctx, textNames: []string{value.String()}, rootName: value.String(), rootSchema: s}
	c.writeTerraformValue(value.Value, s, position{})
	return c.writer.BuildValue(), wrapError(value, c.buildError())
}

func (c *converter) writeTerraformValue(value wire.Value, s *schema, at position) {
	root := node{position: at, value: &value}
	c.readValue(&root)
	c.writeRoot(&root, s)
}

// readValue is the adapter for Terraform values. It fills in n from n.value, and
// reports whether that contains an unknown.
func (r *reporter) readValue(n *node) (hasUnknown bool) {
	n.position.offset = int32(r.nodeCount)
	switch kind := n.value.Kind(); {
	case !r.chargeNodes(1, n.position):
	case !n.value.IsKnown():
		n.kind = kindUnknown
		return true
	case n.value.IsNull():
		n.kind = kindNull
	case kind.IsPrimitive():
		n.kind = [...]nodeKind{wire.KindString: kindString, wire.KindNumber: kindNumber, wire.KindBool: kindBool}[kind]
		n.text = n.value.Text()
	case n.value.Len() > valueLimit.Max-r.nodeCount:
		r.reportLimit(n.position, valueLimit)
	case r.checkNesting(n.position):
		return r.readContainer(n)
	}
	return false
}

func (r *reporter) readContainer(n *node) (hasUnknown bool) {
	kind, length := n.value.Kind(), n.value.Len()
	n.kind, n.children = kindMapping, make([]node, length)
	if kind.IsSequence() {
		n.kind = kindSequence
	}
	values := make([]wire.Value, 0, length)
	for key, value := range n.value.Entries() {
		index := len(values)
		values = append(values, value)
		child := &n.children[index]
		child.pathStep = pathStep{key: key, index: int32(index), isIndex: kind.IsSequence()}
		child.position, child.value = n.position, &values[index]
		r.pushStep(child.pathStep)
		hasUnknown = r.readValue(child) || hasUnknown
		r.popStep()
	}
	if kind == wire.KindSet && length > 1 && hasUnknown {
		n.flags |= flagOrderUnknown
	}
	return hasUnknown
}

// convertUnknown returns the unknown that value converts to, with the refinements
// that still hold. If value's type cannot be converted, the error waits until it is known.
func convertUnknown(value wire.Value, s *schema) wire.Value {
	switch {
	case s.hasAny:
		return wire.Unknown(wire.Dynamic)
	case value.Type == s.wireType:
		return value
	case value.Kind().IsContainer():
		if converted, err := convert.Convert(value.ToCty(), s.constraint); err == nil {
			return wire.FromCty(converted)
		}
	}
	return wire.UnknownLike(value, s.wireType)
}
