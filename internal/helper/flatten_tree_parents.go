package helper

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
)

// A flatNode is a node of a flat input, in which each node names its parent.
type flatNode struct {
	treeNode
	// parentName is nil for a root node.
	parentName *input.Value
	parentNode *flatNode
	// root is the node's most distant known ancestor, or the node itself. It is
	// nil until the node is resolved.
	root                *flatNode
	hasChild, isVisited bool
}

func (f *treeFlattener) addFlatNodes(collection *input.Value) error {
	var nodes []*flatNode
	nodesByName := map[string]*flatNode{}
	// unknownName is the first unknown name. At apply it may match any parent that is not found.
	var unknownName *input.Value
	err := f.ForEachEntry(collection, func(entry *input.Value) error {
		node, err := f.readFlatNode(entry)
		switch {
		case err != nil:
			return err
		case !node.name.IsKnown():
			unknownName = cmp.Or(unknownName, node.name)
		case nodesByName[node.name.Text()] != nil:
			return entry.Errorf("Two nodes have the name %q: %s and %s.\nRename the newer node: parents are looked up by name.", node.name.Text(), nodesByName[node.name.Text()].source, entry)
		default:
			nodesByName[node.name.Text()] = node
		}
		nodes = append(nodes, node)
		return nil
	})
	if err != nil {
		return err
	}

	var nodesWithUnknownParent []*flatNode
	for _, node := range nodes {
		switch {
		case node.parentName == nil:
			continue
		case !node.parentName.IsKnown():
			node.unknownDependency = node.parentName
		case nodesByName[node.parentName.Text()] != nil:
			node.parentNode = nodesByName[node.parentName.Text()]
			node.parent, node.parentNode.hasChild = &node.parentNode.treeNode, true
			continue
		case unknownName == nil:
			return newMissingParentError(node, nodes)
		default:
			node.unknownDependency = unknownName
		}
		nodesWithUnknownParent = append(nodesWithUnknownParent, node)
	}
	if !collection.Kind().IsCollection() {
		f.collector.ForceObject()
	}
	for _, node := range nodes {
		if err := f.resolveWithAncestors(node); err != nil {
			return err
		}
		isLeaf, leafDependency := node.isLeaf(nodesWithUnknownParent)
		if err := f.addRow(&node.treeNode, node.source, isLeaf, leafDependency); err != nil {
			return err
		}
	}
	return nil
}

func (f *treeFlattener) readFlatNode(entry *input.Value) (node *flatNode, err error) {
	node = &flatNode{source: entry}
	if node.name, err = f.readNodeName(entry, true); err != nil || entry.IsNull() {
		return node, err
	}
	if node.name.IsEmptyString() {
		return nil, node.name.Errorf("%s is empty, but every node requires a name.", node.name)
	}
	parent, err := f.linkAttribute.GetAttribute(f.EvalContext, entry)
	if parent != nil && !parent.IsNull() && !parent.IsEmptyString() {
		node.parentName, err = parent.AsString()
	}
	return node, err
}

// isLeaf reports whether node has no children. It returns Unknown, and the value that
// this depends on, if one of nodesWithUnknownParent may be a child of node at apply.
// An ancestor of node cannot be.
func (node *flatNode) isLeaf(nodesWithUnknownParent []*flatNode) (input.Tristate, *input.Value) {
	if node.hasChild {
		return input.False, nil
	}
	if i := slices.IndexFunc(nodesWithUnknownParent, func(other *flatNode) bool { return other != node.root }); i >= 0 {
		return input.Unknown, nodesWithUnknownParent[i].unknownDependency
	}
	return input.True, nil
}

// resolveWithAncestors resolves the unresolved ancestors of node, root first, and then node.
func (f *treeFlattener) resolveWithAncestors(node *flatNode) error {
	var unresolved []*flatNode
	for ; node != nil && node.root == nil; node = node.parentNode {
		if node.isVisited {
			return newCycleError(unresolved[slices.Index(unresolved, node):])
		}
		node.isVisited, unresolved = true, append(unresolved, node)
	}
	for _, node := range slices.Backward(unresolved) {
		if node.root = node; node.parentNode != nil {
			node.root = node.parentNode.root
		}
		if err := f.resolveNode(&node.treeNode, node.source); err != nil {
			return err
		}
	}
	return nil
}

// formatLabel returns the path of node, with its name if the path lacks it.
func (node *flatNode) formatLabel() string {
	if node.name.IsMapKey() || !node.name.IsKnown() {
		return node.source.String()
	}
	return fmt.Sprintf("%s (%q)", node.source, node.name.Text())
}

func newMissingParentError(node *flatNode, nodes []*flatNode) error {
	names := typo.ValueIndex[input.Value]{}
	for _, other := range nodes {
		names.Add(other.name.Text(), other.name)
	}
	hint := "Correct it, or add that node."
	if other, difference := names.FindSimilar(node.parentName.Text(), true); other != nil {
		hint = fmt.Sprintf("It differs from %q only by %s.", other.Text(), difference)
	}
	return node.parentName.Errorf("The parent of %s does not exist: no node has the name in %s.\n%s", node.formatLabel(), node.parentName, hint)
}

func newCycleError(nodes []*flatNode) error {
	const maxNamesShown = 10
	var names []string
	for _, node := range nodes[:min(len(nodes), maxNamesShown)] {
		names = append(names, strconv.Quote(node.name.Text()))
	}
	if len(nodes) > maxNamesShown {
		names = append(names, "…")
	}
	return nodes[0].parentName.Errorf("%s is its own ancestor, in the cycle %s.\nCorrect the parent of one of them.", nodes[0].formatLabel(), strings.Join(append(names, names[0]), " → "))
}
