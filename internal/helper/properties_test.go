package helper_test

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/helper"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// checkPropertyForEachHelper checks property for each of helpers, which must all
// have a generator. property reports whether its case was non-trivial, and
// coverageLabel describes those cases.
func checkPropertyForEachHelper(t *testing.T, helpers []*helper.Helper, coverageLabel string, property func(*rapid.T, *helper.Helper, callGenerator) bool) {
	for _, h := range helpers {
		if !h.ReturnsRows() {
			continue // internal/decode tests the properties of the other functions.
		}
		t.Run(h.Name, func(t *testing.T) {
			t.Parallel()
			drawCall := callGenerators[h.Name]
			if drawCall == nil {
				t.Fatal("add a generator for this helper")
			}
			var coverage seeded.CoverageCounter
			rapid.Check(t, func(t *rapid.T) { coverage.RecordCase(property(t, h, drawCall)) })
			coverage.RequireCoverage(t, coverageLabel)
		})
	}
}

// isAssumedNotNull reports whether an unknown value at path is documented to be
// assumed non-null.
func (c functionCall) isAssumedNotNull(path indexPath, v, parent cty.Value) bool {
	isElement := len(path) > 1 && !isMapOrObject(parent)
	isListOfOne := v.Type() == cty.Number || v.Type() == cty.Bool
	isTag := c.function == "flatten_tags" && (len(path) == 3 || c.getKeyAtPath(path) == "value")
	isID := c.function == "nic_asg_pairs" && len(path) == 6
	return isElement || isListOfOne || isTag || isID
}

func drawUnknownFor(t *rapid.T, v cty.Value) cty.Value {
	typed := cty.UnknownVal(v.Type())
	switch unknownKind := drawOneOf(t, "typed", "untyped", "refined"); {
	case unknownKind == "untyped" || v.Type() == cty.DynamicPseudoType:
		return cty.DynamicVal
	case unknownKind == "typed" || v.IsNull() || !v.IsKnown():
		return typed
	case v.Type() == cty.String:
		return typed.Refine().NotNull().StringPrefix(v.AsString()).NewValue()
	default:
		return typed.RefineNotNull()
	}
}

var duplicateKeyError = regexp.MustCompile(`^\w+: Two (rows|nodes) have the key`)

func TestProperty_ApplyConformsToPlan(t *testing.T) {
	checkPropertyForEachHelper(t, helper.All(), "plans with known keys", func(t *rapid.T, _ *helper.Helper, drawCall callGenerator) bool {
		applyCall := drawCall(t, false)
		applied, planCall := applyCall.invoke(), applyCall
		// An unknown option or collection usually makes the keys unknown, which leaves
		// nothing to compare. So most cases replace only leaves of the input.
		replacesAnyValue := drawOneInThree(t)
		for range drawOneOf(t, 1, 2, 3) {
			paths := planCall.findPaths(func(path indexPath, v, parent cty.Value) bool {
				isLeaf := v.Type().IsPrimitiveType() && len(path) > 2 && path[0] < len(planCall.args)-1 && planCall.getKeyAtPath(path) != "name"
				isNull := v.IsNull() || planCall.function == "flatten_tags" && v.IsKnown() && v.Type().IsObjectType() && v.Type().HasAttribute("value") && v.GetAttr("value").IsNull()
				return (replacesAnyValue || isLeaf) && (!isNull || !planCall.isAssumedNotNull(path, v, parent))
			})
			if len(paths) > 0 {
				planCall, _ = planCall.replaceAtPath(drawOneOf(t, paths...), func(v cty.Value) (cty.Value, bool) { return drawUnknownFor(t, v), true })
			}
		}
		planned := planCall.invoke()
		switch {
		case applied.Err != nil:
			return false
		case planned.Err != nil:
			if !duplicateKeyError.MatchString(planned.Err.Error()) {
				t.Fatalf("%#v\nfails at plan only: %v", planCall, planned.Err)
			}
			return false
		}
		if planned.Result.IsKnown() == (planned.UnknownDependency != "") {
			t.Fatalf("%#v\ngave %#v, and a warning about %q", planCall, planned.Result, planned.UnknownDependency)
		}
		if err := inprocess.CheckConformance(planned.Result, applied.Result); err != nil {
			t.Fatalf("plan  %#v\napply %#v\n%v", planCall, applyCall, err)
		}
		return planned.Result.IsKnown() && planned.Result.LengthInt() > 0
	})
}

func collectKeys(result cty.Value) map[string]bool {
	keys := map[string]bool{}
	for key := range result.AsValueMap() {
		keys[key] = true
	}
	return keys
}

