package inprocess

import (
	"errors"
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"
)

// CheckConformance is the check that Terraform makes of an applied value against the planned one.
func CheckConformance(planned, applied cty.Value) error {
	switch {
	case applied.Type().TestConformance(planned.Type()) != nil:
		return fmt.Errorf("the type %#v became %#v", planned.Type(), applied.Type())
	case !planned.IsKnown():
		if planned.Range().Includes(applied).RawEquals(cty.False) {
			return fmt.Errorf("%#v became %#v", planned, applied)
		}
		return nil
	case planned.IsNull() || applied.IsNull() || planned.Type().IsPrimitiveType():
		if !planned.Equals(applied).True() {
			return fmt.Errorf("%#v became %#v", planned, applied)
		}
		return nil
	case planned.Type().IsSetType() && !planned.IsWhollyKnown():
		return nil // Its unknown elements have no counterpart to compare with.
	}
	plannedKeys, plannedValues := ListEntries(planned)
	appliedKeys, appliedValues := ListEntries(applied)
	if !slices.EqualFunc(plannedKeys, appliedKeys, cty.Value.RawEquals) {
		return fmt.Errorf("the keys %#v became %#v", plannedKeys, appliedKeys)
	}
	var errs []error
	for i := range plannedValues {
		errs = append(errs, CheckConformance(plannedValues[i], appliedValues[i]))
	}
	return errors.Join(errs...)
}

// ListEntries returns the keys and values of v, or nothing if it is null, unknown or primitive.
func ListEntries(v cty.Value) (keys, values []cty.Value) {
	if v.IsKnown() && !v.IsNull() && v.CanIterateElements() {
		for k, entry := range v.Elements() {
			keys, values = append(keys, k), append(values, entry)
		}
	}
	return keys, values
}
