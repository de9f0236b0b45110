package helper

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var flattenTree = &Helper{
	Name:    "flatten_tree",
	Summary: "Returns one row for each node of a tree of any depth.",
	Description: "The tree can have one of three forms:\n\n" +
		"| Form | Option to set | Nodes |\n|---|---|---|\n" +
		"| Nested maps | none | Each key is a node. It is a leaf unless its value is a non-empty map. |\n" +
		"| Nested objects | `children_attribute` | Each node has its children in that attribute, as a map or a list. The attribute can be null or absent. |\n" +
		"| A flat map or list | `parent_attribute` | Each node has its parent's name in that attribute. For a root node it is null, `\"\"` or absent. |\n\n" +
		"A node in a map is named by its key. A node in a list is named by its `name_attribute`.\n\n" +
		"With `key = \"{path}\"`, moving or renaming a node changes its key and the keys of all its descendants. " +
		"With `key = \"{name}\"`, moving a node changes no key, but names must be unique in the whole tree.\n\n" +
		"| Input | Result |\n|---|---|\n" +
		"| A null node in a map | A leaf |\n" +
		"| A null node in a list | No row |\n" +
		"| No node has the `children_attribute` or `parent_attribute` | Error, because the attribute's name is probably wrong |\n" +
		"| Two nodes with the same key | Error, even if `leaves_only` omits them, because `parent` refers to that key |\n" +
		"| With `parent_attribute`: a duplicate name, a missing parent or a cycle | Error |",
	Params: []Param{
		{Name: "input", Type: wire.Dynamic, IsNestedData: true, Description: "The root nodes of the tree. If `parent_attribute` is set, a flat map or list of all nodes."},
	},
	Options: []Param{
		{Name: "children_attribute", Type: wire.String, Description: "The attribute of a node that contains its children. " + describeOptionalSuffixes("node")},
		{Name: "parent_attribute", Type: wire.String, Description: "The attribute of a node that contains its parent's name. " + describeOptionalSuffixes("node")},
		{Name: "name_attribute", Type: wire.String, Default: "name", Description: "The attribute that contains a node's name, if the nodes are a list."},
		{
			Name: "key", Type: wire.String,
			Description: "The template for each node's key, which can use `name`, `depth`, `value` and `path`. " +
				"`path` is `key_prefix`, followed by the names from the root to the node, joined by `separator`. " +
				"Default: `\"{name}\"` if `parent_attribute` is set, and otherwise `\"{path}\"`.",
		},
		{Name: "separator", Type: wire.String, Default: "/", Description: "The string between the names in `path`. Setting it is an error unless `key` uses `path`."},
		{Name: "key_prefix", Type: wire.String, Description: "The string at the start of `path`. Setting it is an error unless `key` uses `path`."},
		{Name: "leaves_only", Type: wire.Dynamic, Default: "false", Description: "Whether to return only the nodes that have no children."},
		enabledOption,
	},
	Row: treeColumns,
	UnknownsDescription: "A node's parent can be unknown during plan. Each `parent`, `depth` and `leaf` that could depend on it is then unknown. " +
		"The keys stay known, unless `leaves_only` is set or `key` uses `path` or `depth`.",
	collectRows: collectTreeRows,
}

var treeColumns = rows.Columns{
	{Name: "name", Type: wire.String, Description: "The node's name."},
	{Name: "parent", Type: wire.String, Description: "The parent's key, or null for a root node."},
	{Name: "depth", Type: wire.Number, Description: "The node's depth, which is 1 for a root node."},
	{Name: "leaf", Type: wire.Bool, Description: "Whether the node has no children."},
	{
		Name: "value", Type: wire.Dynamic,
		Description: "In nested maps, a leaf's value, and null for other nodes. With `children_attribute`, the object without that attribute. With `parent_attribute`, the whole object.",
	},
}

// A treeFlattener holds the options and the state of one call to flatten_tree.
type treeFlattener struct {
	*input.EvalContext
	collector   *rows.Collector
	keyTemplate *expr.Template
	// usesPath is set if keyTemplate uses path, or is unknown.
	usesPath bool
	// The keys depend on one of these options only if a node uses it.
	separator, keyPrefix, leavesOnlyOption *input.Value
	leavesOnly                             input.Tristate
	// linkAttribute is children_attribute or parent_attribute, and nil for nested maps.
	linkAttribute, nameAttribute *input.AttributeOption
	// depthCells, by depth, and leafCells, by Tristate, are shared between rows.
	depthCells []*input.Value
	leafCells  [3]*input.Value
}

