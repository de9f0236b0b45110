package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// An Error reports an invalid argument. Its message gives the path, the problem
// and the fix. It quotes only paths, keys, attribute names and CIDR blocks,
// because Terraform does not redact errors. Following the fix must never lose a
// row or change an allocation.
type Error struct {
	// Subject is the invalid value.
	Subject *Value
	// IsTypeMismatch is set if Subject does not have the expected type or attributes.
	IsTypeMismatch bool
	// formatMessage is lazy, because an error in a row that a later filter
	// rejects is never shown.
	formatMessage func() string
}

func (e *Error) Error() string { return e.formatMessage() }

// Errorf returns an error about v.
func (v *Value) Errorf(format string, args ...any) error {
	return &Error{Subject: v, formatMessage: func() string { return fmt.Sprintf(format, args...) }}
}

// TypeErrorf is Errorf for a value that does not have the expected type or attributes.
func (v *Value) TypeErrorf(format string, args ...any) error {
	return &Error{Subject: v, IsTypeMismatch: true, formatMessage: func() string { return fmt.Sprintf(format, args...) }}
}

// NewTypeError returns the error for a value of the wrong type. expected is a
// noun phrase such as "a map of tags", optionally followed by a hint.
func (v *Value) NewTypeError(expected string) error {
	return v.TypeErrorf("%s is %s, but must be %s.", v, v.DescribeType(), expected)
}

// FindTypeMismatch returns the Subject of err if it is a type mismatch, and otherwise nil.
func FindTypeMismatch(err error) *Value {
	if inputErr, ok := errors.AsType[*Error](err); ok && inputErr.IsTypeMismatch {
		return inputErr.Subject
	}
	return nil
}

// DescribeType returns the kind of v, such as "a list". It never includes the content.
func (v *Value) DescribeType() string {
	if v.IsNull() {
		return "null"
	}
	return v.Kind().String()
}

// JoinWords formats words as a list in a sentence: "a, b and c".
func JoinWords(words []string, conjunction string) string {
	if lastIndex := len(words) - 1; lastIndex > 0 {
		return strings.Join(words[:lastIndex], ", ") + " " + conjunction + " " + words[lastIndex]
	}
	return strings.Join(words, "")
}

// JoinQuoted is JoinWords with each word in quotes.
func JoinQuoted(words []string, conjunction string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = strconv.Quote(word)
	}
	return JoinWords(quoted, conjunction)
}
