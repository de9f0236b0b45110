package expr

import (
	"fmt"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// ListIndexHint is the fix for an attempt to index a list.
const ListIndexHint = `A list has no attributes and cannot be indexed. Iterate over it in the pattern, as "nics.{i, nic}". To select only its first element, add where = { i = 0 }.`

// A traversalExpr is a variable followed by zero or more attributes: vm.spec?.size.
type traversalExpr struct {
	evalContext *input.EvalContext
	// source is the argument that contains the expression.
	source        *input.Value
	variable      Variable
	variableIndex int
	fields        []input.Field
	// presence is the suffix of the last name.
	presence input.Presence
	// accessTree is the node for the last name.
	accessTree *input.AccessTree
	text       string
}

func (e *traversalExpr) Variables() []int { return []int{e.variableIndex} }
func (e *traversalExpr) String() string   { return e.text }

func (e *traversalExpr) Type() wire.Type {
	if len(e.fields) > 0 {
		return wire.Dynamic
	}
	return e.variable.Type
}

func (e *traversalExpr) Value(bindings Bindings) (value *input.Value, err error) {
	value = bindings[e.variableIndex]
	for i := 0; i < len(e.fields) && err == nil; i++ {
		if value.IsPresent() && !value.IsMap() {
			return nil, e.newNotAnObjectError(value)
		}
		value, err = e.fields[i].TraverseAttribute(e.evalContext, value)
	}
	return value, err
}

func (e *traversalExpr) newNotAnObjectError(value *input.Value) error {
	hint := ""
	switch {
	case value.IsMapKey() && e.variable.MapKeyHint != "":
		hint = "\n" + e.variable.MapKeyHint
	case value.Kind().IsSequence():
		hint = "\n" + ListIndexHint
	}
	return value.TypeErrorf("%s is %s, but must be an object, because %s uses %s.%s", value, value.DescribeType(), e.source, e, hint)
}

func (e *traversalExpr) appendAttribute(name string, presence input.Presence) {
	e.text += "." + QuoteAttributeName(name)
	e.fields = append(e.fields, input.Field{
		Name: name, Presence: presence, Siblings: e.accessTree, IsUserDefined: true,
		MissingAttributeHint: input.FormatOptionalAttributeHint(fmt.Sprintf("write %q in %s, which reads it as null", e.text+"?", e.source)),
		TypoOverrideHint:     fmt.Sprintf("write %q in %s", e.text+"??", e.source),
	})
	e.accessTree, e.presence = e.accessTree.AddAttribute(name), presence
}

// findMaxPresence returns the most permissive suffix of any name in the traversal.
func (e *traversalExpr) findMaxPresence() input.Presence {
	presence := e.presence
	for i := range e.fields {
		presence = max(presence, e.fields[i].Presence)
	}
	return presence
}

// propagateFinalPresence applies a final "?" or "??" to every attribute.
func (e *traversalExpr) propagateFinalPresence() {
	for i := range e.fields {
		e.fields[i].Presence = max(e.fields[i].Presence, e.presence)
	}
}