func collectTreeRows(c *call) (*rows.Collector, error) {
	root, childrenOption, parentOption := c.args["input"], c.args["children_attribute"], c.args["parent_attribute"]
	f, err := newTreeFlattener(c)
	switch {
	case err != nil:
		return nil, err
	case root.IsNull():
		return f.collector, nil
	case childrenOption.IsPresent():
		err = f.addChildren(root, nil, false)
	case parentOption.IsPresent():
		err = f.addFlatNodes(root)
	case !childrenOption.IsKnown():
		c.MarkKeysUnknown(childrenOption)
	case !parentOption.IsKnown():
		c.MarkKeysUnknown(parentOption)
	case c.EnterValue(root) && !root.IsMap():
		err = root.NewTypeError("a map. For a list of nodes, set children_attribute if they contain their children, or parent_attribute if they name their parents")
	default:
		err = f.addChildren(root, nil, true)
	}
	if err == nil && f.linkAttribute != nil {
		err = f.linkAttribute.CheckAttributeFound(c.EvalContext)
	}
	return f.collector, err
}

func newTreeFlattener(c *call) (f *treeFlattener, err error) {
	f = &treeFlattener{
		EvalContext: c.EvalContext, separator: c.args["separator"], keyPrefix: c.args["key_prefix"], leavesOnlyOption: c.args["leaves_only"],
		collector: rows.NewCollector(c.EvalContext, treeColumns, rows.DuplicateKeyMessage{Subject: "nodes have the key", Hint: rows.FormatDuplicateKeyHint("with another key or separator")}),
	}
	if f.leavesOnly, err = f.leavesOnlyOption.AsTristate(); err != nil {
		return nil, err
	}
	var nodeAccess input.AccessTree
	switch childrenOption, parentOption := c.args["children_attribute"], c.args["parent_attribute"]; {
	case childrenOption.IsPresent() && parentOption.IsPresent():
		err = parentOption.Errorf("%s and %s are both set. Keep children_attribute if nodes are nested, and parent_attribute if the input is flat.", childrenOption, parentOption)
	case childrenOption.IsPresent():
		f.linkAttribute, err = c.ReadCollectionOption(childrenOption, "children_attribute", "node", &nodeAccess)
	case parentOption.IsPresent():
		f.linkAttribute, err = c.ReadCollectionOption(parentOption, "parent_attribute", "node", &nodeAccess)
	}
	if err != nil {
		return nil, err
	}
	if f.nameAttribute, err = c.ReadNameOption(c.args["name_attribute"], "name_attribute", "node", &nodeAccess); err != nil {
		return nil, err
	}
	return f, f.parseKeyTemplate(c, &nodeAccess)
}

// parseKeyTemplate parses the key option, and rejects path options that it does not use.
func (f *treeFlattener) parseKeyTemplate(c *call, nodeAccess *input.AccessTree) (err error) {
	scope := expr.NewScope(c.EvalContext)
	scope.DeclareVariable(expr.Variable{Name: "name", Type: wire.String})
	scope.DeclareVariable(expr.Variable{Name: "depth", Type: wire.Number})
	scope.DeclareVariable(expr.Variable{Name: "value", Type: wire.Dynamic, AccessTree: nodeAccess})
	pathIndex := scope.DeclareVariable(expr.Variable{Name: "path", Type: wire.String})
	keyOption := c.args["key"]
	if keyOption.IsNull() {
		keyOption = keyOption.ReplaceValue(wire.NewString("{path}"))
		if c.args["parent_attribute"].IsPresent() {
			keyOption = keyOption.ReplaceValue(wire.NewString("{name}"))
		}
	}
	if f.keyTemplate, err = scope.ParseTemplate(keyOption); err != nil {
		return err
	}
	f.usesPath = !f.keyTemplate.IsKnown() || f.keyTemplate.UsesVariable(pathIndex)
	for _, option := range []*input.Value{f.separator, f.keyPrefix} {
		switch {
		case !option.IsPresent() || option.IsDefault():
		case !option.Kind().IsPrimitive():
			return option.NewTypeError("a string")
		case !f.usesPath:
			return option.Errorf("%s is set, but it affects only {path}, which the key does not use.\nRemove it or, if nothing is applied yet, set key = \"{path}\".", option)
		}
	}
	return nil
}
