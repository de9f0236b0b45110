package decode

import (
	"context"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A schemaParser builds a schema from the text of a type constraint.
type schemaParser struct {
	// converter converts every default, so that the limits apply to their total.
	converter
	// defaults has the second argument of each call of optional.
	defaults map[hcl.Expression]hcl.Expression
}

// parseSchema parses the argument "type". It returns nil if the argument is unknown.
func parseSchema(ctx context.Context, argument *input.Value) (*schema, error) {
	if !argument.IsKnown() {
		return nil, nil
	}
	if argument.IsNull() {
		return nil, argument.NewTypeError(`a string that holds a type constraint, such as "map(string)"`)
	}
	p := schemaParser{defaults: map[hcl.Expression]hcl.Expression{}, ctx: ctx, textNames: []string{argument.String()}, rootSchema: anySchema}
	s := p.parseConstraint([]byte(argument.Text()))
	return s, wrapError(argument, p.buildError())
}

func (p *schemaParser) parseConstraint(text []byte) *schema {
	if !p.checkTokens(text) {
		return nil
	}
	expression, diagnostics := hclsyntax.ParseExpression(text, "", hcl.InitialPos)
	if !p.checkDiagnostics(diagnostics) {
		return nil
	}
	// typeexpr would convert the defaults with Terraform's rules, which drop
	// undeclared attributes, so they are detached first.
	_ = hclsyntax.VisitAll(expression, func(visited hclsyntax.Node) hcl.Diagnostics {
		if call, ok := visited.(*hclsyntax.FunctionCallExpr); ok && call.Name == "optional" && len(call.Args) == 2 {
			p.defaults[call], call.Args = call.Args[1], call.Args[:1]
		}
		return nil
	})
	constraint, _, diagnostics := typeexpr.TypeConstraintWithDefaults(expression)
	if !p.checkDiagnostics(diagnostics) {
		return nil
	}
	return p.buildSchema(expression, constraint, 0)
}

// checkTokens rejects a text on which HCL would overflow the stack or expand a huge exponent.
func (p *schemaParser) checkTokens(text []byte) bool {
	if len(text) > typeTextLimit.Max {
		p.reportLimit(position{}, typeTextLimit)
		return false
	}
	tokens, _ := hclsyntax.LexExpression(text, "", hcl.InitialPos) // The parser repeats these diagnostics.
	const bracketsPerLevel = 4                                     // optional(object({ and a default
	depth := 0
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOParen, hclsyntax.TokenOBrace, hclsyntax.TokenOBrack:
			if depth++; depth > bracketsPerLevel*input.NestingLimit.Max {
				p.reportLimit(newRangePosition(token.Range), input.NestingLimit)
			}
		case hclsyntax.TokenCParen, hclsyntax.TokenCBrace, hclsyntax.TokenCBrack:
			depth--
		case hclsyntax.TokenNumberLit:
			if _, status := parseNumber(string(token.Bytes), false); status == numberTooLarge {
				p.reportMessage(newRangePosition(token.Range), "a default %s", numberTooLargeMessage)
			}
		}
	}
	return !p.hasErrors()
}

func (p *schemaParser) hasErrors() bool { return p.errorCount > 0 || p.isStopped() }

func (p *schemaParser) checkDiagnostics(diagnostics hcl.Diagnostics) bool {
	for _, d := range diagnostics {
		var at position
		if d.Subject != nil {
			at = newRangePosition(*d.Subject)
		}
		p.reportMessage(at, "%s. %s", d.Summary, d.Detail)
	}
	return !p.hasErrors()
}

func newRangePosition(r hcl.Range) position {
	return position{line: int32(r.Start.Line), offset: int32(r.Start.Byte)}
}

// buildSchema walks an expression that typeexpr has validated and evaluated to constraint.
func (p *schemaParser) buildSchema(expression hcl.Expression, constraint cty.Type, depth int) *schema {
	s := newSchema(constraint)
	if !s.kind.IsContainer() {
		return s
	}
	if depth >= input.NestingLimit.Max {
		p.reportLimit(newRangePosition(expression.Range()), input.NestingLimit)
		return s
	}
	argument := getFirstArgument(expression)
	switch s.kind {
	case wire.KindObject:
		pairs, _ := hcl.ExprMap(argument)
		for _, pair := range pairs {
			s.members = append(s.members, p.buildAttribute(pair, constraint, depth+1))
		}
		slices.SortFunc(s.members, func(a, b member) int { return strings.Compare(a.name, b.name) })
	case wire.KindTuple:
		elements, _ := hcl.ExprList(argument)
		for i, element := range elements {
			s.members = append(s.members, member{schema: p.buildSchema(element, constraint.TupleElementType(i), depth+1)})
		}
	default:
		s.element = p.buildSchema(argument, constraint.ElementType(), depth+1)
		if s.kind == wire.KindSet && s.hasAny {
			p.reportMessage(newRangePosition(expression.Range()), "a set may not contain any, because its elements must have one type. Use a list, or declare the element type.")
		}
	}
	return s
}

func getFirstArgument(call hcl.Expression) hcl.Expression {
	staticCall, _ := hcl.ExprCall(call)
	return staticCall.Arguments[0]
}

func (p *schemaParser) buildAttribute(pair hcl.KeyValuePair, object cty.Type, depth int) member {
	name := wire.Normalize(hcl.ExprAsKeyword(pair.Key))
	attribute := member{name: name, isOptional: object.AttributeOptional(name)}
	typeExpression := pair.Value
	if attribute.isOptional {
		typeExpression = getFirstArgument(pair.Value)
	}
	attribute.schema = p.buildSchema(typeExpression, object.AttributeType(name), depth)
	attribute.defaultValue, attribute.defaultValueCount = wire.Null(attribute.schema.wireType), 1
	// After an error, the schema may be incomplete, and the paths reported so far depend on rootName.
	if expression := p.defaults[pair.Value]; expression != nil && !p.hasErrors() {
		p.convertDefault(&attribute, expression)
	}
	return attribute
}

func (p *schemaParser) convertDefault(attribute *member, expression hcl.Expression) {
	value, diagnostics := expression.Value(nil)
	if !p.checkDiagnostics(diagnostics) {
		return
	}
	p.rootName, p.rootSchema = "the default of "+attribute.name, attribute.schema
	previousValueCount := p.valueCount
	p.writer = wire.Writer{}
	p.writeTerraformValue(wire.FromCty(value), attribute.schema, newRangePosition(expression.Range()))
	attribute.defaultValue, attribute.defaultValueCount = p.writer.BuildValue(), p.valueCount-previousValueCount
	p.finishedSize += p.writer.Size()
}
