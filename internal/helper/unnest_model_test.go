package helper_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// An unnestModel is a call to unnest, in a form that plain nested loops can evaluate.
type unnestModel struct {
	input cty.Value
	// loops[n] binds kn, or kn and vn.
	loops []modelLoop
	// join is nil if the call has no lookup by attribute.
	join *modelJoin
	// keyPlaceholders are the expressions in the key template.
	keyPlaceholders []string
	except          attributeMap
	onDuplicate     string
}

// A modelLoop is one pair of braces and the steps that lead to it.
type modelLoop struct {
	// parentIndex is the earlier loop whose entry has the collection, or noParentLoop for the input.
	parentIndex int
	// attribute is the name of the collection or, with hasKeyLookup, of a map of collections.
	attribute string
	// hasKeyLookup selects the collection by the first variable of the previous loop.
	hasKeyLookup  bool
	bindsTwoNames bool
	iteratesMap   bool
}

// A modelJoin is the pattern "catalog[code = reference].size as joined", or
// "catalog[_ = reference] as joined", after the loops.
type modelJoin struct {
	reference                    string
	selectsByElement, isOptional bool
}

const noParentLoop = -1

func formatKeyVariable(loopIndex int) string   { return fmt.Sprint("k", loopIndex) }
func formatValueVariable(loopIndex int) string { return fmt.Sprint("v", loopIndex) }

func (m *unnestModel) isLeafLoop(loopIndex int) bool {
	return !slices.ContainsFunc(m.loops, func(loop modelLoop) bool { return loop.parentIndex == loopIndex })
}

// drawUnnestModel draws a call. With hasStableKeys, the key uses no list index.
func drawUnnestModel(t *rapid.T, hasStableKeys bool) *unnestModel {
	model := &unnestModel{except: attributeMap{}, onDuplicate: drawOneOf(t, "first", "last", "error")}
	for loopIndex := range drawOneOf(t, 2, 1, 3) {
		model.loops = append(model.loops, modelLoop{
			parentIndex:   rapid.IntRange(noParentLoop, loopIndex-1).Draw(t, "parentIndex"),
			attribute:     fmt.Sprint("items", loopIndex),
			hasKeyLookup:  loopIndex > 0 && model.loops[loopIndex-1].iteratesMap && drawOneInSix(t),
			bindsTwoNames: drawOneOf(t, true, false),
			iteratesMap:   drawOneOf(t, true, false),
		})
	}
	for loopIndex := range model.loops {
		model.drawLoopExpressions(t, loopIndex, hasStableKeys)
	}
	drawLeaf := func() cty.Value { return drawPrimitive(t) }
	if hasSingleLeafType := drawOneOf(t, true, false); hasSingleLeafType {
		drawLeaf = func() cty.Value { return stringVal(drawOneOf(t, dataKeys...)) }
	}
	model.input = model.drawEntry(t, noParentLoop, drawLeaf)
	if drawOneOf(t, true, false) {
		model.drawJoin(t, hasStableKeys, drawLeaf)
	}
	return model
}

// drawJoin adds a catalog to the input, and a lookup in it by a key placeholder or by a sum.
func (m *unnestModel) drawJoin(t *rapid.T, hasStableKeys bool, drawLeaf func() cty.Value) {
	m.join = &modelJoin{
		reference:        drawOneOf(t, append(slices.Clone(m.keyPlaceholders), "offset + 1")...),
		selectsByElement: drawOneInThree(t), isOptional: !drawOneInThree(t),
	}
	codes := rapid.Permutation(append(slices.Clone(dataKeys), "0", "2")).Draw(t, "codes")
	elements := make([]cty.Value, drawOneOf(t, len(codes), 4, 0))
	for i := range elements {
		elements[i] = stringVal(codes[i])
		if i == 0 && drawOneInThree(t) {
			elements[i] = drawNullable(t, drawLeaf()) // This may be a duplicate, or a number.
		}
		if !m.join.selectsByElement {
			elements[i] = cty.ObjectVal(attributeMap{"code": elements[i], "size": numberVal(i)})
		}
	}
	attributes := m.input.AsValueMap()
	attributes["catalog"], attributes["offset"] = cty.TupleVal(elements), drawOneOf(t, numberVal(0), stringVal("1"), numberVal(-1), stringVal("0.5"))
	if haveSameType(elements) && drawOneOf(t, true, false) {
		attributes["catalog"] = cty.ListVal(elements)
	}
	m.input = cty.ObjectVal(attributes)
	if !hasStableKeys && !m.join.selectsByElement && drawOneInThree(t) {
		m.keyPlaceholders = append(m.keyPlaceholders, "joined + offset + 1")
	}
}

