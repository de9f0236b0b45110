package expr

import (
	"iter"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A costEstimate is an upper bound on an operation's resources. It is computed
// and charged first, so that an operation that exceeds a limit never starts.
type costEstimate struct {
	// cost is in the unit of input.VisitCost.
	cost int
	// resultSize is in bytes. It may be 0 if the result cannot be much larger
	// than the arguments.
	resultSize int
}

// chargeEstimate charges estimate to budget. subject identifies the operation in
// the error for an exceeded limit.
func chargeEstimate(budget *input.Budget, subject *input.Value, estimate costEstimate) error {
	if estimate.resultSize > input.SizeLimit.Max {
		return input.SizeLimit.NewExceededError(subject)
	}
	return budget.ChargeCost(subject, estimate.cost)
}

// maxEstimate exceeds both the cost limit and the size limit. Estimates saturate
// at it, so that they cannot overflow a 32-bit int.
const maxEstimate = 1 << 28

func addSaturating(a, b int) int { return int(min(int64(a)+int64(b), maxEstimate)) }

func multiplySaturating(a, b int) int { return int(min(int64(a)*int64(b), maxEstimate)) }

// estimateAllocation returns the estimate for a value of byteCount bytes that may
// be retained until the call returns. Its cost therefore also bounds memory.
func estimateAllocation(byteCount int) costEstimate {
	return costEstimate{cost: byteCount / 2, resultSize: byteCount}
}

// estimateTuple returns the estimate for building a tuple or a list of elements.
func estimateTuple(elements iter.Seq[*input.Value]) costEstimate {
	elementCount, byteCount := 0, 0
	for element := range elements {
		elementCount++
		byteCount = addSaturating(byteCount, element.Size()+len(element.Type))
	}
	estimate := estimateAllocation(byteCount)
	estimate.cost += multiplySaturating(input.VisitCost, 1+elementCount)
	return estimate
}

// estimateCtyCall returns the estimate for converting args to go-cty values and
// for a go-cty function that reads each of their characters once.
func estimateCtyCall(_ *callExpr, args []*input.Value) costEstimate {
	cost := 0
	for _, arg := range args {
		scanCost := input.UnicodeCost(arg.Size())
		if arg.Type == wire.String && arg.IsPresent() && wire.IsTriviallyNormalized(arg.Text()) {
			scanCost = arg.Size()
		}
		cost = addSaturating(cost, multiplySaturating(input.ConversionCost/2, arg.ValueCount())+scanCost)
	}
	return costEstimate{cost: cost}
}

// estimateConstantTime is for a function whose time does not depend on the size of its arguments.
func estimateConstantTime(*callExpr, []*input.Value) costEstimate { return costEstimate{} }
