package input

import (
	"fmt"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
)

// formatTypoMessage says that object has the attribute actual and lacks
// expected, and gives the fix. isUserDefined is set if the user wrote expected,
// so that either name may be the typo.
func formatTypoMessage(object *Value, actual, expected string, isUserDefined bool) string {
	fix := fmt.Sprintf("Did you mean %q?", expected)
	switch {
	case typo.IsUnsplitCSVHeader(actual, expected):
		fix = "The columns of the CSV file are not separated by commas, as csvdecode requires: read it with decode_csv, which detects semicolons and tabs, or save it with commas."
	case strings.ContainsRune(actual, typo.ByteOrderMark):
		fix = `The file starts with a byte-order mark: read it with decode_csv, which ignores the mark, or remove it with trimprefix(file(…), "\uFEFF").`
	case typo.IsYAMLBoolKey(actual, expected):
		fix = fmt.Sprintf("yamldecode reads the YAML key %s as %s: read the file with decode_yaml, or quote the key, as %[1]q.", expected, actual)
	case isUserDefined:
		fix = fmt.Sprintf("Did you mean %q in the data, or %q in the call?", expected, actual)
	}
	return fmt.Sprintf("%s has %q but no %q. %s", object, actual, expected, fix)
}

// isMisreadCSVHeader reports whether actual is what csvdecode makes of the column
// expected in a file with a byte-order mark or another separator.
func isMisreadCSVHeader(actual, expected string) bool {
	return actual == string(typo.ByteOrderMark)+expected || typo.IsUnsplitCSVHeader(actual, expected)
}

// NewTypoError returns the error for an attribute v whose name is a typo of
// expected. hint is a sentence to append.
func (v *Value) NewTypoError(expected, hint string) error {
	return v.Errorf("%s\n%s", formatTypoMessage(v.parent, v.name, expected, false), hint)
}

// IndexKeySpellings returns an index of the keys of v, which must satisfy IsMap.
func (v *Value) IndexKeySpellings() typo.ValueIndex[Value] {
	entries := v.Entries()
	index := make(typo.ValueIndex[Value], len(entries))
	for i := range entries {
		index.Add(entries[i].name, &entries[i])
	}
	return index
}
