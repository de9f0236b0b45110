package typo

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// findSubstitution returns the rune index at which the folded names a and b have
// different letters. It returns -1 unless that is their only difference.
func findSubstitution(a, b string) int {
	for index := 0; a != "" && b != ""; index++ {
		aRune, aSize := utf8.DecodeRuneInString(a)
		bRune, bSize := utf8.DecodeRuneInString(b)
		if a, b = a[aSize:], b[bSize:]; aRune == bRune {
			continue
		}
		if a == b && unicode.IsLetter(aRune) && unicode.IsLetter(bRune) {
			return index
		}
		break
	}
	return -1
}

// isSingleLetterWord reports whether the letter at foldedIndex in FoldName(name)
// is a word by itself, as in "subnet_a", "subnetA" and "us-east-1a". Such a
// letter is a label, so names that differ in it are distinct.
func isSingleLetterWord(name string, foldedIndex int) bool {
	runes := []rune(name)
	index := slices.IndexFunc(runes, func(r rune) bool {
		if !isSeparator(r) {
			foldedIndex--
		}
		return foldedIndex < 0
	})
	return isWordBoundary(runes, index) && isWordBoundary(runes, index+1)
}

// isWordBoundary reports whether a word starts or ends just before name[index],
// in snake case, kebab case or camel case.
func isWordBoundary(name []rune, index int) bool {
	if index == 0 || index == len(name) || !unicode.IsLetter(name[index-1]) || !unicode.IsLetter(name[index]) {
		return true
	}
	isBeforeLowerCase := index+1 < len(name) && unicode.IsLower(name[index+1])
	return unicode.IsUpper(name[index]) && (unicode.IsLower(name[index-1]) || isBeforeLowerCase)
}
