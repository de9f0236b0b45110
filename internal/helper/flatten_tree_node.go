package helper

import (
	"cmp"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A treeNode has the attributes of a node that its children's rows depend on.
type treeNode struct {
	source, name *input.Value
	// parent is nil for a root node.
	parent *treeNode
	// depth is 0 if it depends on an unknown parent. unknownDependency is then that value.
	depth             int
	unknownDependency *input.Value
	// path is nil unless the key uses it.
	path, key *input.Value
}

// resolveNode sets the depth, path and key of node. Its parent must already be
// resolved. value is bound to the variable value in the key template.
func (f *treeFlattener) resolveNode(node *treeNode, value *input.Value) (err error) {
	switch {
	case node.unknownDependency != nil:
	case node.parent == nil:
		node.depth = 1
	case node.parent.unknownDependency != nil:
		node.unknownDependency = node.parent.unknownDependency
	case node.parent.depth == input.NestingLimit.Max:
		return input.NestingLimit.NewExceededError(node.source)
	default:
		node.depth = node.parent.depth + 1
	}
	if f.usesPath {
		if node.path, err = f.buildPath(node); err != nil {
			return err
		}
	}
	key, isKnown, err := f.keyTemplate.BuildKey([]*input.Value{node.name, f.getDepthCell(node), value, node.path})
	switch {
	case !isKnown:
		node.key = node.source.ReplaceValue(wire.UnknownNotNull(wire.String))
	case node.path != nil && node.path.IsKnown() && key == node.path.Text():
		node.key = node.path
	case node.name.IsKnown() && key == node.name.Text():
		node.key = node.name
	default:
		node.key = node.source.ReplaceValue(wire.NewString(key))
	}
	return err
}

func (f *treeFlattener) buildPath(node *treeNode) (*input.Value, error) {
	parts := []*input.Value{f.keyPrefix, node.name}
	if node.parent != nil {
		parts = []*input.Value{node.parent.path, f.separator, node.name}
	}
	path := ""
	for _, part := range parts {
		if node.unknownDependency != nil || !part.IsKnown() {
			return cmp.Or(node.unknownDependency, part).ReplaceValue(wire.UnknownNotNull(wire.String)), nil
		}
		if !part.IsNull() {
			path += part.Text()
		}
	}
	path, err := f.Budget.NormalizeText(node.source, path)
	return node.source.ReplaceValue(wire.NewString(path)), err
}

func (f *treeFlattener) getDepthCell(node *treeNode) *input.Value {
	if node.unknownDependency != nil {
		return node.unknownDependency.ReplaceValue(wire.UnknownNotNull(wire.Number))
	}
	for len(f.depthCells) <= node.depth {
		f.depthCells = append(f.depthCells, node.source.ReplaceValue(wire.NewInt(len(f.depthCells))))
	}
	return f.depthCells[node.depth]
}

// addRow adds the row of the resolved node. A nil value is a null of the other
// rows' type. If isLeaf is Unknown, leafDependency is the value that it depends on.
func (f *treeFlattener) addRow(node *treeNode, value *input.Value, isLeaf input.Tristate, leafDependency *input.Value) error {
	switch {
	case !node.key.IsKnown():
		return nil
	case isLeaf != input.True && f.leavesOnly != input.False:
		if f.EnterValue(f.leavesOnlyOption) && isLeaf == input.Unknown {
			f.MarkKeysUnknown(leafDependency)
		}
		return f.collector.ReserveKey(node.key.Text(), node.source)
	}
	var parent *input.Value
	if node.parent != nil {
		parent = node.parent.key
	} else if node.unknownDependency != nil {
		parent = node.unknownDependency.ReplaceValue(wire.Unknown(wire.String))
	}
	if f.leafCells[isLeaf] == nil {
		f.leafCells[isLeaf] = node.source.ReplaceValue(isLeaf.ToValue())
	}
	return f.collector.AddRowWithKey(node.key.Text(), []*input.Value{node.name, parent, f.getDepthCell(node), f.leafCells[isLeaf], value}, node.source)
}
