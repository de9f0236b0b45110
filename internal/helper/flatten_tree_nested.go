package helper

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// addChildren adds the nodes of a map or a list, and their descendants.
// hasUniformType is set if every ancestor is a collection rather than an object
// or tuple, so that all nodes of this depth have the same type, even at plan.
func (f *treeFlattener) addChildren(nodes *input.Value, parent *treeNode, hasUniformType bool) error {
	hasUniformType = hasUniformType && nodes.Kind().IsCollection()
	return f.ForEachEntry(nodes, func(entry *input.Value) (err error) {
		node := &treeNode{source: entry, parent: parent}
		if node.name, err = f.readNodeName(entry, parent == nil); err != nil {
			return err
		}
		value, children, err := f.splitNode(entry)
		if err != nil {
			return err
		}
		templateValue := entry // The key template reads the whole object, as in unnest.
		if value == nil {
			templateValue = entry.PropagateNullOrUnknown(wire.Dynamic)
		} else if !hasUniformType {
			f.collector.ForceObject()
		}
		if err := f.resolveNode(node, templateValue); err != nil {
			return err
		}
		if err := f.addRow(node, value, input.NewTristate(children == nil), nil); err != nil || children == nil {
			return err
		}
		return f.addChildren(children, node, hasUniformType)
	})
}

// readNodeName returns the name of the node defined by entry. If linkAttribute is set, entry must be an object.
func (f *treeFlattener) readNodeName(entry *input.Value, isRoot bool) (*input.Value, error) {
	if f.linkAttribute != nil && entry.IsPresent() && !entry.IsMap() {
		expected := "an object, because " + f.linkAttribute.OptionName + " is set"
		if isRoot && entry.Parent().Kind().IsMapOrObject() {
			expected += ".\nIf the input is itself one node, put it in a list: [input]"
		}
		return nil, entry.NewTypeError(expected)
	}
	return f.nameAttribute.GetEntryName(f.EvalContext, entry)
}

// splitNode returns the value column of the node defined by entry, and its children, which are
// nil for a leaf.
func (f *treeFlattener) splitNode(entry *input.Value) (value, children *input.Value, err error) {
	switch {
	case !entry.IsKnown() && f.mayHaveChildren(entry.Type):
		f.MarkKeysUnknown(entry)
		return entry, nil, nil
	case !entry.IsPresent():
		return entry, nil, nil
	case f.linkAttribute == nil && entry.Kind().IsMapOrObject() && entry.Len() > 0:
		return nil, entry, nil
	case f.linkAttribute == nil:
		return entry, nil, nil
	}
	children, err = f.linkAttribute.GetAttribute(f.EvalContext, entry)
	if children == nil {
		return entry, nil, err
	}
	value = entry.OmitAttributes([]string{f.linkAttribute.Name})
	if !f.EnterValue(children) || !children.HasNonNullEntry() && (!children.Kind().IsMapOrObject() || children.Len() == 0) {
		return value, nil, nil
	}
	return value, children, nil
}

// mayHaveChildren reports whether an unknown node of type nodeType may have children at apply.
func (f *treeFlattener) mayHaveChildren(nodeType wire.Type) bool {
	if kind := nodeType.Kind(); kind != wire.KindObject {
		return kind == wire.KindDynamic || kind == wire.KindMap
	}
	for name := range nodeType.Members() {
		if f.linkAttribute == nil || name == f.linkAttribute.Name {
			return true
		}
	}
	return false
}