func (join *modelJoin) formatPattern() string {
	suffix := ""
	if join.isOptional {
		suffix = "?"
	}
	if join.selectsByElement {
		return "catalog[_ = " + join.reference + "]" + suffix + " as joined"
	}
	return "catalog[code = " + join.reference + "]" + suffix + ".size as joined"
}

// drawLoopExpressions draws the key placeholder and the filter that use one loop's variables.
func (m *unnestModel) drawLoopExpressions(t *rapid.T, loopIndex int, hasStableKeys bool) {
	loop, keyVariable := m.loops[loopIndex], formatKeyVariable(loopIndex)
	primitiveExpression := keyVariable
	if loop.bindsTwoNames {
		primitiveExpression = formatValueVariable(loopIndex)
	}
	if !m.isLeafLoop(loopIndex) {
		primitiveExpression += ".id"
	}
	switch {
	case loop.iteratesMap:
		m.keyPlaceholders = append(m.keyPlaceholders, keyVariable)
	case loop.bindsTwoNames && m.isLeafLoop(loopIndex) && !hasStableKeys && drawOneOf(t, true, false):
		m.keyPlaceholders = append(m.keyPlaceholders, keyVariable+drawOneOf(t, "", " + 1"))
	case !drawOneInSix(t):
		m.keyPlaceholders = append(m.keyPlaceholders, primitiveExpression)
	}
	if drawOneInSix(t) && (loop.bindsTwoNames || !loop.iteratesMap) {
		m.except[primitiveExpression] = stringVal(drawOneOf(t, "a", "b"))
	}
}

// drawEntry draws an entry of the loop at loopIndex, or the input for noParentLoop.
func (m *unnestModel) drawEntry(t *rapid.T, loopIndex int, drawLeaf func() cty.Value) cty.Value {
	if m.isLeafLoop(loopIndex) {
		return drawLeaf()
	}
	attributes := attributeMap{"id": drawLeaf(), "note": drawLeaf()}
	for childIndex, child := range m.loops {
		if child.parentIndex != loopIndex || loopIndex != noParentLoop && drawOneInSix(t) {
			continue
		}
		drawChildEntry := func() cty.Value { return m.drawEntry(t, childIndex, drawLeaf) }
		drawCollection := func() cty.Value {
			switch {
			case child.iteratesMap:
				return drawMap(t, drawChildEntry)
			case m.isLeafLoop(childIndex) && drawOneInSix(t):
				return drawLeaf()
			}
			return drawList(t, drawChildEntry)
		}
		if child.hasKeyLookup {
			attributes[child.attribute] = drawMap(t, drawCollection)
		} else {
			attributes[child.attribute] = drawCollection()
		}
	}
	return cty.ObjectVal(attributes)
}

// formatPattern returns the steps from the input to the loop at loopIndex.
func (m *unnestModel) formatPattern(loopIndex int) string {
	loop, pattern := m.loops[loopIndex], ""
	if loop.parentIndex != noParentLoop {
		pattern = m.formatPattern(loop.parentIndex) + "."
	}
	pattern += loop.attribute + "?"
	if loop.hasKeyLookup {
		pattern += "[" + formatKeyVariable(loopIndex-1) + "]?"
	}
	if loop.bindsTwoNames {
		return pattern + ".{" + formatKeyVariable(loopIndex) + ", " + formatValueVariable(loopIndex) + "}"
	}
	return pattern + ".{" + formatKeyVariable(loopIndex) + "}"
}

func (m *unnestModel) buildCall() functionCall {
	var patterns []cty.Value
	for loopIndex := range m.loops {
		patterns = append(patterns, stringVal(m.formatPattern(loopIndex)))
	}
	if m.join != nil {
		patterns = append(patterns, stringVal("offset as offset"), stringVal(m.join.formatPattern()))
	}
	keyTemplate := "k"
	for _, placeholder := range m.keyPlaceholders {
		keyTemplate += "|{" + placeholder + "}"
	}
	options := attributeMap{"on_duplicate": stringVal(m.onDuplicate), "except": cty.ObjectVal(m.except)}
	return functionCall{"unnest", []cty.Value{m.input, cty.TupleVal(patterns), stringVal(keyTemplate), cty.ObjectVal(options)}}
}

// getEntryOrNull returns an entry of a map or an object, or null if it has none.
func getEntryOrNull(collection cty.Value, name string) cty.Value {
	if !collection.IsNull() {
		if entry, ok := collection.AsValueMap()[name]; ok {
			return entry
		}
	}
	return untypedNull
}

// evaluateTraversal evaluates "variable" or "variable.attribute".
func evaluateTraversal(bindings attributeMap, traversal string) cty.Value {
	variable, attribute, hasAttribute := strings.Cut(traversal, ".")
	if hasAttribute {
		return getEntryOrNull(bindings[variable], attribute)
	}
	return bindings[variable]
}

