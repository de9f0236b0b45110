package expr

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A functionSpec declares one function of the expression language.
type functionSpec struct {
	// operator is set if the function is written between its arguments, and has no name or signature.
	operator string
	// signature lists the parameter names, for error messages.
	signature  string
	parameters []parameterKind
	// optionalCount is the number of trailing parameters that may be omitted.
	optionalCount int
	// isVariadic is set if the last parameter may repeat.
	isVariadic bool
	resultType wire.Type
	// compileLiterals, if not nil, validates and compiles literal arguments at parse time.
	compileLiterals func(*callExpr) error
	// estimateCost bounds the work of implementation for the same args.
	// callExpr.evaluateCall charges it, and then the size of the result. It excludes
	// comparisons and regular expression searches, which are metered as they run.
	estimateCost   func(call *callExpr, args []*input.Value) costEstimate
	implementation implementationFunc
}

// An implementationFunc computes a function's result. args have the types that
// the parameters require, and no null or unknown value that a parameter propagates.
type implementationFunc func(call *callExpr, args []*input.Value) (*input.Value, error)

func (spec *functionSpec) getParameterKind(argumentIndex int) parameterKind {
	return spec.parameters[min(argumentIndex, len(spec.parameters)-1)]
}

// A parameterKind specifies the types that a parameter accepts, and how it
// handles null and unknown arguments.
type parameterKind uint8

const (
	// For these kinds, a null argument makes the result null, and an argument
	// that contains an unknown value makes it unknown.
	stringParameter     parameterKind = iota // a string, number or bool
	numberParameter                          // a number, or a string that the implementation parses as one
	knownValueParameter                      // any value

	// For these kinds, null is an empty list and a primitive is a list of one element.
	stringListParameter // a wholly known list of primitives and nulls
	listParameter       // a list whose length and order are known

	// For these kinds, the implementation handles null and unknown arguments.
	rawPrimitiveParameter // a string, number or bool
	rawValueParameter     // any value
)

func (kind parameterKind) requiresPrimitive() bool {
	return kind == stringParameter || kind == numberParameter || kind == rawPrimitiveParameter
}

func (kind parameterKind) requiresList() bool {
	return kind == stringListParameter || kind == listParameter
}

func (kind parameterKind) propagatesNull() bool {
	return kind == stringParameter || kind == numberParameter || kind == knownValueParameter
}

// propagatesUnknown reports whether passing arg makes the result unknown.
func (kind parameterKind) propagatesUnknown(arg *input.Value) bool {
	switch kind {
	case rawPrimitiveParameter, rawValueParameter:
		return false
	case listParameter:
		return hasUnknownLength(arg)
	default:
		return arg.HasUnknown()
	}
}

// hasUnknownLength reports whether value is unknown, or is a set that contains
// an unknown value and so has no length or order until apply.
func hasUnknownLength(value *input.Value) bool {
	return !value.IsKnown() || value.Kind() == wire.KindSet && value.HasUnknown()
}

// getListElements returns the elements of a known argument that is read as a list.
func getListElements(arg *input.Value) []input.Value {
	if arg.IsNull() {
		return nil
	}
	return arg.Entries()
}
