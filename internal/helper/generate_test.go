package helper_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

func TestMain(m *testing.M) { seeded.RunTests(m) }

// A functionCall is a function and its arguments, the last of which is the options.
type functionCall struct {
	function string
	args     []cty.Value
}

func (c functionCall) GoString() string { return fmt.Sprintf("%s%#v", c.function, c.args) }

func (c functionCall) invoke() inprocess.Response {
	return inprocess.CallFunction(c.function, c.args...)
}

// A callGenerator draws a call that is usually valid. With hasStableKeys, a row's
// key depends only on its source entries, and not on an index, a
// default that a sibling overrides, or whether a node has children.
type callGenerator func(t *rapid.T, hasStableKeys bool) functionCall

var callGenerators = map[string]callGenerator{
	"flatten_tags":    drawFlattenTagsCall,
	"nic_asg_pairs":   drawNICASGPairsCall,
	"enabled_subnets": drawEnabledSubnetsCall,
	"flatten_tree":    drawFlattenTreeCall,
	"unnest": func(t *rapid.T, hasStableKeys bool) functionCall {
		switch drawOneOf(t, "loops", "expressions", "loops", "expressions", "sets") {
		case "sets":
			return drawDuplicatesInSetsCall(t)
		case "expressions":
			return drawUnnestExpressionCall(t, hasStableKeys)
		}
		return drawUnnestModel(t, hasStableKeys).buildCall()
	},
}

// dataKeys is a small set whose concatenations overlap, so that duplicate keys occur.
// No attribute with a fixed meaning has one of these names.
var dataKeys = []string{"a", "b", "c", "a-b", "b-c", "a/b", "é", "1"}

var (
	stringVal   = cty.StringVal
	untypedNull = cty.NullVal(cty.DynamicPseudoType)
)

func numberVal(n int) cty.Value { return cty.NumberIntVal(int64(n)) }

type attributeMap = map[string]cty.Value

func drawOneOf[T any](t *rapid.T, choices ...T) T { return seeded.DrawOneOf(t, choices...) }

// drawOneInSix is true about one time in six, and shrinks to false.
func drawOneInSix(t *rapid.T) bool { return drawOneOf(t, false, false, false, false, false, true) }

// drawOneInThree is true about one time in three.
func drawOneInThree(t *rapid.T) bool { return drawOneOf(t, false, false, true) }

func drawPrimitive(t *rapid.T) cty.Value {
	return drawOneOf(t, stringVal("a"), stringVal("b"), stringVal("c"), stringVal("1"), stringVal("é"), stringVal(""), numberVal(1), numberVal(2), cty.True, cty.MustParseNumberVal("0.1"))
}

func drawNullable(t *rapid.T, v cty.Value) cty.Value {
	if drawOneInSix(t) {
		return drawOneOf(t, cty.NullVal(v.Type()), untypedNull)
	}
	return v
}

// haveSameType reports whether values can be the elements of one list, set or map without conversion.
func haveSameType(values []cty.Value) bool {
	for _, v := range values {
		if !v.Type().Equals(values[0].Type()) {
			return false
		}
	}
	return len(values) > 0
}

// drawMap draws an object or, where the values allow, sometimes a map.
func drawMap(t *rapid.T, drawValue func() cty.Value) cty.Value {
	entries, values := attributeMap{}, []cty.Value(nil)
	for range drawOneOf(t, 2, 1, 3, 0) {
		v := drawNullable(t, drawValue())
		entries[drawOneOf(t, dataKeys...)], values = v, append(values, v)
	}
	if haveSameType(values) && drawOneOf(t, true, false) {
		return cty.MapVal(entries)
	}
	return cty.ObjectVal(entries)
}

// drawList draws a tuple or, where the values allow, sometimes a list or a set.
func drawList(t *rapid.T, drawValue func() cty.Value) cty.Value {
	var values []cty.Value
	for range drawOneOf(t, 2, 1, 3, 0) {
		values = append(values, drawNullable(t, drawValue()))
	}
	if haveSameType(values) {
		return drawOneOf(t, cty.ListVal, cty.SetVal, cty.TupleVal)(values)
	}
	return cty.TupleVal(values)
}

// drawAttributeSubset returns an object with each of the attributes half of the time.
func drawAttributeSubset(t *rapid.T, attributes attributeMap) cty.Value {
	subset := attributeMap{}
	for it := cty.ObjectVal(attributes).ElementIterator(); it.Next(); {
		if name, v := it.Element(); drawOneOf(t, false, true) {
			subset[name.AsString()] = v
		}
	}
	return cty.ObjectVal(subset)
}