// evaluateSum evaluates traversals and the literal 1, separated by " + ".
func (e *modelEvaluator) evaluateSum(bindings attributeMap, sum string) cty.Value {
	operands := strings.Split(sum, " + ")
	if len(operands) == 1 {
		return evaluateTraversal(bindings, sum)
	}
	result := cty.Zero
	for _, operand := range operands {
		addend := numberVal(1)
		if operand != "1" {
			addend = evaluateTraversal(bindings, operand)
		}
		if addend.IsNull() {
			return untypedNull
		}
		number, err := convert.Convert(addend, cty.Number)
		if err != nil {
			e.expectsError = true
			return untypedNull
		}
		result = result.Add(number)
	}
	return result
}

// evaluateJoin scans the whole catalog for the value of the join's pattern.
func (e *modelEvaluator) evaluateJoin(bindings attributeMap) cty.Value {
	reference, catalog := e.evaluateSum(bindings, e.join.reference), e.input.GetAttr("catalog")
	var matches []cty.Value
	for _, element := range catalog.Elements() {
		code, result := element, element
		if !e.join.selectsByElement {
			code, result = element.GetAttr("code"), element.GetAttr("size")
		}
		if !code.IsNull() && !reference.IsNull() && convertToString(code) == convertToString(reference) {
			matches = append(matches, result)
		}
	}
	if len(matches) == 0 && !e.join.isOptional || len(matches) > 1 && !e.join.selectsByElement {
		e.expectsError = true
	}
	switch {
	case len(matches) > 0:
		return matches[0]
	case !catalog.Type().IsListType():
		return untypedNull
	case e.join.selectsByElement:
		return cty.NullVal(catalog.Type().ElementType())
	default:
		return cty.NullVal(cty.Number)
	}
}

func convertToString(value cty.Value) string {
	converted, err := convert.Convert(value, cty.String)
	if err != nil {
		panic(err)
	}
	return converted.AsString()
}

// A modelEvaluator is the reference implementation of an unnestModel.
type modelEvaluator struct {
	*unnestModel
	bindingsByKey map[string]attributeMap
	// sourcePathByKey identifies the entries of each row. A primitive in a list is identified by its value.
	sourcePathByKey map[string]string
	// bindsIndexByLoop records whether a loop's first variable was last an index or a key.
	bindsIndexByLoop map[int]bool
	expectsError     bool
}

// evaluateWithLoops returns the rows that nested for expressions would give.
func (m *unnestModel) evaluateWithLoops() *modelEvaluator {
	evaluator := &modelEvaluator{unnestModel: m, bindingsByKey: map[string]attributeMap{}, sourcePathByKey: map[string]string{}, bindsIndexByLoop: map[int]bool{}}
	evaluator.evaluateLoops(nil, attributeMap{}, "")
	return evaluator
}

// evaluateLoops evaluates the remaining loops. entries has the current entry of each outer loop.
func (e *modelEvaluator) evaluateLoops(entries []cty.Value, bindings attributeMap, sourcePath string) {
	loopIndex := len(entries)
	if loopIndex == len(e.loops) {
		e.addRow(bindings, sourcePath)
		return
	}
	loop, parent := e.loops[loopIndex], e.input
	if loop.parentIndex != noParentLoop {
		parent = entries[loop.parentIndex]
	}
	collection := getEntryOrNull(parent, loop.attribute)
	if loop.hasKeyLookup {
		collection = getEntryOrNull(collection, convertToString(bindings[formatKeyVariable(loopIndex-1)]))
	}
	switch {
	case collection.IsNull() || collection.RawEquals(stringVal("")):
		return
	case collection.Type().IsPrimitiveType():
		collection = cty.TupleVal([]cty.Value{collection})
	}
	isMap := collection.Type().IsMapType() || collection.Type().IsObjectType()
	bindsIndex := !isMap && !collection.Type().IsSetType()
	for key, value := range collection.Elements() {
		if !isMap && value.IsNull() {
			continue
		}
		if boundIndexBefore, found := e.bindsIndexByLoop[loopIndex]; loop.bindsTwoNames && found && boundIndexBefore != bindsIndex {
			e.expectsError = true
		}
		e.bindsIndexByLoop[loopIndex] = bindsIndex
		innerBindings := maps.Clone(bindings)
		switch {
		case loop.bindsTwoNames:
			innerBindings[formatKeyVariable(loopIndex)], innerBindings[formatValueVariable(loopIndex)] = key, value
		case isMap:
			innerBindings[formatKeyVariable(loopIndex)] = key
		default:
			innerBindings[formatKeyVariable(loopIndex)] = value
		}
		pathStep := key.GoString()
		if !isMap && value.Type().IsPrimitiveType() {
			pathStep = convertToString(value)
		}
		if !e.isRejected(innerBindings) {
			e.evaluateLoops(append(slices.Clone(entries), value), innerBindings, sourcePath+"\n"+pathStep)
		}
	}
}

