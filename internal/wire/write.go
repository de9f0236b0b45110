package wire

import (
	"math/big"

	"github.com/tinylib/msgp/msgp"
	"github.com/zclconf/go-cty/cty"
)

// The encodings of these values do not depend on their type.
var (
	nullData    = FromCty(cty.NullVal(cty.String)).data
	unknownData = FromCty(cty.UnknownVal(cty.String)).data
	notNullData = FromCty(cty.UnknownVal(cty.String).RefineNotNull()).data
	falseData   = msgp.AppendBool(nil, false)
	trueData    = msgp.AppendBool(nil, true)
)

// Null returns a null of type t.
func Null(t Type) Value { return Value{t, nullData} }

// Unknown returns an unknown value of type t that may be null at apply.
func Unknown(t Type) Value { return Value{t, unknownData} }

// UnknownNotNull returns an unknown value of type t that is refined as not null.
// Terraform ignores the refinement when t is Dynamic.
func UnknownNotNull(t Type) Value { return Value{t, notNullData} }

// UnknownLike returns an unknown value of type t that is nullable if v is.
func UnknownLike(v Value, t Type) Value {
	if v.MayBeNull() {
		return Unknown(t)
	}
	return UnknownNotNull(t)
}

// NewString returns s, which must be in NFC, as a value.
func NewString(s string) Value { return Value{String, msgp.AppendString(nil, s)} }

// NewBool returns b as a value.
func NewBool(b bool) Value {
	if b {
		return Value{Bool, trueData}
	}
	return Value{Bool, falseData}
}

// NewInt returns n as a value.
func NewInt(n int) Value { return Value{Number, msgp.AppendInt(nil, n)} }

// NewBigInt returns n as a value.
func NewBigInt(n *big.Int) Value {
	if n.IsInt64() {
		return Value{Number, msgp.AppendInt64(nil, n.Int64())}
	}
	return Value{Number, msgp.AppendString(nil, n.String())}
}

// NewList returns the list of values, which must all be of type elementType.
func NewList(elementType Type, values ...Value) Value {
	if elementType == String {
		return Value{`["list",` + String + `]`, appendElements(values)} // A constant type is not allocated.
	}
	return Value{ListOf(elementType), appendElements(values)}
}

// NewTuple returns the tuple of values.
func NewTuple(values ...Value) Value {
	text := []byte(`["tuple",[`)
	for i, v := range values {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, v.Type...)
	}
	return Value{Type(msgp.UnsafeString(append(text, "]]"...))), appendElements(values)}
}

func appendElements(values []Value) []byte {
	size := msgp.ArrayHeaderSize
	for _, v := range values {
		size += v.Size()
	}
	data := msgp.AppendArrayHeader(make([]byte, 0, size), uint32(len(values)))
	for _, v := range values {
		data = append(data, v.data...)
	}
	return data
}

// NewMap returns the map of names to values, which must all be of type elementType.
// To read it back as a view, names must be sorted.
func NewMap(elementType Type, names []string, values []Value) Value {
	return Value{MapOf(elementType), appendEntries(nil, names, values)}
}

// NewObject returns the object whose nth attribute has the nth value.
func NewObject(names []string, values []Value) Value {
	return Value{Type(msgp.UnsafeString(appendTypeOfObject(nil, names, values))), appendEntries(nil, names, values)}
}

func appendTypeOfObject(text []byte, names []string, values []Value) []byte {
	return appendObjectType(text, names, func(i int) Type { return values[i].Type })
}

func appendEntries(data []byte, names []string, values []Value) []byte {
	data = msgp.AppendMapHeader(data, uint32(len(names)))
	for i, name := range names {
		data = append(msgp.AppendString(data, name), values[i].data...)
	}
	return data
}

// Encode returns the bytes of v for a position of the declared type, which is
// either Dynamic or the type of v.
func (v Value) Encode(declared Type) []byte {
	if declared != Dynamic || v.Type == Dynamic {
		return v.data
	}
	const headerSize = msgp.ArrayHeaderSize + msgp.BytesPrefixSize
	pair := msgp.AppendArrayHeader(make([]byte, 0, headerSize+len(v.Type)+len(v.data)), 2)
	pair = msgp.AppendBytesHeader(pair, uint32(len(v.Type)))
	return append(append(pair, v.Type...), v.data...)
}

// EncodeObject returns the bytes of an object whose attributes have the
// declared types, some of which may be Dynamic.
func EncodeObject(names []string, declared []Type, values []Value) []byte {
	encoded, size := make([]Value, len(values)), msgp.MapHeaderSize
	for i, v := range values {
		encoded[i].data = v.Encode(declared[i])
		size += msgp.StringPrefixSize + len(names[i]) + encoded[i].Size()
	}
	return appendEntries(make([]byte, 0, size), names, encoded)
}
