package expr

import (
	"github.com/zclconf/go-cty/cty"
	ctyfunction "github.com/zclconf/go-cty/cty/function"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func wrapCtyFunction(function ctyfunction.Function) implementationFunc {
	return func(call *callExpr, args []*input.Value) (*input.Value, error) {
		return call.callCtyFunction(function, args, call.convertArgumentsToCty(args))
	}
}

func (c *callExpr) convertArgumentsToCty(args []*input.Value) []cty.Value {
	ctyArgs := make([]cty.Value, len(args))
	for i, arg := range args {
		switch c.spec.getParameterKind(i) {
		case stringParameter:
			ctyArgs[i] = cty.StringVal(arg.Text())
		case stringListParameter:
			ctyArgs[i] = convertToCtyStringList(getListElements(arg))
		default:
			ctyArgs[i] = arg.ToCty()
		}
	}
	return ctyArgs
}

func convertToCtyStringList(elements []input.Value) cty.Value {
	if len(elements) == 0 {
		return cty.ListValEmpty(cty.String)
	}
	ctyElements := make([]cty.Value, len(elements))
	for i := range elements {
		if elements[i].IsNull() {
			ctyElements[i] = cty.NullVal(cty.String)
		} else {
			ctyElements[i] = cty.StringVal(elements[i].Text())
		}
	}
	return cty.ListVal(ctyElements)
}

// callCtyFunction calls function with ctyArgs. args supply the path of the result or the error.
func (c *callExpr) callCtyFunction(function ctyfunction.Function, args []*input.Value, ctyArgs []cty.Value) (*input.Value, error) {
	result, err := function.Call(ctyArgs)
	if err != nil {
		// err is discarded because it may quote a sensitive value.
		subject := c.selectSubject(args)
		return nil, subject.Errorf("%s uses %s, which has an invalid argument at %s.\nCheck that each argument has the type that %s(%s) requires.",
			c.source, c, subject, c.name, c.spec.signature)
	}
	return c.newResult(args, wire.FromCty(result)), nil
}
