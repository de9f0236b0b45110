package input

import "github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"

// EnterValue reports whether v can be traversed. A null value cannot, and gives
// no rows. An unknown value cannot, and makes the keys unknown.
func (c *EvalContext) EnterValue(v *Value) bool {
	if !v.IsKnown() {
		c.MarkKeysUnknown(v)
	}
	return v.IsPresent()
}

// EnterMap is EnterValue for a value that must be a map. expected describes
// that map, as for NewTypeError.
func (c *EvalContext) EnterMap(v *Value, expected string) (bool, error) {
	if !c.EnterValue(v) {
		return false, nil
	}
	if !v.IsMap() {
		return false, v.NewTypeError(expected)
	}
	return true, nil
}

// ForEachMapEntry calls visit with each entry of v, which must be a map.
func (c *EvalContext) ForEachMapEntry(v *Value, expected string, visit func(*Value) error) error {
	if ok, err := c.EnterMap(v, expected); !ok {
		return err
	}
	return c.ForEachEntry(v, visit)
}

// ForEachEntry calls visit with each entry of a map, or each non-null element of
// a list. An unknown element is assumed not to be null.
func (c *EvalContext) ForEachEntry(v *Value, visit func(*Value) error) error {
	if !isUnknownSingleElement(v) && !c.EnterValue(v) {
		return nil
	}
	entryCount, kind := 1, v.Kind()
	if kind.IsContainer() {
		entryCount = v.Len()
	}
	// Charging first rejects a huge collection before its entries are allocated.
	if err := c.Budget.ChargeVisits(v, entryCount); err != nil {
		return err
	}
	for entry := range v.All() {
		if kind.IsMapOrObject() || !entry.IsNull() {
			if err := visit(entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// isUnknownSingleElement reports whether v is an unknown primitive that cannot
// be the empty string, and so iterates as exactly one element. That assumes v
// is not null, which is safe only for a value that the user passed.
func isUnknownSingleElement(v *Value) bool {
	return !v.IsKnown() && v.link != linkPropagated && v.link != linkFunctionResult && v.Kind().IsPrimitive() && (v.Type != wire.String || v.KnownPrefix() != "")
}