// drawNamedObjects draws a map of objects, or a list of them with their names in an attribute.
func drawNamedObjects(t *rapid.T, nameAttribute string, drawObject func() attributeMap) cty.Value {
	if drawOneOf(t, true, false) {
		return drawMap(t, func() cty.Value { return cty.ObjectVal(drawObject()) })
	}
	names := rapid.Permutation(dataKeys).Draw(t, "names")
	return drawList(t, func() cty.Value {
		named := drawObject()
		named[nameAttribute], names = stringVal(names[0]), names[1:]
		return cty.ObjectVal(named)
	})
}

func drawFlattenTagsCall(t *rapid.T, hasStableKeys bool) functionCall {
	drawTag := func() attributeMap {
		if drawOneInThree(t) {
			return attributeMap{"value": drawNullable(t, drawPrimitive(t))}
		}
		return attributeMap{"value": drawPrimitive(t), "propagate_at_launch": drawOneOf(t, cty.True, cty.False, stringVal("no"), untypedNull)}
	}
	drawTags := func() cty.Value {
		if drawOneOf(t, false, true) {
			return drawNamedObjects(t, "key", drawTag)
		}
		return drawMap(t, func() cty.Value { return drawPrimitive(t) })
	}
	options := attributeMap{
		"key":     stringVal(drawOneOf(t, "{asg_name}|{tag_key}", "{upper(asg_name)}|{md5(tag_key)}", "{asg_name}|{tag_value}")),
		"enabled": cty.BoolVal(!drawOneInSix(t)), "propagate_at_launch": drawOneOf(t, cty.True, stringVal("off")),
	}
	if !hasStableKeys {
		options["default_tags"] = drawTags()
	}
	return functionCall{"flatten_tags", []cty.Value{drawMap(t, drawTags), drawAttributeSubset(t, options)}}
}

func drawNICASGPairsCall(t *rapid.T, _ bool) functionCall {
	ids, nicsAttribute, asgsAttribute := []string{"/a", "/b", "/c", "/d", "/e", "/A"}, "networks", "asg_ids"
	options := attributeMap{}
	maps.Copy(options, drawAttributeSubset(t, attributeMap{"nic_key": stringVal("{nic_name}@{vm_name}"), "key": stringVal(drawOneOf(t, "{asg_key}+{vm_name}+{nic_name}", "{nic_key}"))}).AsValueMap())
	if drawOneInThree(t) {
		nicsAttribute, asgsAttribute = "interfaces", "groups"
		options["nics_attribute"], options["asgs_attribute"] = stringVal(nicsAttribute+drawOneOf(t, "", "?")), stringVal(asgsAttribute+drawOneOf(t, "", "?"))
	}
	if drawOneInThree(t) {
		idsByName := attributeMap{}
		for i, id := range ids {
			idsByName[dataKeys[i]] = drawOneOf(t, stringVal(id), cty.ObjectVal(attributeMap{"id": stringVal(id)}))
		}
		ids, options["ids_by_name"] = dataKeys[:len(ids)], cty.ObjectVal(idsByName)
	}
	drawID := func() cty.Value { return stringVal(drawOneOf(t, ids...)) }
	drawOwnerObject := func(name string, v cty.Value) attributeMap {
		if drawOneInSix(t) {
			return attributeMap{"size": stringVal("small")}
		}
		return attributeMap{name: drawNullable(t, v), "size": stringVal("small")}
	}
	drawNIC := func() attributeMap {
		return drawOwnerObject(asgsAttribute, drawOneOf(t, drawMap(t, drawID), drawList(t, drawID), drawID(), drawMap(t, drawID), stringVal("")))
	}
	vms := drawNamedObjects(t, "name", func() attributeMap { return drawOwnerObject(nicsAttribute, drawNamedObjects(t, "name", drawNIC)) })
	return functionCall{"nic_asg_pairs", []cty.Value{vms, cty.ObjectVal(options)}}
}

