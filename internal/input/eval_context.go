package input

import "context"

// An EvalContext is the state of one call: its Budget, and the unknown values
// that its result depends on.
//
// An unknown value that the keys depend on does not end the evaluation. It is
// recorded and skipped, so that an error in the known part is still reported at plan.
type EvalContext struct {
	Budget *Budget

	unknownDependency       *Value
	hasUnknownAttributeName bool
}

// NewEvalContext returns a context whose Budget fails once ctx is canceled.
func NewEvalContext(ctx context.Context) *EvalContext {
	return &EvalContext{Budget: &Budget{ctx: ctx}}
}

// MarkKeysUnknown records that the result's keys depend on the unknown value v.
func (c *EvalContext) MarkKeysUnknown(v *Value) {
	if c.unknownDependency == nil {
		c.unknownDependency = v
	}
}

// UnknownDependency returns the first unknown value that the keys depend on, or nil.
func (c *EvalContext) UnknownDependency() *Value { return c.unknownDependency }

// MarkAttributeNamesUnknown records that an argument that names attributes is
// unknown. That disables typo checks, because the call may read the similar name too.
func (c *EvalContext) MarkAttributeNamesUnknown() { c.hasUnknownAttributeName = true }

// EvaluateSpeculatively runs evaluate on a part of the input that the unknown
// value cause may exclude at apply. If evaluate succeeds, cause does not affect
// the keys. If it fails or finds another unknown value, the keys depend on
// cause, and the error is deferred until cause is known.
func (c *EvalContext) EvaluateSpeculatively(cause *Value, evaluate func() error) {
	if c.unknownDependency != nil {
		return
	}
	previousBudget := *c.Budget
	if err := evaluate(); err != nil || c.unknownDependency != nil {
		*c.Budget, c.unknownDependency = previousBudget, cause
	}
}
