// Package typo decides whether two names or two values are similar enough for
// one to be a typo of the other. It works on strings only.
package typo

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agext/levenshtein"
)

// ByteOrderMark starts the UTF-8 files that some editors and spreadsheets save.
const ByteOrderMark = '\ufeff'

// FoldName returns name in lower case and without separators. Whitespace and
// the byte-order mark count as separators, because they are invisible in a CSV header.
func FoldName(name string) string {
	return strings.Map(func(r rune) rune {
		if isSeparator(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func isSeparator(r rune) bool {
	return r == '_' || r == '-' || r == ByteOrderMark || unicode.IsSpace(r)
}

// IsTypo reports whether actual, a name in the data, is similar enough to
// expected to be an error where expected is allowed to be absent.
func IsTypo(actual, expected string) bool {
	foldedActual, foldedExpected := FoldName(actual), FoldName(expected)
	if index := findSubstitution(foldedActual, foldedExpected); index > 0 && isLongName(foldedExpected) &&
		!isSingleLetterWord(actual, index) && !isSingleLetterWord(expected, index) {
		return true
	}
	return areNamesSimilar(foldedActual, foldedExpected) || IsYAMLBoolKey(actual, expected) || IsUnsplitCSVHeader(actual, expected)
}

// areNamesSimilar reports whether two folded names are equal, differ in their
// inflection, or differ by one edit.
func areNamesSimilar(longer, shorter string) bool {
	if len(longer) < len(shorter) {
		longer, shorter = shorter, longer
	}
	switch {
	case len(longer)-len(shorter) > utf8.UTFMax:
		return false
	case longer == shorter || trimInflection(longer) == shorter || trimInflection(longer) == trimInflection(shorter) || longer == shorter+"es":
		return true
	case strings.HasSuffix(shorter, "y") && longer == shorter[:len(shorter)-1]+"ies":
		return true
	}
	return isLongName(longer) && differByOneEdit([]rune(longer), []rune(shorter))
}

// isLongName reports whether name has enough letters for one edit to be a typo.
// Unrelated short words often differ by one edit: "rule" and "role".
func isLongName(name string) bool {
	const minLetterCount = 5
	letterCount := 0
	for _, r := range name {
		if unicode.IsLetter(r) {
			letterCount++
		}
	}
	return letterCount >= minLetterCount
}

// trimInflection removes a final "s" or "d" from word.
func trimInflection(word string) string {
	if strings.HasSuffix(word, "s") || strings.HasSuffix(word, "d") {
		return word[:len(word)-1]
	}
	return word
}

// differByOneEdit reports whether b is a with two adjacent letters transposed,
// or with one letter other than the first deleted.
func differByOneEdit(a, b []rune) bool {
	prefixLength := 0
	for prefixLength < min(len(a), len(b)) && a[prefixLength] == b[prefixLength] {
		prefixLength++
	}
	a, b = a[prefixLength:], b[prefixLength:]
	switch {
	case len(a) == 0 || !unicode.IsLetter(a[0]):
		return false
	case len(a) == len(b)+1:
		return prefixLength > 0 && slices.Equal(a[1:], b)
	}
	return len(a) == len(b) && len(a) > 1 && unicode.IsLetter(a[1]) && a[0] == b[1] && a[1] == b[0] && slices.Equal(a[2:], b[2:])
}

// IsYAMLBoolKey reports whether actual is the bool to which yamldecode converts
// the unquoted key expected, such as "true" for "on".
func IsYAMLBoolKey(actual, expected string) bool {
	if actual != "true" && actual != "false" || strings.EqualFold(actual, expected) || strings.ContainsAny(expected, "01") {
		return false
	}
	value, isBool := ParseBool(expected)
	return isBool && value == (actual == "true")
}

// IsUnsplitCSVHeader reports whether actual is the whole header of a CSV file
// whose separator is not a comma, and expected is one of its columns.
func IsUnsplitCSVHeader(actual, expected string) bool {
	const separators = ";\t|"
	return strings.ContainsAny(actual, separators) && slices.ContainsFunc(
		strings.FieldsFunc(actual, func(r rune) bool { return strings.ContainsRune(separators, r) }),
		func(column string) bool {
			return column != actual && FoldName(strings.Trim(column, `"`)) == FoldName(expected)
		})
}

// IsSuggestionCandidate reports whether expected is worth suggesting for actual.
// It accepts more pairs than IsTypo, so it may add a hint to an error but must not cause one.
func IsSuggestionCandidate(actual, expected string) bool {
	a, b := FoldName(actual), FoldName(expected)
	shorterLength := min(len(a), len(b))
	const maxLength = 128 // Edit distance takes quadratic time.
	return IsTypo(actual, expected) || shorterLength > 2 && max(len(a), len(b)) <= maxLength && extractDigits(a) == extractDigits(b) &&
		(differByOneEdit([]rune(a), []rune(b)) || levenshtein.Distance(a, b, nil) <= min(2, (shorterLength+1)/4))
}

// extractDigits returns the digits in name. Names with different digits, such
// as "ipv4" and "ipv6", are not typos of each other.
func extractDigits(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsDigit(r) }), "")
}

// FindSuggestion returns the candidate that is most similar to name, if any is similar.
func FindSuggestion(name string, candidates []string) (suggestion string, found bool) {
	for _, isSimilar := range []func(string, string) bool{IsTypo, IsSuggestionCandidate} {
		if i := slices.IndexFunc(candidates, func(candidate string) bool { return isSimilar(name, candidate) }); i >= 0 {
			return candidates[i], true
		}
	}
	return "", false
}

// FormatSuggestion returns ` Did you mean "candidate"?` for the result of FindSuggestion, or "".
func FormatSuggestion(name string, candidates []string) string {
	if suggestion, found := FindSuggestion(name, candidates); found {
		return fmt.Sprintf(" Did you mean %q?", suggestion)
	}
	return ""
}
