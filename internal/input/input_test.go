package input

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func parseJSON(t *testing.T, text string) *Value {
	t.Helper()
	var v ctyjson.SimpleJSONValue
	if err := v.UnmarshalJSON([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return NewArgument("input", wire.FromCty(v.Value))
}

func TestValue_String(t *testing.T) {
	root := parseJSON(t, `{"vm": {"a.b": [1]}}`)
	asEntry, asAttribute := root.LookupEntry("vm"), root.LookupAttribute("vm")
	element := &asAttribute.LookupAttribute("a.b").Entries()[0]
	for expected, v := range map[string]*Value{
		`input["vm"]`: asEntry, `input.vm`: asAttribute, `input.vm["a.b"][0]`: element,
		`the key of input["vm"]`: asEntry.Key(), `lower(input.vm)`: asAttribute.NewFunctionResult("lower", wire.NewInt(1)),
	} {
		if v.String() != expected {
			t.Errorf("actual %s, expected %s", v, expected)
		}
	}
}

func TestParseBool(t *testing.T) {
	for expected, spellings := range map[Tristate][]string{
		True: {"true", "YES", "y", " On ", "1"}, False: {"False", "no", "N", "off", "0"}, Unknown: {"", "t", "2", "1.0", "falsey", "none"},
	} {
		for _, spelling := range spellings {
			if actual := ParseBool(spelling); actual != expected {
				t.Errorf("%q: actual %v, expected %v", spelling, actual, expected)
			}
		}
	}
}

func TestCompareValues_MatchesCty(t *testing.T) {
	texts := []string{`null`, `1`, `1.0`, `0.1`, `"1"`, `true`, `[]`, `{}`, `[1]`, `[null]`, `[1, 2]`, `{"a": 1}`, `{"b": 1}`, `{"a": [1]}`, `{"a": ["1"]}`}
	evalContext := NewEvalContext(t.Context())
	for _, x := range texts {
		for _, y := range texts {
			a, b := parseJSON(t, x), parseJSON(t, y)
			if actual, err := evalContext.Budget.CompareValues(a, b); err != nil || actual != NewTristate(a.ToCty().Equals(b.ToCty()) == cty.True) {
				t.Errorf("%s == %s: actual %v, %v", x, y, actual, err)
			}
		}
	}
}

func TestValue_CheckDecoded(t *testing.T) {
	for expectsError, texts := range map[bool][]string{
		true:  {"a: 1\nb: 2", "a,b\r\n1,2\r\n", "a\rb", `{}`, `[]`, `{"a":1,"a":2}`, "\ufeff [\"a\"]\n", " \ufeff{\"a\": null}"},
		false: {"", "\n", "web", "web\n", "\ufeffweb\r\n", `"web"`, "12", "null", "{name}", "[::1]", `{"a": 1} b`},
	} {
		for _, text := range texts {
			if err := NewArgument("input", wire.NewString(text)).CheckDecoded(); (err != nil) != expectsError {
				t.Errorf("%q: actual error %v, expected an error: %t", text, err, expectsError)
			}
		}
	}
	unknownWithPrefix := cty.UnknownVal(cty.String).Refine().StringPrefixFull("a\nb").NewValue()
	for _, value := range []cty.Value{unknownWithPrefix, cty.NullVal(cty.String), cty.TupleVal([]cty.Value{cty.StringVal("a\nb")})} {
		if err := NewArgument("input", wire.FromCty(value)).CheckDecoded(); err != nil {
			t.Errorf("%#v: unexpected error: %v", value, err)
		}
	}
}
