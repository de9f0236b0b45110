package expr

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// A Scanner reads the tokens of a pattern, an expression or a template. Its
// methods skip leading whitespace, except for ScanUntil.
type Scanner struct {
	source *input.Value
	text   string
	// offset is the byte offset in text of the first unconsumed character.
	offset int
}

// NewScanner returns a scanner over text. source is the argument that contains
// text, and the subject of syntax errors.
func NewScanner(source *input.Value, text string) *Scanner {
	return &Scanner{source: source, text: text}
}

func (s *Scanner) skipWhitespace() { s.offset = s.NextOffset() }

// NextOffset returns the byte offset of the next token, and consumes nothing.
func (s *Scanner) NextOffset() int {
	return len(s.text) - len(strings.TrimLeftFunc(s.text[s.offset:], unicode.IsSpace))
}

// GetTextSince returns the text that has been consumed from startOffset on.
func (s *Scanner) GetTextSince(startOffset int) string {
	return strings.TrimSpace(s.text[startOffset:s.offset])
}

// IsAtEnd reports whether only whitespace remains.
func (s *Scanner) IsAtEnd() bool { return s.NextOffset() == len(s.text) }

// PeekToken reports whether token is next, and consumes nothing.
func (s *Scanner) PeekToken(token string) bool {
	return strings.HasPrefix(s.text[s.NextOffset():], token)
}

// AcceptToken consumes token if it is next, and reports whether it was.
func (s *Scanner) AcceptToken(token string) bool {
	if !s.PeekToken(token) {
		return false
	}
	s.offset = s.NextOffset() + len(token)
	return true
}

// ScanUntil consumes and returns the text before the first character that is in delimiters.
func (s *Scanner) ScanUntil(delimiters string) string {
	return s.scanUntilFunc(func(r rune) bool { return strings.ContainsRune(delimiters, r) })
}

func (s *Scanner) scanUntilFunc(isDelimiter func(rune) bool) string {
	text := s.text[s.offset:]
	if end := strings.IndexFunc(text, isDelimiter); end >= 0 {
		text = text[:end]
	}
	s.offset += len(text)
	return text
}

// ScanIdentifier consumes an unquoted name. It returns "" if none is next.
func (s *Scanner) ScanIdentifier() string {
	s.skipWhitespace()
	return s.scanUntilFunc(isIdentifierDelimiter)
}

// isStepDelimiter reports whether r ends an unquoted attribute name in a pattern.
// It includes the punctuation of other path languages, so that their syntax is
// an error and not part of a name.
func isStepDelimiter(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`.{}[],?'"*()`, r)
}

// isIdentifierDelimiter reports whether r ends an unquoted name in an
// expression. It also includes HCL's operators, supported or not.
func isIdentifierDelimiter(r rune) bool {
	return isStepDelimiter(r) || strings.ContainsRune("=!<>+&|", r)
}

// PeekFunctionCall reports whether an identifier and "(" are next.
func (s *Scanner) PeekFunctionCall() bool {
	lookahead := *s
	return lookahead.ScanIdentifier() != "" && lookahead.PeekToken("(")
}

// ScanPresence consumes an optional "?" or "??" suffix.
func (s *Scanner) ScanPresence() input.Presence {
	switch {
	case s.AcceptToken("??"):
		return input.OptionalUnchecked
	case s.AcceptToken("?"):
		return input.Optional
	}
	return input.Required
}

// ScanAttributeStep consumes an attribute name in a pattern, quoted or not.
func (s *Scanner) ScanAttributeStep() (string, error) { return s.scanName(isStepDelimiter) }

// ScanAttributeName consumes an attribute name in an expression, quoted or not.
func (s *Scanner) ScanAttributeName() (string, error) { return s.scanName(isIdentifierDelimiter) }

func (s *Scanner) scanName(isDelimiter func(rune) bool) (string, error) {
	if s.PeekToken("'") {
		return s.scanQuotedString()
	}
	s.skipWhitespace()
	if name := s.scanUntilFunc(isDelimiter); name != "" {
		return name, nil
	}
	return "", s.SyntaxErrorf(s.NextOffset(), "Expected a name. A name that contains punctuation or spaces needs single quotes: 'a.b'.")
}

// scanQuotedString consumes a single-quoted string, in which a doubled quote is an escaped quote.
func (s *Scanner) scanQuotedString() (string, error) {
	startOffset := s.NextOffset()
	s.AcceptToken("'")
	var content strings.Builder
	for {
		content.WriteString(s.ScanUntil("'"))
		if !s.AcceptToken("'") {
			return "", s.SyntaxErrorf(startOffset, "This quote is never closed.")
		}
		if !strings.HasPrefix(s.text[s.offset:], "'") {
			return content.String(), nil
		}
		content.WriteByte('\'')
		s.offset++
	}
}

// QuoteAttributeName returns name as source text, in single quotes if it needs them.
func QuoteAttributeName(name string) string {
	if name != "" && !strings.ContainsFunc(name, isIdentifierDelimiter) {
		return name
	}
	return quoteString(name)
}

func quoteString(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// SyntaxErrorf returns an error that shows the scanner's text with a caret under offset.
func (s *Scanner) SyntaxErrorf(offset int, format string, args ...any) error {
	whitespaceReplacer := strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")
	column := uniseg.StringWidth(whitespaceReplacer.Replace(s.text[:offset]))
	// Terraform rewraps every line of a message that is not indented.
	return s.source.Errorf("%s is not valid:\n  %s\n  %s^\n%s",
		s.source, whitespaceReplacer.Replace(s.text), strings.Repeat(" ", column), fmt.Sprintf(format, args...))
}
