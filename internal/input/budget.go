package input

import (
	"context"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Budget bounds the work of one call. All work whose amount depends on the
// input is charged to it, so that VisitLimit and cancellation apply to every function alike.
type Budget struct {
	ctx context.Context
	// totalCost is the sum of the charges so far, in the unit of VisitCost.
	totalCost int
}

// ChargeCost adds cost, for work on source. It returns an error if that exceeds
// VisitLimit or if the call has been canceled.
func (b *Budget) ChargeCost(source *Value, cost int) error {
	const costBetweenCancellationChecks = 1 << 12
	previousCost := b.totalCost
	if b.totalCost += cost; b.totalCost > VisitLimit.Max*VisitCost {
		return VisitLimit.NewExceededError(source)
	}
	if previousCost/costBetweenCancellationChecks != b.totalCost/costBetweenCancellationChecks {
		return b.ctx.Err()
	}
	return nil
}

// ChargeVisits charges for visiting elementCount elements of source.
func (b *Budget) ChargeVisits(source *Value, elementCount int) error {
	return b.ChargeCost(source, elementCount*VisitCost)
}

// NormalizeText returns text, which is derived from source, in NFC, and charges
// for the work. The concatenation of two NFC strings need not be in NFC.
func (b *Budget) NormalizeText(source *Value, text string) (string, error) {
	if wire.IsTriviallyNormalized(text) {
		return text, b.ChargeCost(source, 2*TextCost(len(text)))
	}
	if err := b.ChargeCost(source, UnicodeCost(len(text))); err != nil {
		return "", err
	}
	return wire.Normalize(text), nil
}