func drawEnabledSubnetsCall(t *rapid.T, _ bool) functionCall {
	var entries []cty.Value
	for i := range drawOneOf(t, 3, 1, 2, 4) {
		entry := drawAttributeSubset(t, attributeMap{"enabled": drawOneOf(t, cty.True, cty.False, stringVal("TRUE"), stringVal("no"), untypedNull)}).AsValueMap()
		if entry == nil {
			entry = attributeMap{}
		}
		entry["name"] = stringVal(fmt.Sprint("s", i))
		sizeAttribute := drawOneOf(t, "newbits", "prefix_length", "min_hosts", "cidr")
		entry[sizeAttribute] = map[string]cty.Value{
			"newbits": drawOneOf(t, numberVal(8), stringVal("6")), "prefix_length": numberVal(26), "min_hosts": numberVal(100),
			"cidr": stringVal(fmt.Sprintf("10.0.%d.0/24", 200-20*i)),
		}[sizeAttribute]
		if absentAttribute := drawOneOf(t, "newbits", "cidr", "zone_slots"); absentAttribute != sizeAttribute {
			entry[absentAttribute] = drawOneOf(t, untypedNull, stringVal(""), cty.NullVal(cty.String))
		}
		if drawOneInThree(t) {
			entry["zones"] = drawOneOf(t, cty.TupleVal([]cty.Value{drawNullable(t, stringVal("x")), numberVal(2)}), stringVal("x; y"))
			entry["zone_slots"] = numberVal(3)
		}
		entries = append(entries, cty.ObjectVal(entry))
	}
	options := attributeMap{"cloud": drawOneOf(t, stringVal("aws"), stringVal("gcp"), stringVal("azure"), untypedNull), "key": stringVal(drawOneOf(t, "{name}", "k{name}"))}
	return functionCall{"enabled_subnets", []cty.Value{stringVal("10.0.0.0/16"), cty.TupleVal(entries), cty.ObjectVal(options)}}
}

func drawFlattenTreeCall(t *rapid.T, hasStableKeys bool) functionCall {
	options := attributeMap{"separator": stringVal(drawOneOf(t, "|", "")), "key_prefix": stringVal("p/")}
	if !hasStableKeys {
		options["leaves_only"] = cty.True
	}
	var drawNestedMaps, drawNodes func(depth int) cty.Value
	drawNestedMaps = func(depth int) cty.Value {
		return drawMap(t, func() cty.Value {
			if depth == 0 || drawOneInSix(t) {
				return drawOneOf(t, stringVal("leaf"), drawPrimitive(t), cty.TupleVal([]cty.Value{stringVal("x")}))
			}
			return drawNestedMaps(depth - 1)
		})
	}
	drawNodes = func(depth int) cty.Value {
		return drawOneOf(t, drawMap, drawList)(t, func() cty.Value {
			node := attributeMap{"name": stringVal(drawOneOf(t, dataKeys...)), "id": drawPrimitive(t)}
			if depth > 0 {
				node["units"] = drawNullable(t, drawNodes(depth-1))
			}
			return cty.ObjectVal(node)
		})
	}
	if drawOneInThree(t) {
		return drawParentAttributeCall(t, options)
	}
	if drawOneInThree(t) {
		options = attributeMap{"key": stringVal(drawOneOf(t, "{name}", "{depth}:{upper(name)}"))}
	}
	if drawOneOf(t, true, false) {
		return functionCall{"flatten_tree", []cty.Value{drawNestedMaps(drawOneOf(t, 1, 0, 2)), drawAttributeSubset(t, options)}}
	}
	options["children_attribute"] = stringVal(drawOneOf(t, "units", "units?"))
	return functionCall{"flatten_tree", []cty.Value{drawNodes(drawOneOf(t, 1, 2)), cty.ObjectVal(options)}}
}

// drawParentAttributeCall draws a flatten_tree call whose parents are usually earlier nodes.
func drawParentAttributeCall(t *rapid.T, pathOptions attributeMap) functionCall {
	names, byName := dataKeys[:drawOneOf(t, 3, 4, 2, 5)], attributeMap{}
	var nodeList []cty.Value
	for i, name := range names {
		node := attributeMap{"name": stringVal(name), "note": drawPrimitive(t), "parent": drawOneOf(t, stringVal(""), cty.NullVal(cty.String))}
		if i > 0 && !drawOneInThree(t) {
			node["parent"] = stringVal(drawOneOf(t, names[:i+drawOneOf(t, 0, 0, 0, 0, 1)]...))
		} else if drawOneInSix(t) {
			delete(node, "parent")
		}
		byName[name], nodeList = cty.ObjectVal(node), append(nodeList, cty.ObjectVal(node))
	}
	input := drawOneOf(t, cty.ObjectVal(byName), cty.TupleVal(rapid.Permutation(nodeList).Draw(t, "order")))
	if haveSameType(nodeList) {
		input = drawOneOf(t, input, cty.MapVal(byName), cty.ListVal(nodeList), cty.SetVal(nodeList))
	}
	options := attributeMap{}
	if drawOneInThree(t) {
		options = pathOptions
		options["key"] = stringVal("{path}")
	}
	options["parent_attribute"] = stringVal(drawOneOf(t, "parent", "parent?"))
	return functionCall{"flatten_tree", []cty.Value{input, cty.ObjectVal(options)}}
}
