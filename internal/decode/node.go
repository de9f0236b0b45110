package decode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A node is a parsed value that has not been converted yet. Every adapter
// produces nodes, and the converter reads nothing else.
type node struct {
	// pathStep is the node's key or index in its parent.
	pathStep
	// position is that of the key for a mapping's entry, and otherwise of the value.
	position position
	kind     nodeKind
	flags    nodeFlags
	// text is a scalar as written.
	text string
	// children are a sequence's elements, or a mapping's entries sorted by key.
	// YAML aliases share them, so they are never modified.
	children []node
	// value is the Terraform value that the node was built from, or nil.
	value *wire.Value
}

// A nodeKind is the type that a node has where the declared type is any.
type nodeKind uint8

const (
	// kindEmpty is a YAML key or list item with nothing after it, an empty CSV
	// cell, or a text with no content.
	kindEmpty nodeKind = iota
	kindNull
	kindUnknown
	// kindInvalid replaces a value for which an error has been reported.
	kindInvalid
	kindString
	kindNumber
	kindBool
	kindSequence
	kindMapping
)

func (k nodeKind) isScalar() bool { return kindString <= k && k <= kindBool }

// String returns the name of k in error messages.
func (k nodeKind) String() string {
	return [...]string{"empty", "null", "unknown", "invalid", "a string", "a number", "a bool", "a list", "a map"}[k]
}

// nodeFlags record the facts about a node's syntax that affect its conversion.
type nodeFlags uint8

const (
	// flagDocumentRoot marks the top-level value of a text.
	flagDocumentRoot nodeFlags = 1 << iota
	// flagYAML marks a YAML node, which may be a hexadecimal or octal number.
	flagYAML
	// flagBeforeComment marks an empty YAML value that is followed by "#" and no space.
	flagBeforeComment
	// flagAnchorOnly marks an empty YAML value that has an anchor.
	flagAnchorOnly
	// flagContinuesWithDash marks a plain YAML scalar whose second line looks like a list item.
	flagContinuesWithDash
	// flagPeriodGroupsDigits marks a cell of a semicolon-separated file.
	flagPeriodGroupsDigits
	// flagOrderUnknown marks a set whose length and order depend on an unknown element.
	flagOrderUnknown
)

func (n *node) hasFlag(flag nodeFlags) bool { return n.flags&flag != 0 }

// A pathStep leads from a container to one of its children.
type pathStep struct {
	key     string
	index   int32
	isIndex bool
	// isKeyRedacted is set if the key may contain a value, as in {password:hunter2}.
	isKeyRedacted bool
}

func newIndexStep(index int) pathStep { return pathStep{index: int32(index), isIndex: true} }

// A position locates a node in the source, and orders errors.
type position struct {
	textIndex int32
	// line starts at 1. It is 0 where there is no line to report.
	line int32
	// offset increases along a line.
	offset int32
}

func comparePositions(a, b position) int {
	return cmp.Or(cmp.Compare(a.textIndex, b.textIndex), cmp.Compare(a.line, b.line), cmp.Compare(a.offset, b.offset))
}

// appendNode doubles the capacity of a full slice. The built-in append grows a
// large one by a quarter, which would copy each node about five times.
func appendNode(nodes []node, n node) []node {
	if len(nodes) == cap(nodes) {
		nodes = slices.Grow(nodes, len(nodes))
	}
	return append(nodes, n)
}

// sortEntries sorts entries by key. Entries with equal keys are in source order.
func sortEntries(entries []node) {
	slices.SortFunc(entries, func(a, b node) int {
		if order := strings.Compare(a.key, b.key); order != 0 {
			return order
		}
		return comparePositions(a.position, b.position)
	})
}

// sortUniqueEntries sorts the entries of the mapping at the current path. It
// reports and removes each entry whose key is already defined.
func (r *reporter) sortUniqueEntries(entries []node) []node {
	sortEntries(entries)
	unique := entries[:min(1, len(entries))]
	for i := 1; i < len(entries); i++ {
		if first := &unique[len(unique)-1]; first.key == entries[i].key {
			r.reportDuplicateKey(first, &entries[i])
		} else {
			unique = append(unique, entries[i])
		}
	}
	return unique
}
