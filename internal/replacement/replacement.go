// Package replacement protects the values that a resource allocates from the
// two plans that discard its state: a replacement and a destroy.
//
// Terraform plans a replacement in two calls. The first is an ordinary update.
// The second has a null prior state and the private state that the first
// returned. A resource therefore uses this package as follows:
//
//   - Every update plan overwrites its private state with RecordUpdate's result,
//     so that private state from an earlier run never reaches a create plan.
//   - A create plan passes its prior private state to CheckCreate.
//   - An apply returns no private state, so that the record is not stored.
//   - A destroy plan reports FormatDestroyWarning's result.
package replacement

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// A Value is what a resource allocates to a key: a CIDR block or a number.
type Value interface{ string | int64 }

// A Guard formats the diagnostics of one resource type.
type Guard[V Value] struct {
	// ResourceNoun names the resource, such as "subnet layout".
	ResourceNoun string
	// ValueNoun names one allocated value, such as "CIDR block". Its plural must end in an added "s".
	ValueNoun string
}

// A Diagnostic is the text of an error or a warning.
type Diagnostic struct{ Summary, Detail string }

// RecordUpdate returns the private state for an update plan, which is JSON.
// planned has the plan's known values by their key in the pinned attribute. It
// must omit unknown values, which a replacement is free to change.
func (Guard[V]) RecordUpdate(planned map[string]V) []byte {
	if len(planned) == 0 {
		return nil
	}
	record, _ := json.Marshal(planned) // A map of strings or integers always encodes.
	return record
}

// CheckCreate returns an error diagnostic if a create plan is part of a
// replacement that changes a value, and nil otherwise. private is the prior
// private state, which is empty unless the plan is part of a replacement.
// planned has the create plan's known values, and is nil if that plan failed.
//
// A recorded value that planned omits counts as changed: an unknown value
// replaces the resources that use it, and cannot be checked at apply.
func (g Guard[V]) CheckCreate(private []byte, planned map[string]V) *Diagnostic {
	if len(private) == 0 {
		return nil
	}
	const firstFix = "Drop -replace or replace_triggered_by"
	var expected map[string]V
	if err := json.Unmarshal(private, &expected); err != nil {
		return &Diagnostic{
			Summary: "Cannot check the replacement of the " + g.ResourceNoun,
			Detail:  fmt.Sprintf("%s. The private state of the plan is invalid: %v.", firstFix, err),
		}
	}
	changedKeys := slices.DeleteFunc(slices.Sorted(maps.Keys(expected)), func(key string) bool {
		actual, isKnown := planned[key]
		return isKnown && actual == expected[key]
	})
	if len(changedKeys) == 0 {
		return nil
	}
	key := changedKeys[0]
	change := "may change"
	if actual, isKnown := planned[key]; isKnown {
		change = "would become " + formatValue(actual)
	}
	change = fmt.Sprintf("the %s of %s, %s, %s", g.ValueNoun, formatValue(key), formatValue(expected[key]), change)
	if len(changedKeys) > 1 {
		change += fmt.Sprintf(" (%d keys are affected)", len(changedKeys))
	}
	return &Diagnostic{
		Summary: fmt.Sprintf("Replacing the %s would change its %ss", g.ResourceNoun, g.ValueNoun),
		Detail: fmt.Sprintf("%[1]s: every edit updates a %[2]s in place. A replacement discards the state, so %[3]s.\n\n"+
			"To replace the %[2]s and keep its %[4]ss, set:\n\n%[5]s\n\n"+
			"To start over with new %[4]ss, remove the %[2]s from the state with \"terraform state rm\".",
			firstFix, g.ResourceNoun, change, g.ValueNoun, FormatPinned(expected)),
	}
}

// FormatDestroyWarning returns the warning for a destroy plan, or nil if held,
// the allocated values by their key in the pinned attribute, is empty. It is not
// an error because a destroy is indistinguishable from a rename without a moved block.
func (g Guard[V]) FormatDestroyWarning(held map[string]V) *Diagnostic {
	if len(held) == 0 {
		return nil
	}
	return &Diagnostic{
		Summary: fmt.Sprintf("Destroying a %s discards its %ss", g.ResourceNoun, g.ValueNoun),
		Detail: fmt.Sprintf("If the resources that use these %[2]ss are being destroyed too, there is nothing to do. "+
			"If the %[1]s was renamed or moved, add a moved block before you apply, or set this in the new %[1]s:\n\n%[3]s",
			g.ResourceNoun, g.ValueNoun, FormatPinned(held)),
	}
}
