// Package wire reads and writes values in the encoding of the plugin protocol:
// MessagePack data, described by a type in JSON.
//
// A Value is a view of the bytes that Terraform sent. A part that no function
// traverses is never decoded, and a part that a row contains is returned byte for
// byte, so its type, precision and refinements cannot change. Entries are in the
// order of a for expression: a map's by key, and a set's as Terraform sent them.
package wire

import (
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// A Type is the compact JSON that Terraform writes for a type, such as
// ["list","string"]. Types with equal text are equal.
type Type string

// The primitive types and the dynamic pseudo-type.
const (
	String Type = `"string"`
	Number Type = `"number"`
	Bool   Type = `"bool"`
	// Dynamic is the type of a parameter that accepts any type, and of a null or
	// unknown value that has no type.
	Dynamic Type = `"dynamic"`
)

// ListOf returns the type of a list of elementType.
func ListOf(elementType Type) Type { return `["list",` + elementType + `]` }

// MapOf returns the type of a map of elementType.
func MapOf(elementType Type) Type { return `["map",` + elementType + `]` }

// ObjectOf returns the type of an object whose nth attribute has the nth type.
func ObjectOf(names []string, types []Type) Type {
	sortedNames := slices.Sorted(slices.Values(names))
	typesByName := make(map[string]Type, len(names))
	for i, name := range names {
		typesByName[name] = types[i]
	}
	return Type(appendObjectType(nil, sortedNames, func(i int) Type { return typesByName[sortedNames[i]] }))
}

const (
	objectTypeOpen  = `["object",{`
	objectTypeClose = `}]`
)

func appendObjectType(text []byte, names []string, typeOf func(int) Type) []byte {
	text = append(text, objectTypeOpen...)
	for i, name := range names {
		text = append(appendAttributeName(text, i, name), typeOf(i)...)
	}
	return append(text, objectTypeClose...)
}

func appendAttributeName(text []byte, index int, name string) []byte {
	if index > 0 {
		text = append(text, ',')
	}
	return append(gjson.AppendJSONString(text, name), ':')
}

// Kind returns the outermost layer of t.
func (t Type) Kind() Kind {
	// The first letter of the first word identifies the kind.
	switch t[:2] {
	case `"s`:
		return KindString
	case `"n`:
		return KindNumber
	case `"b`:
		return KindBool
	case `"d`:
		return KindDynamic
	}
	switch t[:3] {
	case `["l`:
		return KindList
	case `["s`:
		return KindSet
	case `["t`:
		return KindTuple
	case `["m`:
		return KindMap
	case `["o`:
		return KindObject
	}
	panic("Terraform sent a type that this provider does not know")
}

// ElementType returns the type of the entries of a list, set or map.
func (t Type) ElementType() Type {
	return t[strings.IndexByte(string(t), ',')+1 : len(t)-1]
}

// Members yields the names and types of an object's attributes, or the types
// of a tuple's elements with empty names.
func (t Type) Members() iter.Seq2[string, Type] {
	return func(yield func(string, Type) bool) {
		members := gjson.Parse(string(t.ElementType()))
		if members.Type == gjson.Null {
			return // go-cty writes some empty tuples as null.
		}
		members.ForEach(func(name, member gjson.Result) bool {
			return yield(name.Str, Type(member.Raw))
		})
	}
}

// LookupEntryType returns the type that a value of type t has under key, or
// Dynamic if t does not determine it.
func (t Type) LookupEntryType(key string) Type {
	switch t.Kind() {
	case KindMap:
		return t.ElementType()
	case KindObject:
		for name, member := range t.Members() {
			if name == key {
				return member
			}
		}
	}
	return Dynamic
}

// IsDeeperThan reports whether t nests more than maxDepth containers.
func (t Type) IsDeeperThan(maxDepth int) bool {
	const minBytesPerLevel = len(`["set",]`)
	switch kind := t.Kind(); {
	case !kind.IsContainer() || len(t) <= maxDepth*minBytesPerLevel:
		return false
	case maxDepth == 0:
		return true
	case kind.IsCollection():
		return t.ElementType().IsDeeperThan(maxDepth - 1)
	}
	for _, member := range t.Members() {
		if member.IsDeeperThan(maxDepth - 1) {
			return true
		}
	}
	return false
}
