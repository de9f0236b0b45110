package helper_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"
)

// drawUnnestExpressionCall draws a call to unnest that uses as, calls, lookups, filters and keep.
func drawUnnestExpressionCall(t *rapid.T, hasStableKeys bool) functionCall {
	drawWord := func() cty.Value { return stringVal(drawOneOf(t, "red", "green", "blue", "a")) }
	drawMachine := func() cty.Value {
		optionalAttributes := attributeMap{
			"enabled": drawOneOf(t, cty.True, stringVal("no"), numberVal(1)), "region": drawWord(), "replicas": drawOneOf(t, numberVal(2), stringVal("1"), numberVal(0)),
			"admins": drawList(t, drawWord), "roles": stringVal("red,blue"), "limits": cty.ObjectVal(attributeMap{"upper": drawWord()}),
		}
		attributes := attributeMap{"owner": drawWord(), "volumes": drawList(t, drawWord)}
		for _, name := range slices.Sorted(maps.Keys(optionalAttributes)) {
			if !drawOneInSix(t) {
				attributes[name] = drawNullable(t, optionalAttributes[name])
			}
		}
		return cty.ObjectVal(attributes)
	}
	input := cty.ObjectVal(attributeMap{
		"machines": drawMap(t, drawMachine),
		"colors":   drawMap(t, func() cty.Value { return cty.ObjectVal(attributeMap{"shade": drawWord()}) }),
	})
	patterns := []cty.Value{stringVal("machines.{n, m}"), stringVal(drawOneOf(t,
		"{m}.volumes.{e}", "{n}.admins?.{e}", "range(m.replicas?).{e}", "concat(m.admins?, m.volumes).{e}",
		"flatten([m.owner, m.admins?]).{e}", "compact(split(',', m.roles?)).{e}", "upper(n) as e",
	))}
	keptNames := []cty.Value{stringVal("e")}
	for i := range drawOneOf(t, 1, 0, 2) {
		patterns = append(patterns, stringVal(fmt.Sprintf("%s as x%d", drawOneOf(t,
			"{m}.region?", "{m}.limits?.upper", "colors[n]?.shade", "colors[lower(m.owner)]?", "coalesce(m.region?, m.owner, 'none')", "length(m.volumes)",
			"format('%s-%s', m.owner, substr(m.region?, 0, 1))", "contains(m.volumes, 'red')", "join('+', m.admins?)", "startswith(m.owner, 'gr')", "concat(m.volumes, m.admins?)",
		), i)))
		keptNames = append(keptNames, stringVal(fmt.Sprint("x", i)))
	}
	options := attributeMap{
		"keep": cty.TupleVal(keptNames), "on_duplicate": stringVal(drawOneOf(t, "equal", "first", "error")),
		"except": drawAttributeSubset(t, attributeMap{"m.enabled?": cty.False, drawOneOf(t, "m.limits?", "m.limits.upper?"): untypedNull, "lower(m.owner) == e": cty.True}),
	}
	options["where"] = drawOneOf(t, untypedNull, cty.ObjectVal(attributeMap{"trimspace(m.region?)": cty.TupleVal([]cty.Value{stringVal("red"), stringVal("green"), stringVal("a"), untypedNull})}))
	keyTemplate := drawOneOf(t, "{n}/{e}", "{upper(n)}/{sha1(e)}", "{n}/{m.region?}/{e}")
	if !hasStableKeys && drawOneInSix(t) {
		keyTemplate = "{replace(m.owner, '/e+/', 'E')}"
	}
	return functionCall{"unnest", []cty.Value{input, cty.TupleVal(patterns), stringVal(keyTemplate), drawAttributeSubset(t, options)}}
}

// drawDuplicatesInSetsCall draws rows that share keys, in sets whose order becomes unknown if an element does.
func drawDuplicatesInSetsCall(t *rapid.T) functionCall {
	newOuterCollection, newInnerCollection := drawOneOf(t, cty.SetVal, cty.ListVal), drawOneOf(t, cty.SetVal, cty.ListVal)
	drawThree := func(drawElement func() cty.Value) []cty.Value {
		return []cty.Value{drawElement(), drawElement(), drawElement()}
	}
	drawWord := func() cty.Value { return stringVal(drawOneOf(t, dataKeys...)) }
	input := newOuterCollection(drawThree(func() cty.Value {
		return cty.ObjectVal(attributeMap{"id": drawWord(), "key": stringVal(drawOneOf(t, "x", "y")), "words": newInnerCollection(drawThree(drawWord))})
	}))
	options := cty.ObjectVal(attributeMap{"on_duplicate": stringVal(drawOneOf(t, "first", "last", "equal"))})
	return functionCall{"unnest", []cty.Value{input, stringVal("{e}.words.{word}"), stringVal("{e.key}"), options}}
}