func (e *modelEvaluator) addRow(bindings attributeMap, sourcePath string) {
	if e.join != nil {
		bindings["offset"] = e.input.GetAttr("offset")
		bindings["joined"] = e.evaluateJoin(bindings)
	}
	key := "k"
	for _, placeholder := range e.keyPlaceholders {
		value := e.evaluateSum(bindings, placeholder)
		if value.IsNull() {
			e.expectsError = true
			return
		}
		key += "|" + convertToString(value)
	}
	existingPath, isDuplicate := e.sourcePathByKey[key]
	if isDuplicate && e.onDuplicate == "error" && existingPath != sourcePath {
		e.expectsError = true
	}
	if !isDuplicate || e.onDuplicate == "last" {
		e.bindingsByKey[key], e.sourcePathByKey[key] = bindings, sourcePath
	}
}

func (m *unnestModel) isRejected(bindings attributeMap) bool {
	for traversal, rejectedValue := range m.except {
		variable, _, _ := strings.Cut(traversal, ".")
		if _, isBound := bindings[variable]; isBound && evaluateTraversal(bindings, traversal).RawEquals(rejectedValue) {
			return true
		}
	}
	return false
}

// omitIteratedAttributes returns a bound value without the collections that the loops iterate over.
func omitIteratedAttributes(value cty.Value) cty.Value {
	if value.IsNull() || !value.Type().IsObjectType() {
		return value
	}
	attributes := value.AsValueMap()
	maps.DeleteFunc(attributes, func(name string, _ cty.Value) bool { return strings.HasPrefix(name, "items") })
	return cty.ObjectVal(attributes)
}

// drawPlanCall returns call with up to three non-null values of its input replaced by unknown values.
func drawPlanCall(t *rapid.T, call functionCall) functionCall {
	for range drawOneOf(t, 1, 2, 3) {
		prefersCatalog := drawOneOf(t, true, false)
		paths := call.findPaths(func(path indexPath, value, _ cty.Value) bool {
			if path[0] != 0 || len(path) < 2 || value.IsNull() {
				return false
			}
			attribute := call.getKeyAtPath(path[:2])
			return attribute == "catalog" || attribute == "offset" || !prefersCatalog && value.Type().IsPrimitiveType()
		})
		if len(paths) > 0 {
			call, _ = call.replaceAtPath(drawOneOf(t, paths...), func(value cty.Value) (cty.Value, bool) { return drawUnknownFor(t, value), true })
		}
	}
	return call
}

// The result must equal the model's rows, and must conform to the result that is
// planned while parts of the input are unknown.
func TestUnnest_AgreesWithNestedLoops(t *testing.T) {
	var multipleRowCoverage, joinCoverage seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		model := drawUnnestModel(t, false)
		call, expected := model.buildCall(), model.evaluateWithLoops()
		actual := call.invoke()
		multipleRowCoverage.RecordCase(!expected.expectsError && len(expected.bindingsByKey) > 1)
		joinCoverage.RecordCase(!expected.expectsError && len(expected.bindingsByKey) > 0 && model.join != nil)
		if expected.expectsError != (actual.Err != nil) {
			t.Fatalf("%#v\nactual error: %v\nexpected an error: %t", call, actual.Err, expected.expectsError)
		}
		if expected.expectsError {
			return
		}
		if actual.Result.LengthInt() != len(expected.bindingsByKey) {
			t.Fatalf("%#v\nactual %#v\nexpected %#v", call, actual.Result, expected.bindingsByKey)
		}
		for key, bindings := range expected.bindingsByKey {
			expectedRow := attributeMap{}
			for name, value := range bindings {
				expectedRow[name] = omitIteratedAttributes(value)
			}
			if actualRow := getEntryOrNull(actual.Result, key); !actualRow.RawEquals(cty.ObjectVal(expectedRow)) {
				t.Fatalf("%#v\nrow %q is %#v\nexpected %#v", call, key, actualRow, expectedRow)
			}
		}
		planCall := drawPlanCall(t, call)
		planned := planCall.invoke()
		if planned.Err == nil {
			planned.Err = inprocess.CheckConformance(planned.Result, actual.Result)
		}
		// Two unknown elements of a list may be one repeated primitive at apply.
		if planned.Err != nil && !duplicateKeyError.MatchString(planned.Err.Error()) {
			t.Fatalf("plan  %#v\napply %#v\n%v", planCall, call, planned.Err)
		}
	})
	multipleRowCoverage.RequireCoverage(t, "calls with several rows")
	joinCoverage.RequireCoverage(t, "lookups by attribute with rows")
}
