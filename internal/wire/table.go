package wire

import (
	"iter"

	"github.com/tinylib/msgp/msgp"
)

// A Table is a set of rows by key, each an object with the same attribute names. It is
// written in one pass, with no value built for each row.
type Table struct {
	Columns []string
	// RowCount is the number of rows.
	RowCount int
	// Rows yields each key with one value for each column. It may reuse the slice.
	Rows iter.Seq2[string, []Value]
	// DataSize and TypeSize estimate the length of the encoded data and of an
	// object's type, so that their buffers are allocated once.
	DataSize, TypeSize int
}

// ToMap returns the table as a map. Every row must be of type rowType.
func (t Table) ToMap(rowType Type) Value {
	return Value{MapOf(rowType), t.encodeRows()}
}

// ToObject returns the table as an object, whose rows may differ in type.
func (t Table) ToObject() Value {
	text, index := append(make([]byte, 0, t.TypeSize), objectTypeOpen...), 0
	for key, cells := range t.Rows {
		text = appendTypeOfObject(appendAttributeName(text, index, key), t.Columns, cells)
		index++
	}
	return Value{Type(msgp.UnsafeString(append(text, objectTypeClose...))), t.encodeRows()}
}

func (t Table) encodeRows() []byte {
	data := msgp.AppendMapHeader(make([]byte, 0, t.DataSize), uint32(t.RowCount))
	for key, cells := range t.Rows {
		data = appendEntries(msgp.AppendString(data, key), t.Columns, cells)
	}
	return data
}
