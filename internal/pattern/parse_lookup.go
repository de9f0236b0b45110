package pattern

import (
	"fmt"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// parseLookupStep consumes [key] or [attribute = key], and its "?" suffix.
func (p *Pattern) parseLookupStep(scanner *expr.Scanner, parentIndex int) (int, error) {
	startOffset := scanner.NextOffset()
	scanner.AcceptToken("[")
	if scanner.PeekToken("*") || scanner.PeekToken("]") {
		return 0, scanner.SyntaxErrorf(scanner.NextOffset(), `To iterate over every entry, write ".{name}" instead of the brackets.`)
	}
	selector, err := p.parseSelector(scanner)
	if err != nil {
		return 0, err
	}
	key, err := p.Scope.ParseExpression(scanner)
	if err != nil {
		return 0, err
	}
	if !scanner.AcceptToken("]") {
		return 0, scanner.NewUnexpectedTokenError(`"]"`)
	}
	lookup := step{parentIndex: parentIndex, kind: lookupStep, text: key.String(), sourceText: scanner.GetTextSince(startOffset), expression: key, selector: selector}
	lookup.field.Presence = scanner.ScanPresence()
	if selector != nil {
		lookup.text = selector.String() + " = " + lookup.text
	}
	return p.findOrAppendStep(lookup), nil
}

// parseSelector consumes "attribute =" or "_ =" at the start of a lookup. If
// neither is next, it consumes nothing and returns nil.
func (p *Pattern) parseSelector(scanner *expr.Scanner) (*selector, error) {
	lookahead, startOffset := *scanner, scanner.NextOffset()
	isQuoted := lookahead.PeekToken("'")
	name, err := lookahead.ScanAttributeName()
	if err != nil {
		return nil, nil //nolint:nilerr // The lookup starts with an expression that is not a name.
	}
	presence := lookahead.ScanPresence()
	switch operatorOffset := lookahead.NextOffset(); {
	case lookahead.PeekToken("=="):
		if !isQuoted && p.isMistakenComparison(lookahead, name) {
			return nil, scanner.SyntaxErrorf(operatorOffset, `To select the element whose attribute has a value, write "=" instead of "==": [%s = …].`, name)
		}
		return nil, nil
	case !lookahead.AcceptToken("="):
		if isNestedSelector(lookahead) {
			return nil, scanner.SyntaxErrorf(startOffset, `In [attribute = value], the left side is one attribute of the element, without dots: catalogs[name = bundle.catalog].`)
		}
		return nil, nil
	}
	*scanner = lookahead
	if name == blankName && !isQuoted {
		return &selector{}, nil
	}
	quotedName := expr.QuoteAttributeName(name)
	return &selector{attribute: &input.Field{
		Name: name, Presence: presence, IsUserDefined: true,
		MissingAttributeHint: input.FormatOptionalAttributeHint(fmt.Sprintf(`write "[%s? = …]" in the pattern, which skips such elements`, quotedName)),
		TypoOverrideHint:     fmt.Sprintf(`write "[%s?? = …]" in the pattern`, quotedName),
	}}, nil
}

// isMistakenComparison reports whether "name ==", whose operator is next in
// lookahead, can only be meant as "name =": name is undefined, or is also the whole right side.
func (p *Pattern) isMistakenComparison(lookahead expr.Scanner, name string) bool {
	if _, isVariable := p.Scope.LookupVariable(name); !isVariable {
		return !expr.IsLiteralIdentifier(name)
	}
	lookahead.AcceptToken("==")
	return lookahead.ScanIdentifier() == name && lookahead.PeekToken("]")
}

// isNestedSelector reports whether lookahead has further attribute names and then "=".
func isNestedSelector(lookahead expr.Scanner) bool {
	for lookahead.AcceptToken(".") {
		if _, err := lookahead.ScanAttributeName(); err != nil {
			return false
		}
		lookahead.ScanPresence()
	}
	return lookahead.PeekToken("=") && !lookahead.PeekToken("==")
}
