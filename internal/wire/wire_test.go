package wire

import (
	"math"
	"testing"

	"github.com/tinylib/msgp/msgp"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	ctymsgpack "github.com/zclconf/go-cty/cty/msgpack"
)

func roundTripCty(t *testing.T, v cty.Value) Value {
	t.Helper()
	data, err := ctymsgpack.Marshal(v, cty.DynamicPseudoType)
	if err != nil {
		t.Fatal(err)
	}
	return mustDecode(t, data, Dynamic)
}

func mustDecode(t testingT, data []byte, declared Type) Value {
	v, err := Decode(data, declared)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return v
}

// A testingT is a *testing.T or a *rapid.T.
type testingT interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// assertEqualToCty checks, recursively, that every accessor of actual agrees with expected.
func assertEqualToCty(t testingT, actual Value, expected cty.Value) {
	t.Helper()
	decoded, err := ctymsgpack.Unmarshal(actual.Encode(Dynamic), cty.DynamicPseudoType)
	if err != nil || !decoded.RawEquals(expected) {
		t.Fatalf("%#v was decoded as %#v, %v", expected, decoded, err)
	}
	if actual.IsKnown() != expected.IsKnown() || actual.IsNull() != expected.IsNull() {
		t.Fatalf("%#v: known is %t and null is %t", expected, actual.IsKnown(), actual.IsNull())
	}
	if !actual.ToCty().RawEquals(expected) || !FromCty(expected).ToCty().RawEquals(expected) {
		t.Fatalf("%#v was converted to %#v", expected, actual.ToCty())
	}
	count := 0
	for range cty.DeepValues(expected) {
		count++
	}
	if values, unknown := actual.CountValues(); values != count || unknown == expected.IsWhollyKnown() {
		t.Fatalf("%#v has %d values, and an unknown: %t", expected, values, unknown)
	}
	if actual.MayBeNull() == expected.Range().DefinitelyNotNull() {
		t.Fatalf("%#v may be null: %t", expected, actual.MayBeNull())
	}
	switch {
	case !expected.IsKnown() || expected.IsNull():
	case expected.Type().IsPrimitiveType():
		if text, _ := convert.Convert(expected, cty.String); !actual.Kind().IsPrimitive() || actual.Text() != text.AsString() {
			t.Errorf("%#v is written %q", expected, actual.Text())
		}
	default:
		entries := expected.ElementIterator()
		for key, entry := range actual.Entries() {
			entries.Next()
			expectedKey, expectedEntry := entries.Element()
			if actual.Kind().IsMapOrObject() && key != expectedKey.AsString() {
				t.Fatalf("actual the key %q, expected %#v", key, expectedKey)
			}
			assertEqualToCty(t, entry, expectedEntry)
		}
		if entries.Next() || actual.Len() != expected.LengthInt() {
			t.Errorf("%#v has %d entries", expected, actual.Len())
		}
	}
}

func TestValue_MatchesGoCty(t *testing.T) {
	numbers := []cty.Value{cty.PositiveInfinity, cty.NumberFloatVal(0.1), cty.NumberIntVal(math.MinInt64), cty.NumberUIntVal(math.MaxUint64)}
	for _, text := range []string{"0", "-1", "255", "4294967296", "9007199254740993", "0.5", "0.1", "1e30", "-1e-30"} {
		numbers = append(numbers, cty.MustParseNumberVal(text))
	}
	specialKeys := map[string]cty.Value{}
	for _, key := range []string{"", `"`, `\`, `\"]}`, "<&>", "\n\x00", "\u2028", "😀", "dynamic", "é"} {
		specialKeys[key] = cty.StringVal(key)
	}
	for name, v := range map[string]cty.Value{
		"numbers":                      cty.TupleVal(numbers),
		"a set's order":                cty.SetVal([]cty.Value{cty.NumberIntVal(10), cty.NumberIntVal(9), cty.NumberIntVal(-1)}),
		"keys with special characters": cty.MapVal(specialKeys),
		"attribute names with special characters": cty.TupleVal([]cty.Value{cty.ObjectVal(specialKeys), cty.True}),
		"empty":            cty.TupleVal([]cty.Value{cty.EmptyObjectVal, cty.EmptyTupleVal, cty.ListValEmpty(cty.DynamicPseudoType)}),
		"nulls":            cty.TupleVal([]cty.Value{cty.NullVal(cty.DynamicPseudoType), cty.NullVal(cty.Map(cty.Bool))}),
		"untyped unknown":  cty.DynamicVal,
		"refined unknowns": cty.ListVal([]cty.Value{cty.UnknownVal(cty.String), cty.UnknownVal(cty.String).Refine().NotNull().StringPrefixFull("arn:").NewValue()}),
	} {
		t.Run(name, func(t *testing.T) { assertEqualToCty(t, roundTripCty(t, v), v) })
	}

	t.Run("NewObject", func(t *testing.T) {
		var names []string
		var values []Value
		for name, v := range roundTripCty(t, cty.MapVal(specialKeys)).Entries() {
			names, values = append(names, name), append(values, v)
		}
		assertEqualToCty(t, NewObject(names, values), cty.ObjectVal(specialKeys))
	})
}

func TestText_LargeIntegerAsFloat(t *testing.T) {
	// Older Terraform versions send an integer of more than 64 bits as a float if that is exact.
	if actual := mustDecode(t, msgp.AppendFloat64(nil, 1<<64), Number).Text(); actual != "18446744073709551616" {
		t.Errorf("actual %s", actual)
	}
}

func TestIsDeeperThan(t *testing.T) {
	for name, wrap := range map[string]func(Type) Type{
		"set":    func(inner Type) Type { return `["set",` + inner + `]` },
		"object": func(inner Type) Type { return ObjectOf([]string{"a", "b"}, []Type{String, inner}) },
	} {
		t.Run(name, func(t *testing.T) {
			nested := Bool
			for levels := range 5 {
				if nested.IsDeeperThan(levels) || levels > 0 && !nested.IsDeeperThan(levels-1) {
					t.Errorf("%s does not count as %d levels", nested, levels)
				}
				nested = wrap(nested)
			}
		})
	}
}
