package wire

// A Kind is the outermost layer of a type.
type Kind uint8

// The kinds. The methods below rely on their order.
const (
	KindDynamic Kind = iota
	KindString
	KindNumber
	KindBool
	KindTuple
	KindList
	KindSet
	KindMap
	KindObject
)

// IsPrimitive reports whether k is string, number or bool.
func (k Kind) IsPrimitive() bool { return KindString <= k && k <= KindBool }

// IsContainer reports whether values of kind k have entries.
func (k Kind) IsContainer() bool { return KindTuple <= k }

// IsSequence reports whether k is tuple, list or set.
func (k Kind) IsSequence() bool { return KindTuple <= k && k <= KindSet }

// IsMapOrObject reports whether k is map or object.
func (k Kind) IsMapOrObject() bool { return KindMap <= k }

// IsCollection reports whether k is list, set or map, whose entries share one type.
func (k Kind) IsCollection() bool { return KindList <= k && k <= KindMap }

// String returns the name of k for an error message, with its article.
func (k Kind) String() string {
	return [...]string{"untyped", "a string", "a number", "a bool", "a list", "a list", "a set", "a map", "an object"}[k]
}
