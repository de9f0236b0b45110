// Package expr parses and evaluates the expressions in key templates, lookups,
// filters and the first step of a pattern: variables, attribute access, literals,
// +, == and !=, and a subset of Terraform's functions. It has no conditionals or loops.
package expr

import (
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// An Expression is a parsed expression. It belongs to one provider function
// call, and is not safe for concurrent use.
type Expression interface {
	// Variables returns the indexes of the variables that it references, sorted.
	Variables() []int
	// Value evaluates it. The result may be null or unknown.
	Value(Bindings) (*input.Value, error)
	// Type returns its static type, which holds for all bindings and during
	// plan, or wire.Dynamic if it has none.
	Type() wire.Type
	// String returns its canonical source text, which omits every "?".
	String() string
}

// Bindings holds the value of each variable of a Scope, by variable index.
type Bindings = []*input.Value

// GetPresence returns the "?" or "??" suffix of a traversal, and input.Required
// for any other expression.
func GetPresence(expression Expression) input.Presence {
	if traversal, ok := expression.(*traversalExpr); ok {
		return traversal.presence
	}
	return input.Required
}

// An operandList holds the subexpressions of a tuple, an operator or a function call.
type operandList []Expression

// Variables returns the sorted union of the operands' variable indexes.
func (operands operandList) Variables() []int {
	var indexes []int
	for _, operand := range operands {
		indexes = append(indexes, operand.Variables()...)
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

func (operands operandList) evaluateOperands(bindings Bindings) ([]*input.Value, error) {
	values := make([]*input.Value, len(operands))
	for i, operand := range operands {
		value, err := operand.Value(bindings)
		if err != nil {
			return nil, err
		}
		values[i] = value
	}
	return values, nil
}

// selectSubject returns the element of values whose path identifies the result
// in errors: that of the first operand that is not a literal, or else the first.
func (operands operandList) selectSubject(values []*input.Value) *input.Value {
	return values[max(0, slices.IndexFunc(operands, func(operand Expression) bool { return !IsLiteral(operand) }))]
}

func (operands operandList) formatOperands(separator string) string {
	texts := make([]string, len(operands))
	for i, operand := range operands {
		texts[i] = operand.String()
	}
	return strings.Join(texts, separator)
}
