package decode_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

func requireResult(t testingT, function string, argument cty.Value, typeConstraint string) cty.Value {
	response := inprocess.CallFunction(function, argument, cty.StringVal(typeConstraint))
	if response.Err != nil {
		t.Fatalf("%s(%#v, %s) failed: %v", function, argument, typeConstraint, response.Err)
	}
	return response.Result
}

// convertLikeVariable converts value as Terraform does for a variable with that type.
func convertLikeVariable(t testingT, value cty.Value, typeConstraint string) (cty.Value, error) {
	expression, _ := hclsyntax.ParseExpression([]byte(typeConstraint), "", hcl.InitialPos)
	constraint, defaults, diagnostics := typeexpr.TypeConstraintWithDefaults(expression)
	if diagnostics.HasErrors() {
		t.Fatalf("%s is invalid: %v", typeConstraint, diagnostics)
	}
	if defaults != nil {
		value = defaults.Apply(value)
	}
	return convert.Convert(value, constraint)
}

func TestStrictConvert_EqualsTerraformConversion(t *testing.T) {
	var compared seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		generated, generator := drawType(t, 3, false), valueGenerator{allowUndeclared: true}
		value := generator.drawValue(t, generated.constraint)
		compared.RecordCase(!generator.hasUndeclared && !generated.constraint.IsPrimitiveType())
		if generator.hasUndeclared {
			if err := inprocess.CallFunction("strict_convert", value, cty.StringVal(generated.text)).Err; err == nil || !strings.Contains(err.Error(), `undeclared attribute "extra"`) {
				t.Fatalf("the error for %#v as %s is %v", value, generated.text, err)
			}
			return
		}
		expected, err := convertLikeVariable(t, value, generated.text)
		if actual := requireResult(t, "strict_convert", value, generated.text); err != nil || !actual.RawEquals(expected) {
			t.Fatalf("%#v as %s\nactual:   %#v\nexpected: %#v, %v", value, generated.text, actual, expected, err)
		}
	})
	compared.RequireCoverage(t, "containers compared with go-cty")
}

// conformsToPlan reports whether applied is a value that planned may become.
func conformsToPlan(planned, applied cty.Value) bool {
	switch {
	case applied.Type().TestConformance(planned.Type()) != nil:
		return false
	case !planned.IsKnown():
		includes := planned.Range().Includes(applied)
		return !includes.IsKnown() || includes.True()
	case planned.IsWhollyKnown():
		return planned.RawEquals(applied)
	case applied.IsNull():
		return false
	case planned.Type().IsSetType():
		for _, element := range applied.Elements() {
			if !slices.ContainsFunc(planned.AsValueSlice(), func(candidate cty.Value) bool { return conformsToPlan(candidate, element) }) {
				return false
			}
		}
		return true
	}
	return slices.EqualFunc(planned.AsValueSlice(), applied.AsValueSlice(), conformsToPlan)
}

func TestStrictConvert_ApplyConformsToPlan(t *testing.T) {
	var partlyKnown seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		generated := drawType(t, 3, true)
		value := new(valueGenerator).drawValue(t, generated.constraint)
		plannedValue := drawUnknownParts(t, value, true)
		planned, applied := requireResult(t, "strict_convert", plannedValue, generated.text), requireResult(t, "strict_convert", value, generated.text)
		if !conformsToPlan(planned, applied) {
			t.Fatalf("%#v as %s\nplanned: %#v\napplied: %#v", plannedValue, generated.text, planned, applied)
		}
		partlyKnown.RecordCase(planned.IsKnown() && !planned.IsWhollyKnown())
	})
	partlyKnown.RequireCoverage(t, "partly known at plan")
}

// encodeYAML writes value in block style. The library chooses how to quote each string.
func encodeYAML(t testingT, value cty.Value) string {
	var document yaml.Node
	if err := yaml.Load([]byte(encodeJSON(t, value)), &document); err != nil {
		t.Fatalf("cannot load %#v: %v", value, err)
	}
	var clearStyles func(*yaml.Node)
	clearStyles = func(n *yaml.Node) {
		if n.Value != "<<" { // The library would write a merge key.
			n.Style = 0
		}
		for _, child := range n.Content {
			clearStyles(child)
		}
	}
	clearStyles(&document)
	text, err := yaml.Dump(&document)
	if err != nil {
		t.Fatalf("cannot dump %#v: %v", value, err)
	}
	return string(text)
}

func TestDecode_RoundTrip(t *testing.T) {
	for function, encode := range map[string]func(testingT, cty.Value) string{"decode_yaml": encodeYAML, "decode_json": encodeJSON} {
		t.Run(function, rapid.MakeCheck(func(t *rapid.T) {
			generated := drawType(t, 3, true)
			expected := requireResult(t, "strict_convert", new(valueGenerator).drawValue(t, generated.constraint), generated.text)
			text := encode(t, expected)
			actual := requireResult(t, function, cty.StringVal(text), generated.text)
			// A text cannot record that a value of type any was a list or a map.
			if encodeJSON(t, actual) != encodeJSON(t, expected) || !generated.constraint.HasDynamicTypes() && !actual.RawEquals(expected) {
				t.Fatalf("%s as %s\nactual:   %#v\nexpected: %#v", text, generated.text, actual, expected)
			}
		}))
	}
}

func TestDecodeCSV_RoundTrip(t *testing.T) {
	const rowsType = "list(object({ id = number, name = optional(string), tags = optional(list(string), []), on = bool }))"
	cellStrings := slices.DeleteFunc(slices.Clone(awkwardStrings), func(text string) bool { return text != strings.TrimSpace(text) })
	rapid.Check(t, func(t *rapid.T) {
		records := [][]string{{"id", "name", "tags", "on"}}
		var rows []cty.Value
		for id := range rapid.IntRange(1, 4).Draw(t, "row count") {
			name, isOn := seeded.DrawOneOf(t, cellStrings...), rapid.Bool().Draw(t, "on")
			tags := rapid.SliceOfN(rapid.SampledFrom([]string{"a b", "007", `"`}), 0, 3).Draw(t, "tags")
			records = append(records, []string{fmt.Sprint(id), name, strings.Join(tags, seeded.DrawOneOf(t, ", ", ";", "\n")), fmt.Sprint(isOn)})
			row := map[string]cty.Value{"id": cty.NumberIntVal(int64(id)), "on": cty.BoolVal(isOn)}
			if name != "" {
				row["name"] = cty.StringVal(name)
			}
			var tagValues []cty.Value
			for _, tag := range tags {
				tagValues = append(tagValues, cty.StringVal(tag))
			}
			row["tags"] = cty.TupleVal(tagValues)
			rows = append(rows, cty.ObjectVal(row))
		}
		var text strings.Builder
		writer := csv.NewWriter(&text)
		writer.Comma, writer.UseCRLF = seeded.DrawOneOf(t, ',', ';', '\t'), rapid.Bool().Draw(t, "CRLF")
		if err := writer.WriteAll(records); err != nil {
			t.Fatal(err)
		}
		expected, err := convertLikeVariable(t, cty.TupleVal(rows), rowsType)
		if actual := requireResult(t, "decode_csv", cty.StringVal(text.String()), rowsType); err != nil || !actual.RawEquals(expected) {
			t.Fatalf("%q\nactual:   %#v\nexpected: %#v, %v", text.String(), actual, expected, err)
		}
	})
}
