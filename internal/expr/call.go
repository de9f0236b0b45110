package expr

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A callExpr is a function call, such as lower(a), or a sum.
type callExpr struct {
	operandList
	// operandTexts holds the arguments of a function as they are written, for error messages.
	operandTexts []string
	name         string
	spec         functionSpec
	budget       *input.Budget
	comparator   *comparator
	// source is the argument that contains the expression.
	source           *input.Value
	evaluateMemoized func(Bindings) evalResult

	// regexp is the compiled second argument of replace, if that is a regular expression.
	regexp *meteredRegexp
	// verbCount and totalWidth describe the format string of format.
	verbCount, totalWidth int
}

type evalResult struct {
	value *input.Value
	err   error
}

func newCallExpr(scope *Scope, source *input.Value, name string, spec functionSpec, operands operandList) *callExpr {
	call := &callExpr{operandList: operands, name: name, spec: spec, budget: scope.evalContext.Budget, comparator: scope.comparator, source: source}
	call.evaluateMemoized = Memoize(scope, operands.Variables(), func(bindings Bindings) evalResult {
		value, err := call.evaluateCall(bindings)
		return evalResult{value, err}
	})
	return call
}

func (c *callExpr) Type() wire.Type { return c.spec.resultType }

func (c *callExpr) String() string {
	if c.spec.operator != "" {
		return c.formatOperands(" " + c.spec.operator + " ")
	}
	return c.name + "(" + c.formatOperands(", ") + ")"
}

func (c *callExpr) Value(bindings Bindings) (*input.Value, error) {
	result := c.evaluateMemoized(bindings)
	return result.value, result.err
}

// validateOperands returns an error if the call is invalid for all bindings.
func (c *callExpr) validateOperands() error {
	for i, operand := range c.operandList {
		if c.spec.getParameterKind(i).requiresPrimitive() && isStaticallyList(operand) {
			return c.source.Errorf("%s is a list, but this argument of %s must be a string, number or bool. Write %[2]s(%s).", operand, c.name, c.spec.signature)
		}
	}
	if c.spec.compileLiterals == nil {
		return nil
	}
	return c.spec.compileLiterals(c)
}

// evaluateCall evaluates and checks the arguments, and runs the implementation
// unless a null or unknown argument determines the result. It is the only
// function that charges a functionSpec's cost.
func (c *callExpr) evaluateCall(bindings Bindings) (*input.Value, error) {
	args, err := c.evaluateOperands(bindings)
	if err != nil {
		return nil, err
	}
	subject := c.selectSubject(args)
	if err := chargeEstimate(c.budget, subject, c.estimateArgumentChecks(args)); err != nil {
		return nil, err
	}
	for i, arg := range args {
		if err := c.checkArgumentType(c.spec.getParameterKind(i), arg); err != nil {
			return nil, err
		}
	}
	if result := c.propagateNullOrUnknown(args); result != nil {
		return result, nil
	}
	if err := chargeEstimate(c.budget, subject, c.spec.estimateCost(c, args)); err != nil {
		return nil, err
	}
	result, err := c.spec.implementation(c, args)
	if err != nil || slices.Contains(args, result) { // Returning an argument allocates nothing.
		return result, err
	}
	return result, chargeEstimate(c.budget, result, estimateAllocation(result.Size()))
}

func (c *callExpr) estimateArgumentChecks(args []*input.Value) costEstimate {
	valueCount := len(args)
	for i, arg := range args {
		if c.spec.getParameterKind(i) == stringListParameter && arg.IsPresent() && arg.Kind().IsContainer() {
			valueCount = addSaturating(valueCount, arg.Len())
		}
	}
	return costEstimate{cost: input.VisitCost + input.StepCost*valueCount}
}

func (c *callExpr) checkArgumentType(kind parameterKind, arg *input.Value) error {
	switch {
	case !arg.IsPresent():
	case kind == numberParameter && !arg.Kind().IsPrimitive():
		return c.newArgumentTypeError(arg, "a number")
	case kind.requiresPrimitive() && !arg.Kind().IsPrimitive():
		return c.newArgumentTypeError(arg, "a string, number or bool")
	case kind.requiresList() && arg.Kind().IsMapOrObject() && arg.Len() > 0:
		return c.newArgumentTypeError(arg, "a list")
	case kind == stringListParameter:
		for element := range arg.All() {
			if err := c.checkArgumentType(stringParameter, element); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *callExpr) newArgumentTypeError(arg *input.Value, expected string) error {
	return arg.TypeErrorf("%s is %s, but must be %s, because %s uses %s.", arg, arg.DescribeType(), expected, c.source, c)
}

// propagateNullOrUnknown returns the result if a null or unknown argument
// determines it, and otherwise nil. Null takes precedence over unknown.
func (c *callExpr) propagateNullOrUnknown(args []*input.Value) *input.Value {
	var nullArg, unknownArg *input.Value
	mayBeNull := false
	for i, arg := range args {
		switch kind := c.spec.getParameterKind(i); {
		case arg.IsNull() && kind.propagatesNull():
			nullArg = arg
		case kind.propagatesUnknown(arg):
			// Terraform refines such a result as not null. Here it can be null, and a
			// row planned on that refinement would disappear at apply.
			unknownArg, mayBeNull = arg, mayBeNull || !kind.propagatesNull() || arg.MayBeNull()
		}
	}
	switch {
	case nullArg != nil:
		return nullArg.NewFunctionResult(c.name, wire.Null(c.Type()))
	case unknownArg == nil:
		return nil
	case mayBeNull:
		return unknownArg.NewFunctionResult(c.name, wire.Unknown(c.Type()))
	default:
		return unknownArg.NewFunctionResult(c.name, wire.UnknownNotNull(c.Type()))
	}
}

// newResult returns result with a path that names the function and its subject.
func (c *callExpr) newResult(args []*input.Value, result wire.Value) *input.Value {
	return c.selectSubject(args).NewFunctionResult(c.name, result)
}

// newBoolResult is newResult for a Tristate. An unknown result has the path of
// the first argument that contains an unknown value.
func (c *callExpr) newBoolResult(args []*input.Value, result input.Tristate) *input.Value {
	if result == input.Unknown {
		return args[slices.IndexFunc(args, (*input.Value).HasUnknown)].NewFunctionResult(c.name, result.ToValue())
	}
	return c.newResult(args, result.ToValue())
}
