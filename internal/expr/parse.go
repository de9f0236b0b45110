package expr

import (
	"regexp"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// ParseExpression consumes an expression from scanner.
func (s *Scope) ParseExpression(scanner *Scanner) (Expression, error) {
	return parser{Scanner: scanner, scope: s}.parseExpression()
}

// ParseFunctionCall consumes a function call. scanner.PeekFunctionCall must be true.
func (s *Scope) ParseFunctionCall(scanner *Scanner) (Expression, error) {
	return parser{Scanner: scanner, scope: s}.parseOperand()
}

// A parser is a recursive descent parser. It is passed by value, so that depth
// is restored when a method returns.
type parser struct {
	*Scanner
	scope *Scope
	// depth is the number of enclosing calls and tuples.
	depth int
}

func (p parser) parseExpression() (Expression, error) {
	left, err := p.parseSum()
	if err != nil {
		return nil, err
	}
	var isNegated bool
	switch {
	case p.AcceptToken("=="):
	case p.AcceptToken("!="):
		isNegated = true
	default:
		return left, nil
	}
	right, err := p.parseSum()
	if err != nil {
		return nil, err
	}
	return &comparisonExpr{operandList: operandList{left, right}, isNegated: isNegated, source: p.source, comparator: p.scope.comparator}, nil
}

// parseSum consumes one or more operands separated by "+".
func (p parser) parseSum() (Expression, error) {
	startOffset := p.NextOffset()
	var addends operandList
	for len(addends) == 0 || p.AcceptToken("+") {
		addend, err := p.parseOperand()
		if err != nil {
			return nil, err
		}
		addends = append(addends, addend)
	}
	if len(addends) == 1 {
		return addends[0], nil
	}
	if slices.ContainsFunc(addends, isStaticallyList) {
		return nil, p.SyntaxErrorf(startOffset, "+ adds numbers. To join lists, write concat(a, b).")
	}
	return newCallExpr(p.scope, p.source, additionName, additionSpec, addends), nil
}

var numberLiteralRegexp = regexp.MustCompile(`^-?[0-9]+(\.[0-9]+)?`)

// IsLiteralIdentifier reports whether identifier is true, false, null or an integer.
func IsLiteralIdentifier(identifier string) bool {
	return identifier == "true" || identifier == "false" || identifier == "null" || numberLiteralRegexp.FindString(identifier) == identifier
}

func (p parser) parseOperand() (Expression, error) {
	startOffset := p.NextOffset()
	if p.depth > input.NestingLimit.Max {
		return nil, input.NestingLimit.NewExceededError(p.source)
	}
	p.depth++
	switch {
	case p.PeekToken("'"):
		text, err := p.scanQuotedString()
		return p.newLiteral(wire.NewString(wire.Normalize(text)), quoteString(text)), err
	case p.PeekToken(`"`):
		return nil, p.SyntaxErrorf(startOffset, "A string needs single quotes: 'text'.")
	case p.PeekToken("{") || p.PeekToken("${"):
		return nil, p.SyntaxErrorf(startOffset, `Within an expression, a name has no braces and no "$": write name, not {name}.`)
	case p.AcceptToken("["):
		return p.parseTuple()
	}
	name := p.ScanIdentifier()
	variableIndex, isVariable := p.scope.LookupVariable(name)
	if isVariable || !IsLiteralIdentifier(name) {
		if err := p.checkMisplacedLookup(name); err != nil {
			return nil, err
		}
	}
	switch number := numberLiteralRegexp.FindString(p.text[startOffset:]); {
	case name == "":
		return nil, p.NewUnexpectedTokenError("a name")
	case p.PeekToken("("):
		return p.parseCall(name, startOffset)
	case isVariable: // A variable shadows a literal with the same spelling.
		return p.parseTraversal(variableIndex, startOffset)
	case name == "true" || name == "false":
		return p.newLiteral(wire.NewBool(name == "true"), name), nil
	case name == "null":
		return p.newLiteral(wire.Null(wire.Dynamic), name), nil
	case len(number) >= len(name):
		p.offset = startOffset + len(number)
		return p.newLiteral(wire.FromCty(cty.MustParseNumberVal(number)), number), nil
	case len(p.scope.variables) == 0:
		return nil, p.SyntaxErrorf(startOffset, "There is no name %q here. Bind it first, as {%s}.", name, name)
	}
	names := p.scope.ListVariableNames()
	return nil, p.SyntaxErrorf(startOffset, "There is no name %q here.%s\nUse %s. A string needs single quotes.",
		name, typo.FormatSuggestion(name, names), input.JoinQuoted(names, "or"))
}

func (p parser) newLiteral(value wire.Value, text string) Expression {
	return &literalExpr{value: p.source.ReplaceValue(value), text: text}
}

func (p parser) parseTuple() (Expression, error) {
	elements, _, err := p.parseOperandList("]")
	if len(elements) == 0 {
		return p.newLiteral(wire.NewTuple(), "[]"), err
	}
	return &tupleExpr{operandList: elements, budget: p.scope.evalContext.Budget}, err
}

// parseOperandList consumes comma-separated expressions and closingToken. It
// also returns the source text of each expression.
func (p parser) parseOperandList(closingToken string) (operands operandList, texts []string, _ error) {
	for !p.AcceptToken(closingToken) {
		startOffset := p.NextOffset()
		operand, err := p.parseExpression()
		if err != nil {
			return nil, nil, err
		}
		operands, texts = append(operands, operand), append(texts, p.GetTextSince(startOffset))
		if !p.PeekToken(",") && !p.PeekToken(closingToken) {
			return nil, nil, p.NewUnexpectedTokenError(`"," or "` + closingToken + `"`)
		}
		p.AcceptToken(",")
	}
	return operands, texts, nil
}

func (p parser) parseTraversal(variableIndex, startOffset int) (Expression, error) {
	variable := p.scope.variables[variableIndex]
	traversal := &traversalExpr{
		evalContext: p.scope.evalContext, source: p.source, variable: variable, variableIndex: variableIndex,
		accessTree: variable.AccessTree, text: variable.Name, presence: p.ScanPresence(),
	}
	for p.AcceptToken(".") {
		attributeName, err := p.ScanAttributeName()
		switch {
		case err != nil:
			return nil, err
		case variable.Type != wire.Dynamic:
			return nil, p.SyntaxErrorf(startOffset, "%s is %s, which has no attributes.", variable.Name, variable.Type.Kind())
		case len(traversal.fields) == input.NestingLimit.Max:
			return nil, input.NestingLimit.NewExceededError(p.source)
		}
		traversal.appendAttribute(attributeName, p.ScanPresence())
	}
	traversal.propagateFinalPresence()
	return traversal, nil
}

func (p parser) parseCall(name string, startOffset int) (Expression, error) {
	spec, found := functionSpecs[name]
	if !found {
		names := ListFunctionNames()
		return nil, p.SyntaxErrorf(startOffset,
			"There is no function %q here.%s\nThe functions are %s.\nFor any other function, use a for expression over the rows:\n  { for row in local.rows : %[1]s(…) => row }",
			name, typo.FormatSuggestion(name, names), input.JoinWords(names, "and"))
	}
	p.AcceptToken("(")
	args, argumentTexts, err := p.parseOperandList(")")
	if err != nil {
		return nil, err
	}
	if len(args) < len(spec.parameters)-spec.optionalCount || len(args) > len(spec.parameters) && !spec.isVariadic {
		return nil, p.SyntaxErrorf(startOffset, "Wrong number of arguments. Write %s(%s).", name, spec.signature)
	}
	call := newCallExpr(p.scope, p.source, name, spec, args)
	call.operandTexts = argumentTexts
	if err := call.validateOperands(); err != nil {
		return nil, p.SyntaxErrorf(startOffset, "%v", err)
	}
	return call, nil
}
