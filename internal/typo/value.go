package typo

import "strings"

// A ValueIndex finds typos among data values, each of which has a source of
// type T. Its rule is narrower than the one for names: only letter case,
// surrounding whitespace and, for a map key, a final "s" may differ.
type ValueIndex[T any] map[string]*T

func foldValue(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// Add records that source has the value text. Of several similar values, the first is kept.
func (index ValueIndex[T]) Add(text string, source *T) {
	if folded := foldValue(text); index[folded] == nil {
		index[folded] = source
	}
}

// FindSimilar returns the source of a value that is similar to text, or nil, and
// a phrase for how the two differ. text must have no exact match. isMapKey is
// set if either value is a map key.
func (index ValueIndex[T]) FindSimilar(text string, isMapKey bool) (source *T, difference string) {
	folded := foldValue(text)
	if source = index[folded]; source != nil || !isMapKey {
		return source, "letter case or spaces at either end"
	}
	if source = index[folded+"s"]; source == nil {
		source = index[strings.TrimSuffix(folded, "s")]
	}
	return source, `a final "s"`
}
