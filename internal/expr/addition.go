package expr

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// additionName appears in the path of a sum, as in sum(input[0]).
const additionName = "sum"

// additionSpec declares a + b + …, which is evaluated as one variadic call.
var additionSpec = functionSpec{
	operator: "+", parameters: []parameterKind{numberParameter}, isVariadic: true, resultType: wire.Number,
	estimateCost: estimateAddition, implementation: evaluateAddition,
}

// The range of magnitudes bounds the length of a sum in decimal.
var (
	maxMagnitude = input.ParseNumber("1e308")
	minMagnitude = input.ParseNumber("1e-308")
)

func estimateAddition(_ *callExpr, args []*input.Value) costEstimate {
	if _, ok := addSmallIntegers(args); ok {
		return costEstimate{}
	}
	cost := 0
	for _, arg := range args {
		// The conversions to and from decimal take far longer than the addition.
		cost = addSaturating(cost, 16*input.ConversionCost+estimateNumberParsing(arg.Text()))
	}
	return costEstimate{cost: cost}
}

// addSmallIntegers returns the sum of args if each of them, and each partial sum, is a 32-bit integer.
func addSmallIntegers(args []*input.Value) (sum int64, ok bool) {
	for _, arg := range args {
		addend, err := strconv.ParseInt(arg.Text(), 10, 32)
		sum += addend
		if err != nil || sum != int64(int32(sum)) {
			return 0, false
		}
	}
	return sum, true
}

func evaluateAddition(call *callExpr, args []*input.Value) (*input.Value, error) {
	if sum, ok := addSmallIntegers(args); ok {
		return call.newResult(args, wire.NewInt(int(sum))), nil
	}
	const terraformPrecision = 512
	sum := new(big.Float).SetPrec(terraformPrecision)
	for _, arg := range args {
		addend := input.ParseNumber(arg.Text())
		switch {
		case addend == nil:
			return nil, arg.Errorf("%s is %s, but must be a number or a string that contains only a number, because %s uses %s.\n"+
				"+ does not concatenate. To combine strings, write {a}{b} in a key, or format('%%s%%s', a, b).", arg, describeNonNumber(arg), call.source, call)
		case !isInAdditionRange(addend) || addend.Sign() == 0 && hasNonZeroMantissa(arg.Text()):
			return nil, call.newAdditionRangeError(arg)
		}
		sum.Add(sum, addend)
	}
	if !isInAdditionRange(sum) {
		return nil, call.newAdditionRangeError(call.newResult(args, wire.Null(wire.Number)))
	}
	return call.newResult(args, wire.FromCty(cty.NumberVal(sum))), nil
}

func describeNonNumber(value *input.Value) string {
	if value.IsEmptyString() {
		return "empty"
	}
	return value.DescribeType()
}

func isInAdditionRange(number *big.Float) bool {
	magnitude := new(big.Float).Abs(number)
	return number.Sign() == 0 || magnitude.Cmp(minMagnitude) >= 0 && magnitude.Cmp(maxMagnitude) <= 0
}

// hasNonZeroMantissa detects a number, such as "1e-999999999", that underflows to zero when it is parsed.
func hasNonZeroMantissa(text string) bool {
	if exponentOffset := strings.IndexAny(text, "eEpP"); exponentOffset >= 0 {
		text = text[:exponentOffset]
	}
	return strings.ContainsAny(text, "123456789")
}

func (c *callExpr) newAdditionRangeError(value *input.Value) error {
	return value.Errorf("%s is out of range, because %s uses %s. A number in a sum must be 0, or have a magnitude from 1e-308 to 1e308.", value, c.source, c)
}
