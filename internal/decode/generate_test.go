package decode_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// A generatedType is a type constraint and its text, which also has the defaults.
type generatedType struct {
	constraint cty.Type
	text       string
}

// awkwardStrings are those that YAML or CSV must quote, or that yamldecode alters.
var awkwardStrings = []string{"a", "007", "1.10", "NO", "on", "null", "~", "2027-01-06", "0x1F", "#x", "*x", "a: b", "- a", `"q"`, "a,b;c", "two\nlines", "é", "<<", "x-a", "", " a "}

func drawType(t *rapid.T, depth int, allowAny bool) generatedType {
	kinds := []string{"string", "number", "bool"}
	if allowAny {
		kinds = append(kinds, "any")
	}
	if depth > 0 {
		kinds = append([]string{"object", "map", "list", "object", "set", "tuple"}, kinds...)
	}
	switch kind := seeded.DrawOneOf(t, kinds...); kind {
	case "list", "set", "map":
		element := drawType(t, depth-1, allowAny && kind != "set")
		newCollection := map[string]func(cty.Type) cty.Type{"list": cty.List, "set": cty.Set, "map": cty.Map}[kind]
		return generatedType{newCollection(element.constraint), kind + "(" + element.text + ")"}
	case "tuple":
		first, second := drawType(t, depth-1, allowAny), drawType(t, depth-1, allowAny)
		return generatedType{cty.Tuple([]cty.Type{first.constraint, second.constraint}), "tuple([" + first.text + ", " + second.text + "])"}
	case "object":
		return drawObjectType(t, depth, allowAny)
	default:
		return generatedType{map[string]cty.Type{"string": cty.String, "number": cty.Number, "bool": cty.Bool, "any": cty.DynamicPseudoType}[kind], kind}
	}
}

func drawObjectType(t *rapid.T, depth int, allowAny bool) generatedType {
	attributeTypes := map[string]cty.Type{}
	var optionalNames, declarations []string
	for _, name := range []string{"size", "name", "on"}[:rapid.IntRange(1, 3).Draw(t, "attribute count")] {
		attribute := drawType(t, depth-1, allowAny)
		attributeTypes[name] = attribute.constraint
		switch seeded.DrawOneOf(t, "required", "optional", "default") {
		case "optional":
			optionalNames, attribute.text = append(optionalNames, name), "optional("+attribute.text+")"
		case "default":
			defaultValue := new(valueGenerator).drawValue(t, attribute.constraint)
			optionalNames, attribute.text = append(optionalNames, name), fmt.Sprintf("optional(%s, %s)", attribute.text, hclwrite.TokensForValue(defaultValue).Bytes())
		}
		declarations = append(declarations, name+" = "+attribute.text)
	}
	return generatedType{cty.ObjectWithOptionalAttrs(attributeTypes, optionalNames), "object({ " + strings.Join(declarations, ", ") + " })"}
}

// A valueGenerator draws values that Terraform can convert to a type, in the forms that users write.
type valueGenerator struct {
	allowUndeclared, hasUndeclared bool
}

func (g *valueGenerator) drawValue(t *rapid.T, constraint cty.Type) cty.Value {
	if rapid.IntRange(0, 9).Draw(t, "null") == 9 {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	switch {
	case constraint == cty.DynamicPseudoType:
		return g.drawValue(t, drawType(t, 1, false).constraint)
	case constraint == cty.String:
		return seeded.DrawOneOf(t, cty.StringVal(seeded.DrawOneOf(t, awkwardStrings...)), cty.MustParseNumberVal("1.25"), cty.True)
	case constraint == cty.Number:
		text := seeded.DrawOneOf(t, "1", "-7", "010", "0.1", "1e3", "2.50", "123456789012345678901234567890")
		return seeded.DrawOneOf(t, cty.MustParseNumberVal(text), cty.StringVal(text))
	case constraint == cty.Bool:
		return seeded.DrawOneOf(t, cty.True, cty.False, cty.StringVal("true"), cty.StringVal("0"))
	case constraint.IsObjectType():
		return g.drawObject(t, constraint)
	case constraint.IsTupleType():
		return cty.TupleVal([]cty.Value{g.drawValue(t, constraint.TupleElementType(0)), g.drawValue(t, constraint.TupleElementType(1))})
	}
	entries := map[string]cty.Value{}
	var elements []cty.Value
	for _, key := range rapid.SliceOfNDistinct(rapid.SampledFrom(awkwardStrings), 0, 3, rapid.ID).Draw(t, "keys") {
		entries[key] = g.drawValue(t, constraint.ElementType())
		elements = append(elements, entries[key])
	}
	value, collection := cty.TupleVal(elements), seeded.DrawOneOf(t, cty.List, cty.Set)
	if constraint.IsMapType() {
		value, collection = cty.ObjectVal(entries), cty.Map
	}
	if element := constraint.ElementType(); element.IsPrimitiveType() && rapid.Bool().Draw(t, "collection") {
		value, _ = convert.Convert(value, collection(element))
	}
	return value
}

func (g *valueGenerator) drawObject(t *rapid.T, constraint cty.Type) cty.Value {
	attributes := map[string]cty.Value{}
	for _, name := range slices.Sorted(maps.Keys(constraint.AttributeTypes())) {
		if !constraint.AttributeOptional(name) || rapid.Bool().Draw(t, "present") {
			attributes[name] = g.drawValue(t, constraint.AttributeType(name))
		}
	}
	if g.allowUndeclared && rapid.IntRange(0, 3).Draw(t, "undeclared") == 3 {
		attributes["extra"], g.hasUndeclared = seeded.DrawOneOf(t, cty.True, cty.NullVal(cty.String), cty.EmptyObjectVal), true
	}
	return cty.ObjectVal(attributes)
}

// drawUnknownParts replaces some parts of value with unknowns that it conforms to.
func drawUnknownParts(t *rapid.T, value cty.Value, allowUntyped bool) cty.Value {
	valueType := value.Type()
	if rapid.IntRange(0, 3).Draw(t, "unknown") == 3 {
		unknown := cty.UnknownVal(valueType)
		choices := []cty.Value{unknown}
		if allowUntyped {
			choices = append(choices, cty.DynamicVal)
		}
		if !value.IsNull() {
			choices = append(choices, unknown.RefineNotNull())
		} else if valueType == cty.DynamicPseudoType {
			choices = append(choices, cty.DynamicVal)
		}
		if !value.IsNull() && valueType == cty.String {
			choices = append(choices, unknown.Refine().StringPrefixFull(value.AsString()).NewValue())
		}
		return seeded.DrawOneOf(t, choices...)
	}
	if value.IsNull() || valueType.IsPrimitiveType() || value.LengthInt() == 0 {
		return value
	}
	entries := map[string]cty.Value{}
	var elements []cty.Value
	for key, element := range value.Elements() {
		element = drawUnknownParts(t, element, !valueType.IsCollectionType())
		if elements = append(elements, element); valueType.IsMapType() || valueType.IsObjectType() {
			entries[key.AsString()] = element
		}
	}
	switch {
	case valueType.IsObjectType():
		return cty.ObjectVal(entries)
	case valueType.IsMapType():
		return cty.MapVal(entries)
	case valueType.IsListType():
		return cty.ListVal(elements)
	case valueType.IsSetType():
		return cty.SetVal(elements)
	}
	return cty.TupleVal(elements)
}
