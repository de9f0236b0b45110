package input

import "github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"

// A Tristate is a bool that may be unknown.
type Tristate uint8

// The Tristate values.
const (
	Unknown Tristate = iota
	False
	True
)

// NewTristate returns True or False.
func NewTristate(b bool) Tristate {
	if b {
		return True
	}
	return False
}

// Not swaps True and False.
func (t Tristate) Not() Tristate { return [...]Tristate{Unknown: Unknown, False: True, True: False}[t] }

// ToValue returns t as a bool, which is unknown if t is Unknown.
func (t Tristate) ToValue() wire.Value {
	if t == Unknown {
		return wire.UnknownNotNull(wire.Bool)
	}
	return wire.NewBool(t == True)
}

// CompareValues implements Terraform's == operator, which does no conversion. It
// replaces go-cty's Equals, whose choice between unknown and false depends on Go's map order.
func (budget *Budget) CompareValues(a, b *Value) (Tristate, error) {
	switch {
	case !a.IsKnown() || !b.IsKnown():
		if a.IsNull() && !b.MayBeNull() || b.IsNull() && !a.MayBeNull() {
			return False, nil
		}
		return Unknown, nil
	case a.IsNull() || b.IsNull():
		return NewTristate(a.IsNull() == b.IsNull()), nil
	case a.Kind() != b.Kind():
		return False, nil
	case a.Kind().IsPrimitive():
		return NewTristate(a.Text() == b.Text()), budget.ChargeCost(a, StepCost+TextCost(a.Size()))
	case a.Kind() == wire.KindSet && (a.HasUnknown() || b.HasUnknown()):
		return Unknown, nil
	case a.Len() != b.Len():
		return False, nil
	}
	if err := budget.ChargeCost(a, VisitCost*a.Len()+TextCost(len(a.Type))); err != nil {
		return Unknown, err
	}
	result, aEntries, bEntries := NewTristate(a.Type == b.Type), a.Entries(), b.Entries()
	for i := range aEntries {
		areEqual, err := budget.CompareValues(&aEntries[i], &bEntries[i])
		if err != nil || areEqual == False || aEntries[i].name != bEntries[i].name {
			return False, err
		}
		if areEqual == Unknown {
			result = Unknown // The types may also become equal at apply.
		}
	}
	return result, nil
}
