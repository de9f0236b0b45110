package decode

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A schema is a parsed type constraint.
type schema struct {
	// kind is wire.KindDynamic for any.
	kind wire.Kind
	// constraint includes the optional attributes, and wireType does not.
	constraint cty.Type
	wireType   wire.Type
	// hasAny is set if the type is or contains any, so that the result's type depends on the data.
	hasAny bool
	// element is set for a list, set or map.
	element *schema
	// members are an object's attributes, sorted by name, or a tuple's elements.
	members []member
}

// A member is an attribute of an object or an element of a tuple.
type member struct {
	name       string
	schema     *schema
	isOptional bool
	// defaultValue replaces an absent or null optional attribute.
	defaultValue      wire.Value
	defaultValueCount int
}

func newSchema(constraint cty.Type) *schema {
	wireType := wire.FromCty(cty.NullVal(constraint.WithoutOptionalAttributesDeep())).Type
	return &schema{kind: wireType.Kind(), constraint: constraint, wireType: wireType, hasAny: constraint.HasDynamicTypes()}
}

// The schemas that the converter applies to the parts of a value of type any.
var (
	anySchema     = newSchema(cty.DynamicPseudoType)
	scalarSchemas = [...]*schema{kindString: newSchema(cty.String), kindNumber: newSchema(cty.Number), kindBool: newSchema(cty.Bool)}
)

func (s *schema) isListOrSet() bool { return s.kind == wire.KindList || s.kind == wire.KindSet }

// getResultType returns the type of every value that is converted to s, or wire.Dynamic if that varies.
func (s *schema) getResultType() wire.Type {
	if s.hasAny {
		return wire.Dynamic
	}
	return s.wireType
}

// lookupAttribute returns the attribute of an object with the given name, or nil.
func (s *schema) lookupAttribute(name string) *member {
	index, found := slices.BinarySearchFunc(s.members, name, func(m member, name string) int { return strings.Compare(m.name, name) })
	if !found {
		return nil
	}
	return &s.members[index]
}

// lookupChild returns the schema of the value at step, or anySchema if s declares none.
func (s *schema) lookupChild(step pathStep) *schema {
	switch {
	case s.element != nil:
		return s.element
	case s.kind == wire.KindTuple && step.isIndex && int(step.index) < len(s.members):
		return s.members[step.index].schema
	case s.kind == wire.KindObject && !step.isIndex:
		if attribute := s.lookupAttribute(step.key); attribute != nil {
			return attribute.schema
		}
	}
	return anySchema
}

func (s *schema) listAttributeNames() []string {
	names := make([]string, len(s.members))
	for i, attribute := range s.members {
		names[i] = attribute.name
	}
	return names
}

// String returns s in type constraint syntax, with an object's attributes left out.
func (s *schema) String() string {
	name := [...]string{
		wire.KindDynamic: "any", wire.KindString: "string", wire.KindNumber: "number", wire.KindBool: "bool",
		wire.KindTuple: "tuple", wire.KindList: "list", wire.KindSet: "set", wire.KindMap: "map", wire.KindObject: "object",
	}[s.kind]
	switch {
	case s.element != nil:
		return name + "(" + s.element.String() + ")"
	case s.kind == wire.KindTuple:
		elements := make([]string, len(s.members))
		for i, element := range s.members {
			elements[i] = element.schema.String()
		}
		return name + "([" + strings.Join(elements, ", ") + "])"
	}
	return name
}
