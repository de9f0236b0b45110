package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/tinylib/msgp/msgp"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	ctymsgpack "github.com/zclconf/go-cty/cty/msgpack"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

func TestMain(m *testing.M) { seeded.RunTests(m) }

var nameGenerator = rapid.OneOf(rapid.SampledFrom([]string{"a", "b", "ab", "", "é", `"`, `\`, "<", "a b", "{", "]:", "名"}), rapid.StringN(0, 3, -1))

func drawType(t *rapid.T, depth int) cty.Type {
	kind := rapid.IntRange(0, min(2+5*depth, 7)).Draw(t, "kind")
	switch {
	case kind < 3:
		return []cty.Type{cty.String, cty.Number, cty.Bool}[kind]
	case kind < 6:
		return []func(cty.Type) cty.Type{cty.List, cty.Set, cty.Map}[kind-3](drawType(t, depth-1))
	}
	members := map[string]cty.Type{}
	var elements []cty.Type
	for range rapid.IntRange(0, 4).Draw(t, "members") {
		member := drawType(t, depth-1)
		members[Normalize(nameGenerator.Draw(t, "name"))], elements = member, append(elements, member)
	}
	if kind == 6 {
		return cty.Tuple(elements)
	}
	return cty.Object(members)
}

func drawValue(t *rapid.T, typ cty.Type) cty.Value {
	if specialIndex := rapid.IntRange(0, 19).Draw(t, "specialIndex") - 17; specialIndex >= 0 {
		return []cty.Value{cty.NullVal(typ), cty.UnknownVal(typ), cty.UnknownVal(typ).RefineNotNull()}[specialIndex]
	}
	var elements []cty.Value
	entries := map[string]cty.Value{}
	switch {
	case typ == cty.String:
		return cty.StringVal(nameGenerator.Draw(t, "string"))
	case typ == cty.Bool:
		return cty.BoolVal(rapid.Bool().Draw(t, "bool"))
	case typ == cty.Number:
		return cty.MustParseNumberVal(rapid.StringMatching(`(-?[1-9][0-9]{0,21}|0)(\.[0-9]{1,3})?`).Draw(t, "number"))
	case typ.IsTupleType():
		for _, element := range typ.TupleElementTypes() {
			elements = append(elements, drawValue(t, element))
		}
		return cty.TupleVal(elements)
	case typ.IsObjectType():
		for _, name := range slices.Sorted(maps.Keys(typ.AttributeTypes())) {
			entries[name] = drawValue(t, typ.AttributeType(name))
		}
		return cty.ObjectVal(entries)
	}
	for range rapid.IntRange(1, 4).Draw(t, "length") {
		v := drawValue(t, typ.ElementType())
		entries[Normalize(nameGenerator.Draw(t, "key"))], elements = v, append(elements, v)
	}
	switch {
	case typ.IsMapType():
		return cty.MapVal(entries)
	case typ.IsSetType():
		return cty.SetVal(elements)
	}
	return cty.ListVal(elements)
}

// encodeNonCanonically encodes the first value of data as the protocol allows: with keys in
// any order, and whitespace in types.
func encodeNonCanonically(t *rapid.T, data []byte) (nonCanonical, rest []byte) {
	var n uint32
	var parts [][]byte
	switch msgp.NextType(data) {
	case msgp.BinType:
		text, rest := mustRead(msgp.ReadBytesZC(data))
		var spaced bytes.Buffer
		panicIfMalformed(json.Indent(&spaced, text, "", " "))
		return msgp.AppendBytes(nil, rapid.SampledFrom([][]byte{text, spaced.Bytes()}).Draw(t, "type")), rest
	case msgp.ArrayType:
		for n, data = mustRead(msgp.ReadArrayHeaderBytes(data)); len(parts) < int(n); {
			nonCanonical, data = encodeNonCanonically(t, data)
			parts = append(parts, nonCanonical)
		}
		return append(msgp.AppendArrayHeader(nil, n), slices.Concat(parts...)...), data
	case msgp.MapType:
		for n, data = mustRead(msgp.ReadMapHeaderBytes(data)); len(parts) < int(n); {
			key, value := cutString(data)
			nonCanonical, data = encodeNonCanonically(t, value)
			parts = append(parts, append(msgp.AppendString(nil, key), nonCanonical...))
		}
		return append(msgp.AppendMapHeader(nil, n), slices.Concat(rapid.Permutation(parts).Draw(t, "order")...)...), data
	}
	rest = skipValue(data)
	return data[:len(data)-len(rest)], rest
}

func checkAllEncodingsMatchGoCty(t *rapid.T) {
	v := drawValue(t, drawType(t, 3))
	data, err := ctymsgpack.Marshal(v, cty.DynamicPseudoType)
	panicIfMalformed(err)
	// The decoder is the oracle: it determines the order of a set's unknown elements.
	expected, err := ctymsgpack.Unmarshal(data, cty.DynamicPseudoType)
	panicIfMalformed(err)
	assertEqualToCty(t, mustDecode(t, data, Dynamic), expected)
	nonCanonical, _ := encodeNonCanonically(t, data)
	assertEqualToCty(t, mustDecode(t, nonCanonical, Dynamic), expected)
	if v.IsWhollyKnown() {
		text, err := ctyjson.Marshal(v, cty.DynamicPseudoType)
		panicIfMalformed(err)
		actual, err := DecodeJSON(text, Dynamic)
		panicIfMalformed(err)
		assertEqualToCty(t, actual, expected)
	}
}

func TestDecode_AllEncodingsMatchGoCty(t *testing.T) { rapid.Check(t, checkAllEncodingsMatchGoCty) }

func FuzzAgainstGoCty(f *testing.F) { f.Fuzz(rapid.MakeFuzz(checkAllEncodingsMatchGoCty)) }

func TestDecode_UnsortedMapKeys(t *testing.T) {
	entries, expected := map[string]tftypes.Value{}, map[string]cty.Value{}
	for _, key := range []string{"name", "enabled", "newbits", "zones", "cidr"} {
		entries[key], expected[key] = tftypes.NewValue(tftypes.String, key), cty.StringVal(key)
	}
	// The library writes keys in random order, so one iteration proves little.
	for range 100 {
		encoded, err := tfprotov6.NewDynamicValue(tftypes.DynamicPseudoType, tftypes.NewValue(tftypes.Map{ElementType: tftypes.String}, entries))
		panicIfMalformed(err)
		assertEqualToCty(t, mustDecode(t, encoded.MsgPack, Dynamic), cty.MapVal(expected))
	}
}

func TestDecode_UnsortedAttributeTypes(t *testing.T) {
	v := NewObject([]string{"a", "b"}, []Value{NewInt(1), NewBool(true)})
	v.Type = `["object",{"b":"bool","a":"number"}]`
	assertEqualToCty(t, mustDecode(t, v.Encode(Dynamic), Dynamic), cty.ObjectVal(map[string]cty.Value{"a": cty.NumberIntVal(1), "b": cty.True}))
}

func TestDecode_UnnormalizedKeys(t *testing.T) {
	encode := func(names ...string) []byte {
		return NewObject(names, slices.Repeat([]Value{NewBool(true)}, len(names))).Encode(Dynamic)
	}
	expected := cty.ObjectVal(map[string]cty.Value{"a\ufffd\ufffd": cty.True, "é": cty.True, "f": cty.True})
	assertEqualToCty(t, mustDecode(t, encode("a\xff\xfe", "e\u0301", "f"), Dynamic), expected)
	for _, equivalentKeys := range [][]string{{"\xfe", "\xff"}, {"e\u0301", "é"}} {
		if _, err := Decode(NewMap(Bool, equivalentKeys, []Value{NewBool(true), NewBool(false)}).Encode(Dynamic), Dynamic); !errors.Is(err, errDuplicateKey) {
			t.Errorf("%q gave %v", equivalentKeys, err)
		}
	}
}

func TestIsTriviallyNormalized(t *testing.T) {
	for a := range rune(0x300) {
		for b := range rune(0x300) {
			if text := string([]rune{a, b}); !IsTriviallyNormalized(text) || cty.NormalizeString(text) != text {
				t.Fatalf("%q", text)
			}
		}
	}
	if IsTriviallyNormalized("e\u0300") {
		t.Error("text with a combining mark is reported as normalized")
	}
}
