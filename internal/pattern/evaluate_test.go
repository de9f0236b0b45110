package pattern

import (
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

type attributeMap = map[string]cty.Value

// evaluateTestPattern calls visit with each match of patterns and where in root,
// and returns the unknown value that the keys depend on, or nil.
func evaluateTestPattern(t *testing.T, root cty.Value, patterns []string, where attributeMap, visit func(*Match)) (*input.Value, error) {
	t.Helper()
	pattern, err := parseTestPattern(t, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	if err := pattern.AddWhereFilters(input.NewArgument("where", wire.FromCty(cty.ObjectVal(where)))); err != nil {
		t.Fatal(err)
	}
	err = pattern.ForEachMatch(input.NewArgument("input", wire.FromCty(root)), func(match *Match) error {
		visit(match)
		return nil
	})
	return pattern.evalContext.UnknownDependency(), err
}

// During plan, the table may be an untyped unknown that gives each alias its own
// type. A loop over an unknown gives no match during plan, so it has no such restriction.
func TestHasStaticType_AfterLookup(t *testing.T) {
	entry := cty.ObjectVal(attributeMap{"ports": cty.ListVal([]cty.Value{cty.NumberIntVal(80)})})
	root := cty.ObjectVal(attributeMap{"table": cty.MapVal(attributeMap{"web": entry})})
	for patternText, expected := range map[string]bool{
		"table.web as x":              true,
		"table['web'] as x":           false,
		"table['web'].ports as x":     false,
		"table['web'].ports.{_} as x": true,
	} {
		t.Run(patternText, func(t *testing.T) {
			var actual []bool
			_, err := evaluateTestPattern(t, root, []string{patternText}, nil, func(match *Match) { actual = append(actual, match.HasStaticType(0)) })
			if err != nil || len(actual) != 1 || actual[0] != expected {
				t.Errorf("actual %v, %v; expected [%t]", actual, err, expected)
			}
		})
	}
}

// The list in "a" is valid if the unknown filter rejects it at apply, so it must
// not conflict with the map in "b".
func TestMixedKeyKinds_IgnoresSpeculativeMatches(t *testing.T) {
	root := cty.ObjectVal(attributeMap{
		"a": cty.ObjectVal(attributeMap{"enabled": cty.UnknownVal(cty.Bool), "items": cty.ListVal([]cty.Value{cty.StringVal("x")})}),
		"b": cty.ObjectVal(attributeMap{"enabled": cty.True, "items": cty.MapVal(attributeMap{"key": cty.StringVal("y")})}),
	})
	unknownDependency, err := evaluateTestPattern(t, root, []string{"{_, group}.items.{key, item}"}, attributeMap{"group.enabled": cty.True}, func(*Match) {})
	if err != nil || unknownDependency == nil || unknownDependency.String() != `input["a"].enabled` {
		t.Errorf("actual unknown dependency %v and error %v; expected the unknown filter and no error", unknownDependency, err)
	}
}

// The filter on "engine" fails, but the filter on "port" may reject every entry
// of the unknown list at apply.
func TestFilterError_DeferredByUnknownCollection(t *testing.T) {
	root := cty.ObjectVal(attributeMap{"a": cty.ObjectVal(attributeMap{"ports": cty.UnknownVal(cty.List(cty.Number))})})
	where := attributeMap{"service.engine": cty.StringVal("postgres"), "port": cty.NumberIntVal(5432)}
	unknownDependency, err := evaluateTestPattern(t, root, []string{"{_, service}.ports.{port}"}, where, func(*Match) {})
	if err != nil || unknownDependency == nil || unknownDependency.String() != `input["a"].ports` {
		t.Errorf("actual unknown dependency %v and error %v; expected the unknown list and no error", unknownDependency, err)
	}
}
