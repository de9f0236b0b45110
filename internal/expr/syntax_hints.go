package expr

import (
	"fmt"
	"strings"
)

// NewUnexpectedTokenError returns the error for a token other than expected
// after an expression, with a hint if the token is HCL syntax.
func (s *Scanner) NewUnexpectedTokenError(expected string) error {
	offset := s.NextOffset()
	hint := "An expression has no conditional, no arithmetic but +, and no other operators but == and !=. Use a for expression over the rows:\n" +
		"  { for key, row in local.rows : key => row if … }"
	switch {
	case s.IsAtEnd() || strings.ContainsAny(s.text[offset:offset+1], "})],"):
		return s.SyntaxErrorf(offset, "Expected %s.", expected)
	case s.peekQuotedKey():
		hint = "For a key in a map, write a dot and single quotes: tags.'k8s.io/role'."
	case s.PeekToken("["):
		hint = ListIndexHint + ` To look a name up in a map, add a pattern such as "table[name] as found".`
	case s.PeekToken("=") && !s.PeekToken("=="):
		hint = `To compare two values, write "==".`
	case s.PeekToken("."):
		hint = `Only a name has attributes. Bind the value first, with a pattern that ends in "as name".`
	}
	return s.SyntaxErrorf(offset, "Expected %s.\n%s", expected, hint)
}

func (s *Scanner) peekQuotedKey() bool { return s.PeekToken("['") || s.PeekToken(`["`) }

// checkMisplacedLookup returns an error if name, which the parser has just
// consumed, starts a path that contains a lookup, such as clubs[club].title. The
// error shows the pattern that binds that path's value.
func (p parser) checkMisplacedLookup(name string) error {
	if !p.scope.HasPatterns {
		return nil
	}
	_, isVariable := p.scope.LookupVariable(name)
	lookahead := *p.Scanner
	lookahead.ScanPresence()
	stepsOffset, lookupOffset, aliasName := lookahead.NextOffset(), -1, ""
	for {
		switch offset := lookahead.NextOffset(); {
		case lookahead.PeekToken("["):
			// A constant key or index of a variable has a simpler fix.
			if isVariable && lookupOffset < 0 && lookahead.peekConstantKey() || !lookahead.skipBrackets() {
				return nil
			}
			if lookupOffset < 0 {
				lookupOffset = offset
			}
			aliasName = ""
		case lookahead.AcceptToken("."):
			aliasName, _ = lookahead.ScanAttributeName()
		case lookupOffset < 0:
			return nil
		default:
			if isVariable {
				name = "{" + name + "}"
			}
			aliasName = p.scope.selectUnusedName(aliasName)
			return p.SyntaxErrorf(lookupOffset, "A lookup is a step of a pattern, and cannot be part of an expression.\n"+
				"Add this to the list of patterns, then write %s here:\n  %q", aliasName, name+lookahead.GetTextSince(stepsOffset)+" as "+aliasName)
		}
		lookahead.ScanPresence()
	}
}

// peekConstantKey reports whether "[" and then a string, an integer or "*" are next.
func (s *Scanner) peekConstantKey() bool {
	lookahead := *s
	lookahead.AcceptToken("[")
	return s.peekQuotedKey() || IsLiteralIdentifier(lookahead.ScanIdentifier())
}

// skipBrackets consumes the "[" that is next and everything up to its "]". It
// reports false if there is no such "]".
func (s *Scanner) skipBrackets() bool {
	for depth := 0; ; {
		s.ScanUntil("[]'")
		switch {
		case s.AcceptToken("["):
			depth++
		case s.AcceptToken("]"):
			depth--
		default:
			if _, err := s.scanQuotedString(); err != nil {
				return false
			}
		}
		if depth == 0 {
			return true
		}
	}
}

// selectUnusedName returns preferred if it is a valid name that is not declared, and otherwise a generic one.
func (s *Scope) selectUnusedName(preferred string) string {
	name := preferred
	if QuoteAttributeName(name) != name || name == "_" {
		name = "entry"
	}
	for suffix := 2; ; suffix++ {
		if _, isDeclared := s.LookupVariable(name); !isDeclared {
			return name
		}
		name = fmt.Sprint("entry", suffix)
	}
}