// The keys of one element alone and the keys of the other elements must together
// equal the keys of the full input.
func TestProperty_RemovalPreservesOtherKeys(t *testing.T) {
	checkPropertyForEachHelper(t, helper.All(), "removals of a row", func(t *rapid.T, h *helper.Helper, drawCall callGenerator) bool {
		fullCall := drawCall(t, true)
		collectionPaths := fullCall.findPaths(func(path indexPath, v, _ cty.Value) bool {
			keys, _ := inprocess.ListEntries(v)
			isData := path[0] < len(h.Params) && h.Params[path[0]].Name != "pattern"
			return isData && len(keys) > 1 && (!isMapOrObject(v) || slices.Contains(dataKeys, keys[0].AsString()))
		})
		if len(collectionPaths) == 0 {
			return false
		}
		path, elementIndex := drawOneOf(t, collectionPaths...), rapid.IntRange(0, 11).Draw(t, "element")
		callWithoutElement, ok := fullCall.replaceAtPath(path, func(v cty.Value) (cty.Value, bool) {
			keys, values := inprocess.ListEntries(v)
			elementIndex %= len(keys)
			return rebuildCollection(v, slices.Delete(keys, elementIndex, elementIndex+1), slices.Delete(values, elementIndex, elementIndex+1))
		})
		callWithOnlyElement, isSingletonOK := fullCall.replaceAtPath(path, func(v cty.Value) (cty.Value, bool) {
			keys, values := inprocess.ListEntries(v)
			return rebuildCollection(v, keys[elementIndex:elementIndex+1], values[elementIndex:elementIndex+1])
		})
		fullResponse, responseWithoutElement, responseWithOnlyElement := fullCall.invoke(), callWithoutElement.invoke(), callWithOnlyElement.invoke()
		if !ok || !isSingletonOK || fullResponse.Err != nil || responseWithoutElement.Err != nil || responseWithOnlyElement.Err != nil {
			return false
		}
		union := collectKeys(responseWithoutElement.Result)
		maps.Copy(union, collectKeys(responseWithOnlyElement.Result))
		if !maps.Equal(union, collectKeys(fullResponse.Result)) {
			t.Fatalf("%#v\nhas the keys %v, but without an element %v, and with only that %v", fullCall, collectKeys(fullResponse.Result), collectKeys(responseWithoutElement.Result), collectKeys(responseWithOnlyElement.Result))
		}
		return responseWithoutElement.Result.LengthInt() < fullResponse.Result.LengthInt()
	})
}

func TestProperty_DeterministicResponse(t *testing.T) {
	checkPropertyForEachHelper(t, helper.All(), "errors", func(t *rapid.T, _ *helper.Helper, drawCall callGenerator) bool {
		c := drawCall(t, false)
		// With several invalid values, the same one must always be reported first.
		for range drawOneOf(t, 0, 3) {
			path := drawOneOf(t, c.findPaths(func(path indexPath, _, _ cty.Value) bool { return len(path) > 1 || path[0] == len(c.args)-1 })...)
			c, _ = c.replaceAtPath(path, func(cty.Value) (cty.Value, bool) {
				return drawOneOf(t, stringVal("?"), cty.TupleVal([]cty.Value{cty.EmptyObjectVal})), true
			})
		}
		request := inprocess.NewCallRequest(c.function, c.args...)
		first, _ := provider.NewServer("test").CallFunction(t.Context(), request)
		for range 3 {
			if repeated, _ := provider.NewServer("test").CallFunction(t.Context(), request); !reflect.DeepEqual(first, repeated) {
				t.Fatalf("%#v\ngave %+v, then %+v", c, first, repeated)
			}
		}
		if first.Error != nil && first.Error.FunctionArgument == nil {
			t.Fatalf("%#v\ngave an error that points at no argument: %s", c, first.Error.Text)
		}
		return first.Error != nil
	})
}

func TestProperty_DataSourceEqualsFunction(t *testing.T) {
	withDataSource := slices.DeleteFunc(helper.All(), func(h *helper.Helper) bool { return !h.HasDataSource() })
	checkPropertyForEachHelper(t, withDataSource, "calls with rows", func(t *rapid.T, h *helper.Helper, drawCall callGenerator) bool {
		c := drawCall(t, false)
		attributes := attributeMap{}
		maps.Copy(attributes, c.args[len(h.Params)].AsValueMap())
		for i, param := range h.Params {
			attributes[param.Name] = c.args[i]
		}
		function, dataSource := c.invoke(), inprocess.ReadDataSource("helpers_"+h.Name, attributes)
		if function.Err != nil || dataSource.Err != nil {
			// Apart from their location, the two errors differ only in the path of an option.
			if strings.Contains(fmt.Sprint(dataSource.Err), "tag_value, which is sensitive") {
				return false
			}
			_, expected, _ := strings.Cut(strings.ReplaceAll(fmt.Sprint(function.Err), "options.", ""), ": ")
			if !strings.HasSuffix(strings.TrimSuffix(fmt.Sprint(dataSource.Err), "."), ": "+expected) {
				t.Fatalf("%#v\nfunction: %v\ndata source: %v", c, function.Err, dataSource.Err)
			}
			return false
		}
		attributes["result"] = function.Result
		for name, expected := range attributes {
			// The schema gives a null its type.
			if actual := dataSource.Result.GetAttr(name); actual.IsNull() != expected.IsNull() || !expected.IsNull() && !actual.RawEquals(expected) {
				t.Fatalf("%#v\n%s is %#v, expected %#v", c, name, actual, expected)
			}
		}
		return function.Result.LengthInt() > 0
	})
}
