package wire

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"github.com/tinylib/msgp/msgp"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// A Value relies on canonical form: keys are in NFC and in byte order, in data
// and in types, and types have no whitespace. Terraform and OpenTofu both write
// that form, but the protocol does not guarantee it, so Decode checks the data
// and rewrites it if necessary.

// Normalize returns text as Terraform compares and stores a key: in NFC, with
// U+FFFD for each byte that is not UTF-8.
func Normalize(text string) string {
	if IsTriviallyNormalized(text) {
		return text
	}
	if !utf8.ValidString(text) {
		text = string([]rune(text))
	}
	return cty.NormalizeString(text)
}

// IsTriviallyNormalized is a fast, conservative test that Normalize returns text
// unchanged: NFC changes no character below U+0300, where the combining marks start.
func IsTriviallyNormalized(text string) bool {
	const firstByteOfU0300 = 0xcc
	var unionOfBytes byte
	for i := range len(text) {
		if text[i] >= firstByteOfU0300 {
			return false
		}
		unionOfBytes |= text[i]
	}
	return unionOfBytes < utf8.RuneSelf || utf8.ValidString(text)
}

// isCanonical reports whether the first value of data is in canonical form, and if
// so returns the data after it.
func isCanonical(data []byte) (rest []byte, ok bool) {
	var entryCount uint32
	switch msgp.NextType(data) {
	case msgp.ArrayType:
		entryCount, data = mustRead(msgp.ReadArrayHeaderBytes(data))
		for ok = true; ok && entryCount > 0; entryCount-- {
			data, ok = isCanonical(data)
		}
		return data, ok
	case msgp.MapType:
		entryCount, data = mustRead(msgp.ReadMapHeaderBytes(data))
		var keyChecker keyOrderChecker
		for ok = true; ok && entryCount > 0; entryCount-- {
			var key string
			if key, data = cutString(data); !keyChecker.acceptKey(key) {
				return nil, false
			}
			data, ok = isCanonical(data)
		}
		return data, ok
	case msgp.BinType:
		// The only binary strings are the types of values in dynamic positions.
		text, rest := mustRead(msgp.ReadBytesZC(data))
		return rest, isCanonicalType(msgp.UnsafeString(text))
	default:
		return skipValue(data), true
	}
}

// A keyOrderChecker checks that the keys of one map are in NFC and strictly ascending.
type keyOrderChecker struct {
	previousKey    string
	hasPreviousKey bool
}

func (o *keyOrderChecker) acceptKey(key string) (isCanonical bool) {
	isCanonical = (!o.hasPreviousKey || o.previousKey < key) && Normalize(key) == key
	o.previousKey, o.hasPreviousKey = key, true
	return isCanonical
}

func isCanonicalType(text string) bool {
	var openObjects []keyOrderChecker
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			openObjects = append(openObjects, keyOrderChecker{})
		case '}':
			openObjects = openObjects[:len(openObjects)-1]
		case '"':
			token := gjson.Parse(text[i:])
			i += len(token.Raw) - 1
			if strings.HasPrefix(text[i+1:], ":") && !openObjects[len(openObjects)-1].acceptKey(token.Str) {
				return false
			}
		case ' ', '\t', '\n', '\r':
			return false
		}
	}
	return true
}

var errDuplicateKey = errors.New("two keys of one map differ only in their Unicode form, or in bytes that are not UTF-8. Rename one")

// appendCanonical appends the first value of data to out, in canonical form.
func appendCanonical(out, data []byte) (_, rest []byte, err error) {
	var entryCount uint32
	switch msgp.NextType(data) {
	case msgp.ArrayType:
		entryCount, data = mustRead(msgp.ReadArrayHeaderBytes(data))
		for out = msgp.AppendArrayHeader(out, entryCount); err == nil && entryCount > 0; entryCount-- {
			out, data, err = appendCanonical(out, data)
		}
		return out, data, err
	case msgp.MapType:
		return appendCanonicalMap(out, data)
	case msgp.BinType:
		text, rest := mustRead(msgp.ReadBytesZC(data))
		t, err := ctyjson.UnmarshalType(text)
		if err != nil {
			return nil, nil, fmt.Errorf("the CLI sent a malformed type: %w", err)
		}
		return msgp.AppendBytes(out, []byte(typeFromCty(t))), rest, nil
	default:
		rest = skipValue(data)
		return append(out, data[:len(data)-len(rest)]...), rest, nil
	}
}

func appendCanonicalMap(out, data []byte) (_, rest []byte, err error) {
	type entry struct {
		key  string
		data []byte
	}
	var entries []entry
	entryCount, rest := mustRead(msgp.ReadMapHeaderBytes(data))
	for range entryCount {
		key, value := cutString(rest)
		entries, rest = append(entries, entry{Normalize(key), value}), skipValue(value)
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.key, b.key) })
	out = msgp.AppendMapHeader(out, entryCount)
	for i, e := range entries {
		if i > 0 && entries[i-1].key == e.key {
			return nil, nil, errDuplicateKey
		}
		if out, _, err = appendCanonical(msgp.AppendString(out, e.key), e.data); err != nil {
			return nil, nil, err
		}
	}
	return out, rest, nil
}
