package decode

import (
	"encoding/json/jsontext"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A jsonParser is the adapter for jsontext.
type jsonParser struct {
	*reporter
	text    string
	decoder *jsontext.Decoder
	// position is the end of the last token.
	position position
	// pending has the children of the open containers, so that each container is allocated once.
	pending []node
}

func parseJSON(r *reporter, text string, start position) []node {
	start.line = 1
	// Duplicate names are reported here instead, after normalization and with both lines.
	p := jsonParser{reporter: r, text: text, position: start, decoder: jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true))}
	root, err := p.readValue()
	if err == nil {
		if _, err = p.readToken(); errors.Is(err, io.EOF) {
			return []node{root}
		}
	}
	if !p.isStopped() {
		p.reportSyntaxError(err)
	}
	return []node{{kind: kindInvalid, position: start}}
}

func (p *jsonParser) readToken() (jsontext.Token, error) {
	token, err := p.decoder.ReadToken()
	if err == nil {
		p.advancePosition(int(p.decoder.InputOffset()))
	}
	return token, err
}

func (p *jsonParser) advancePosition(offset int) {
	if offset > int(p.position.offset) {
		p.position.line += int32(strings.Count(p.text[p.position.offset:offset], "\n"))
		p.position.offset = int32(offset)
	}
}

func (p *jsonParser) readValue() (node, error) {
	token, err := p.readToken()
	if err != nil {
		return node{}, err
	}
	n := node{position: p.position}
	if !p.chargeNodes(1, n.position) {
		return n, p.fatalErr
	}
	switch token.Kind() {
	case 'n':
		n.kind = kindNull
	case '"':
		n.kind, n.text = kindString, token.String()
	case '0':
		n.kind, n.text = kindNumber, token.String()
	case 't', 'f':
		n.kind, n.text = kindBool, token.String()
	case '[':
		n.kind = kindSequence
		n.children, err = p.readChildren(']')
	default:
		n.kind = kindMapping
		n.children, err = p.readChildren('}')
		n.children = p.sortUniqueEntries(n.children)
	}
	return n, err
}

// readChildren reads the rest of an array or object, including its closing delimiter.
func (p *jsonParser) readChildren(delimiter jsontext.Kind) ([]node, error) {
	if !p.checkNesting(p.position) {
		return nil, p.fatalErr
	}
	first := len(p.pending)
	for p.decoder.PeekKind() != delimiter {
		step := newIndexStep(len(p.pending) - first)
		if delimiter == '}' {
			name, err := p.readToken()
			if err != nil {
				return nil, err
			}
			step = pathStep{key: wire.Normalize(name.String())}
		}
		keyPosition := p.position
		p.pushStep(step)
		child, err := p.readValue()
		p.popStep()
		if err != nil {
			return nil, err
		}
		if child.pathStep = step; !step.isIndex {
			child.position = keyPosition
		}
		p.pending = appendNode(p.pending, child)
	}
	children := slices.Clone(p.pending[first:])
	p.pending = p.pending[:first]
	_, err := p.readToken()
	return children, err
}

// reportSyntaxError names the cause of err, which is nil if a second value
// follows the first. The library's own messages quote the input.
func (p *jsonParser) reportSyntaxError(err error) {
	const whitespace = " \t\n"
	offset := int(p.position.offset)
	if syntaxError, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset = min(int(syntaxError.ByteOffset), len(p.text))
	}
	before, rest := strings.TrimRight(p.text[:offset], whitespace), p.text[offset:]
	afterComma, startsWithComma := strings.CutPrefix(rest, ",")
	afterComma = strings.TrimLeft(afterComma, whitespace)
	hasPrefix := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(afterComma, prefix) })
	}

	cause := "Check for a missing comma, colon or bracket, and that each string is in double quotes with valid escapes."
	switch {
	case err == nil:
		cause = "It has a second top-level value. Put the values in one array or object."
	case errors.Is(err, io.ErrUnexpectedEOF):
		cause = "It ends inside a string, array or object. Check that the file is complete."
	case hasPrefix("//", "/*", "#"):
		offset, cause = len(p.text)-len(afterComma), "JSON does not allow a comment. Remove it, or use decode_yaml."
	case startsWithComma && (hasPrefix("]", "}") || afterComma == ""):
		cause = "JSON does not allow a trailing comma. Remove it."
	case hasPrefix("]", "}") && strings.HasSuffix(before, ","):
		offset, cause = len(before), "JSON does not allow a trailing comma. Remove it."
	case hasPrefix("NaN", "Infinity", "-Infinity"):
		cause = "JSON has no NaN or infinite number. Write a finite number, or null."
	case hasPrefix("```"):
		cause = codeFenceCause
	case hasPrefix("'", "“", "”"):
		cause = "A string is in single or typographic quotes. Use straight double quotes."
	}
	p.advancePosition(offset)
	p.reportMessage(p.position, "the text is not valid JSON. %s", cause)
}
