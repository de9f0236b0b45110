package wire

import (
	"bytes"

	"github.com/tinylib/msgp/msgp"
)

// A Writer encodes one value, depth first, and builds no Value for its parts.
// The zero Writer is ready to use.
type Writer struct {
	data, typeText []byte
	// typedDepth counts the open containers from the outermost one whose type was
	// passed to a Begin method. The types of their entries are not written.
	typedDepth int
	// typeSuffixes closes the type of each open container whose type is inferred.
	typeSuffixes []string
}

// Size returns the number of bytes written so far, data and type together.
func (w *Writer) Size() int { return len(w.data) + len(w.typeText) }

// BuildValue returns the value that was written. The Writer must not be used afterwards.
func (w *Writer) BuildValue() Value {
	return Value{Type(msgp.UnsafeString(trimComma(w.typeText))), w.data}
}

// WriteValue writes v unchanged.
func (w *Writer) WriteValue(v Value) {
	w.writeType(v.Type)
	w.data = append(w.data, v.data...)
}

// WriteString writes a string.
func (w *Writer) WriteString(text string) {
	w.writeType(String)
	w.data = msgp.AppendString(w.data, text)
}

// WriteInt writes an integer.
func (w *Writer) WriteInt(n int64) {
	w.writeType(Number)
	w.data = msgp.AppendInt64(w.data, n)
}

// WriteDecimal writes a number as decimal text, which Terraform parses at full precision.
func (w *Writer) WriteDecimal(text string) {
	w.writeType(Number)
	w.data = msgp.AppendString(w.data, text)
}

// BeginSequence starts a list, set or tuple of type t. If t is Dynamic, it starts
// a tuple whose type is inferred from its elements. The caller must write
// elementCount values and then call EndContainer.
func (w *Writer) BeginSequence(t Type, elementCount int) {
	w.beginType(t, `["tuple",[`, `]]`)
	w.data = msgp.AppendArrayHeader(w.data, uint32(elementCount))
}

// BeginMapping starts a map or object of type t. If t is Dynamic, it starts an
// object whose type is inferred from its attributes. The caller must write
// entryCount keys, each followed by a value, and then call EndContainer.
func (w *Writer) BeginMapping(t Type, entryCount int) {
	w.beginType(t, objectTypeOpen, objectTypeClose)
	w.data = msgp.AppendMapHeader(w.data, uint32(entryCount))
}

// WriteKey writes the key of the next entry. Keys must be normalized and in byte order.
func (w *Writer) WriteKey(key string) {
	if w.typedDepth == 0 {
		w.typeText = appendAttributeName(w.typeText, 0, key)
	}
	w.data = msgp.AppendString(w.data, key)
}

// EndContainer ends the innermost open sequence or mapping.
func (w *Writer) EndContainer() {
	if w.typedDepth > 0 {
		w.typedDepth--
		return
	}
	last := len(w.typeSuffixes) - 1
	w.typeText = trimComma(w.typeText)
	w.writeType(Type(w.typeSuffixes[last]))
	w.typeSuffixes = w.typeSuffixes[:last]
}

func (w *Writer) beginType(t Type, prefix, suffix string) {
	if t != Dynamic || w.typedDepth > 0 {
		w.writeType(t)
		w.typedDepth++
		return
	}
	w.typeText = append(w.typeText, prefix...)
	w.typeSuffixes = append(w.typeSuffixes, suffix)
}

// writeType follows t with a comma, which is removed if t is the last member of its container.
func (w *Writer) writeType(t Type) {
	if w.typedDepth == 0 {
		w.typeText = append(append(w.typeText, t...), ',')
	}
}

func trimComma(typeText []byte) []byte { return bytes.TrimSuffix(typeText, []byte(",")) }
