package expr

import (
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Template builds the key of a row from text such as "{vm}-{lower(nic.name)}".
type Template struct {
	evalContext *input.EvalContext
	source      *input.Value
	// literals and placeholders alternate, starting and ending with a literal.
	// Both are nil if source is unknown.
	literals     []string
	placeholders operandList
	// keyBuffer is reused between rows.
	keyBuffer []byte
}

// ParseTemplate parses source as a template over the scope's variables.
func (s *Scope) ParseTemplate(source *input.Value) (*Template, error) {
	template := &Template{evalContext: s.evalContext, source: source}
	if !source.IsKnown() {
		if slices.ContainsFunc(s.variables, func(variable Variable) bool { return variable.Type == wire.Dynamic }) {
			s.evalContext.MarkAttributeNamesUnknown()
		}
		return template, nil
	}
	text, err := source.AsText()
	if err != nil {
		return nil, err
	}
	if text == "" {
		return nil, source.Errorf(`%s is empty, but must be a template such as "{name}".`, source)
	}
	scanner := NewScanner(source, text)
	for {
		literal, err := scanTemplateLiteral(scanner)
		if err != nil {
			return nil, err
		}
		template.literals = append(template.literals, literal)
		if scanner.IsAtEnd() {
			return template, nil
		}
		if strings.HasSuffix(literal, "$") {
			return nil, scanner.SyntaxErrorf(scanner.NextOffset()-1, `A placeholder has no "$" before it: write {name}. For a literal "$" there, write {'$'}{name}.`)
		}
		placeholder, err := s.parsePlaceholder(scanner)
		if err != nil {
			return nil, err
		}
		template.placeholders = append(template.placeholders, placeholder)
	}
}

// scanTemplateLiteral consumes the text before the next placeholder, and unescapes its braces.
func scanTemplateLiteral(scanner *Scanner) (string, error) {
	var literal []byte
	for {
		literal = append(literal, scanner.ScanUntil("{}")...)
		switch {
		case scanner.AcceptToken("{{"):
			literal = append(literal, '{')
		case scanner.AcceptToken("}}"):
			literal = append(literal, '}')
		case scanner.PeekToken("}"):
			return "", scanner.SyntaxErrorf(scanner.NextOffset(), `This brace closes nothing. Write "}}" for a literal one.`)
		default:
			return string(literal), nil
		}
	}
}

func (s *Scope) parsePlaceholder(scanner *Scanner) (Expression, error) {
	startOffset := scanner.NextOffset()
	scanner.AcceptToken("{")
	placeholder, err := s.ParseExpression(scanner)
	switch {
	case err != nil:
		return nil, err
	case scanner.IsAtEnd():
		return nil, scanner.SyntaxErrorf(scanner.NextOffset(), `Expected "}". Write "{{" for a literal opening brace.`)
	case !scanner.AcceptToken("}"):
		return nil, scanner.NewUnexpectedTokenError(`"}"`)
	case isStaticallyList(placeholder):
		return nil, scanner.SyntaxErrorf(startOffset, "%s is a list, but a key needs a string, number or bool. Write {join('-', %[1]s)}.", placeholder)
	}
	return placeholder, nil
}

// IsKnown reports whether the template's text is known.
func (t *Template) IsKnown() bool { return t.source.IsKnown() }

// UsesVariable reports whether the key depends on the variable at variableIndex.
func (t *Template) UsesVariable(variableIndex int) bool {
	return slices.Contains(t.placeholders.Variables(), variableIndex)
}

// FindInterpolatedVariables returns the set of indexes of the variables that are
// a whole placeholder, as vm is in "{vm}" but not in "{vm.name}".
func (t *Template) FindInterpolatedVariables() map[int]bool {
	indexes := map[int]bool{}
	for _, placeholder := range t.placeholders {
		if traversal, ok := placeholder.(*traversalExpr); ok && len(traversal.fields) == 0 {
			indexes[traversal.variableIndex] = true
		}
	}
	return indexes
}

// RenderKey returns the key for bindings in NFC, or the unknown value that it depends on.
func (t *Template) RenderKey(bindings Bindings) (key string, unknownDependency *input.Value, err error) {
	if t.literals == nil {
		return "", t.source, nil
	}
	budget, subject := t.evalContext.Budget, t.source
	t.keyBuffer = append(t.keyBuffer[:0], t.literals[0]...)
	var firstErr error
	for i, placeholder := range t.placeholders {
		value, err := placeholder.Value(bindings)
		if err == nil && !value.IsKnown() {
			// This takes precedence over firstErr: if value is null at apply, the row may not exist.
			return "", value, budget.ChargeCost(value, input.StepCost*i+input.TextCost(len(t.keyBuffer)))
		}
		if err == nil {
			subject, err = value, t.appendPlaceholder(placeholder, value, bindings, t.literals[i+1])
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	if firstErr != nil {
		return "", nil, firstErr
	}
	if err := budget.ChargeCost(subject, input.StepCost*len(t.placeholders)); err != nil {
		return "", nil, err
	}
	key, err = budget.NormalizeText(subject, string(t.keyBuffer))
	return key, nil, err
}

// BuildKey calls RenderKey for a key of the result. If that key is unknown, it
// marks the result's keys unknown.
func (t *Template) BuildKey(bindings Bindings) (key string, isKnown bool, err error) {
	key, unknownDependency, err := t.RenderKey(bindings)
	if unknownDependency != nil {
		t.evalContext.MarkKeysUnknown(unknownDependency)
	}
	return key, unknownDependency == nil && err == nil, err
}

// appendPlaceholder appends the known value of placeholder, then nextLiteral, to keyBuffer.
func (t *Template) appendPlaceholder(placeholder Expression, value *input.Value, bindings Bindings, nextLiteral string) error {
	switch _, isTraversal := placeholder.(*traversalExpr); {
	case value.IsNull() && GetPresence(placeholder) != input.Required:
	case value.IsNull() && isTraversal:
		return value.Errorf("%s uses {%s}, which is null at %s.\nGive it a value or, to write nothing for null, write {%[2]s?}.", t.source, placeholder, value)
	case value.IsNull():
		cause := findNullCause(placeholder, value, bindings, "''")
		return cause.value.Errorf("%s uses {%s}, which is null because %s is null at %s.\nGive it a value, or %s.", t.source, placeholder, cause.description, cause.value, cause.fix)
	case !value.Kind().IsPrimitive():
		return value.TypeErrorf("%s is %s, but must be a string, number or bool, because %s uses %s.", value, value.DescribeType(), t.source, placeholder)
	case len(t.keyBuffer) > input.SizeLimit.Max:
		return input.SizeLimit.NewExceededError(value)
	default:
		t.keyBuffer = append(t.keyBuffer, value.Text()...)
	}
	t.keyBuffer = append(t.keyBuffer, nextLiteral...)
	return nil
}
