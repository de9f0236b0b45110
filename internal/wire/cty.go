package wire

import (
	"github.com/tinylib/msgp/msgp"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	ctymsgpack "github.com/zclconf/go-cty/cty/msgpack"
)

// This file converts to and from go-cty, for the work that is not worth doing
// on encoded data: JSON, refinements, and Terraform's built-in functions.

// DecodeJSON is Decode for the protocol's other encoding, in which state is stored.
func DecodeJSON(text []byte, declared Type) (Value, error) {
	t := declared.ToCty()
	v, err := ctyjson.Unmarshal(text, t)
	if err != nil {
		return Value{}, err
	}
	data, err := ctymsgpack.Marshal(v, t)
	if err != nil {
		return Value{}, err
	}
	return Decode(data, declared)
}

// FromCty returns a view of v, which has no marks.
func FromCty(v cty.Value) Value {
	if v.Type() == cty.String && v.IsKnown() && !v.IsNull() {
		return NewString(v.AsString())
	}
	data, err := ctymsgpack.Marshal(v, v.Type())
	panicIfMalformed(err)
	return Value{typeFromCty(v.Type()), data}
}

// ToCty decodes v.
func (v Value) ToCty() cty.Value {
	if v.Type == String && v.IsKnown() && !v.IsNull() {
		return cty.StringVal(v.Text())
	}
	decoded, err := ctymsgpack.Unmarshal(v.data, v.Type.ToCty())
	panicIfMalformed(err)
	return decoded
}

// ToCty decodes t.
func (t Type) ToCty() cty.Type {
	switch t {
	case String:
		return cty.String
	case Number:
		return cty.Number
	case Bool:
		return cty.Bool
	}
	decoded, err := ctyjson.UnmarshalType([]byte(t))
	panicIfMalformed(err)
	return decoded
}

func typeFromCty(t cty.Type) Type {
	text, err := ctyjson.MarshalType(t)
	panicIfMalformed(err)
	return Type(msgp.UnsafeString(text))
}

// MayBeNull reports whether v is null, or an unknown value that may be null at apply.
func (v Value) MayBeNull() bool {
	if v.IsKnown() {
		return v.IsNull()
	}
	return !v.decodeRefinements().DefinitelyNotNull()
}

// KnownPrefix returns the text that an unknown string is known to start with.
func (v Value) KnownPrefix() string {
	if v.Type != String {
		return ""
	}
	return v.decodeRefinements().StringPrefix()
}

func (v Value) decodeRefinements() cty.ValueRange {
	// Only the outermost layer of a type can be refined, so a short type of the
	// same kind avoids parsing a long one.
	switch kind := v.Kind(); {
	case kind == KindDynamic || string(v.data) == string(unknownData):
		return cty.DynamicVal.Range()
	case kind.IsCollection():
		v.Type = ListOf(String)
	case kind.IsContainer():
		v.Type = Bool
	}
	return v.ToCty().Range()
}
