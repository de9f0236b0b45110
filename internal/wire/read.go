package wire

import (
	"fmt"
	"iter"
	"math"
	"strconv"

	"github.com/tinylib/msgp/msgp"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// A Value is one encoded value and its type.
//
// Its methods panic on data that does not fit the type. Terraform never sends
// such data, and the provider turns a panic into an error.
type Value struct {
	// Type is Dynamic only for a null or unknown value that has no type.
	Type Type
	// data is exactly one MessagePack value. It is never written to, so the
	// strings that Text returns may share it.
	data []byte
}

// Decode returns a view of data, which was encoded for a parameter or an
// attribute of the declared type. The caller must not change data afterwards.
func Decode(data []byte, declared Type) (_ Value, err error) {
	if len(data) == 0 {
		// This is how OpenTofu sends a null argument that has a type.
		return Null(declared), nil
	}
	if _, ok := isCanonical(data); !ok {
		if data, _, err = appendCanonical(make([]byte, 0, len(data)), data); err != nil {
			return Value{}, err
		}
	}
	v, _ := cutValue(data, declared)
	return v, nil
}

// cutValue returns the first value of data and the data after it.
func cutValue(data []byte, declared Type) (v Value, rest []byte) {
	if declared == Dynamic && msgp.NextType(data) == msgp.ArrayType {
		// A value in a dynamic position is a pair: its type, then itself.
		var typeJSON []byte
		_, data = mustRead(msgp.ReadArrayHeaderBytes(data))
		typeJSON, data = mustRead(msgp.ReadBytesZC(data))
		return cutValue(data, Type(msgp.UnsafeString(typeJSON)))
	}
	rest = skipValue(data)
	return Value{declared, data[:len(data)-len(rest)]}, rest
}

func cutString(data []byte) (text string, rest []byte) {
	bytes, rest := mustRead(msgp.ReadStringZC(data))
	return msgp.UnsafeString(bytes), rest
}

func skipValue(data []byte) (rest []byte) {
	rest, err := msgp.Skip(data)
	panicIfMalformed(err)
	return rest
}

// Kind returns the outermost layer of v's type.
func (v Value) Kind() Kind { return v.Type.Kind() }

// IsNull reports whether v is known to be null.
func (v Value) IsNull() bool { return msgp.IsNil(v.data) }

// IsKnown reports whether v itself is known. Its entries may not be.
func (v Value) IsKnown() bool { return !msgpcode.IsExt(v.data[0]) }

// Size returns the length of v's data in bytes.
func (v Value) Size() int { return len(v.data) }

// IsIdenticalTo reports whether v and other have the same type and the same bytes.
func (v Value) IsIdenticalTo(other Value) bool {
	return v.Type == other.Type && string(v.data) == string(other.data)
}

// CountValues counts v and the values inside it, and reports whether any is unknown.
func (v Value) CountValues() (valueCount int, hasUnknown bool) {
	c := valueCounter{}
	c.countValue(v.data)
	return c.valueCount, c.hasUnknown
}

type valueCounter struct {
	valueCount int
	hasUnknown bool
}

func (c *valueCounter) countValue(data []byte) (rest []byte) {
	c.valueCount++
	var n uint32
	switch code := data[0]; {
	case msgpcode.IsFixedMap(code) || code == msgpcode.Map16 || code == msgpcode.Map32:
		for n, data = mustRead(msgp.ReadMapHeaderBytes(data)); n > 0; n-- {
			data = c.countValue(skipValue(data))
		}
	case msgpcode.IsFixedArray(code) || code == msgpcode.Array16 || code == msgpcode.Array32:
		for n, data = mustRead(msgp.ReadArrayHeaderBytes(data)); n > 0; n-- {
			data = c.countValue(data)
		}
	default:
		c.hasUnknown = c.hasUnknown || msgpcode.IsExt(code)
		data = skipValue(data)
	}
	return data
}

// Text returns a known string, number or bool as text, a number in decimal.
func (v Value) Text() string {
	switch code := v.data[0]; {
	case msgpcode.IsString(code):
		// Also a number too large or too precise for the cases below, which
		// Terraform has already written in decimal.
		text, _ := cutString(v.data)
		return text
	case code == msgpcode.True || code == msgpcode.False:
		return strconv.FormatBool(code == msgpcode.True)
	case code == msgpcode.Float || code == msgpcode.Double:
		f, _ := mustRead(msgp.ReadFloat64Bytes(v.data))
		if f == math.Trunc(f) {
			// The shortest form would round the last digits of a large one.
			return strconv.FormatFloat(f, 'f', 0, 64)
		}
		return strconv.FormatFloat(f, 'f', -1, 64)
	case code == msgpcode.Uint64:
		n, _ := mustRead(msgp.ReadUint64Bytes(v.data))
		return strconv.FormatUint(n, 10)
	default:
		n, _ := mustRead(msgp.ReadInt64Bytes(v.data))
		return strconv.FormatInt(n, 10)
	}
}

// Len returns the number of entries in a known container that is not null.
func (v Value) Len() int {
	n, _ := v.readHeader()
	return int(n)
}

func (v Value) readHeader() (entryCount uint32, rest []byte) {
	if v.Kind().IsMapOrObject() {
		return mustRead(msgp.ReadMapHeaderBytes(v.data))
	}
	return mustRead(msgp.ReadArrayHeaderBytes(v.data))
}

// Entries yields the entries of a known container that is not null. Keys
// are in byte order for a map or an object, and empty for a sequence.
func (v Value) Entries() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		kind := v.Kind()
		n, rest := v.readHeader()
		cutEntry := func(t Type) (key string, entry Value) {
			if kind.IsMapOrObject() {
				key, rest = cutString(rest)
			}
			entry, rest = cutValue(rest, t)
			return key, entry
		}
		if kind.IsCollection() {
			elementType := v.Type.ElementType()
			for range n {
				if !yield(cutEntry(elementType)) {
					return
				}
			}
			return
		}
		for name, t := range v.Type.Members() {
			key, entry := cutEntry(t)
			if key != name {
				panic("Terraform sent an object whose attributes differ from its type's")
			}
			if !yield(key, entry) {
				return
			}
		}
	}
}

func mustRead[T any](result T, rest []byte, err error) (T, []byte) {
	panicIfMalformed(err)
	return result, rest
}

func panicIfMalformed(err error) {
	if err != nil {
		panic(fmt.Errorf("the CLI sent a malformed value: %w", err))
	}
}
