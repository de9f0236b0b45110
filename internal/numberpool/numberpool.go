// Package numberpool allocates a stable integer to each key of a pool. Time and
// memory depend on the count of keys and reserved numbers, never on the bounds.
package numberpool

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// MaxMagnitude is the largest absolute value of any number. Every integer up to
// it survives tools that read JSON numbers as 64-bit floats.
const MaxMagnitude int64 = 1 << 53

// A Request is the configuration of a pool. All its numbers are within ±MaxMagnitude.
type Request struct {
	// Keys are distinct. Their order is ignored unless IsOrdered is set.
	Keys []string
	// IsOrdered requires the numbers to increase along Keys.
	IsOrdered bool
	// Min and Max are the inclusive bounds.
	Min, Max int64
	// Step is the preferred spacing of an ordered pool, and is at least 1 there.
	Step int64
	// Pinned has fixed numbers by key. Each of its keys is in Keys.
	Pinned map[string]int64
	// Reserved numbers are not allocated, but a key may hold or pin one.
	Reserved []int64
}

// State is what a pool stores between plans. No key or number occurs twice in
// it. The zero value is the state of a new pool.
type State struct {
	// Held has the number of each key.
	Held map[string]int64
	// Retired has the last number of each key that was removed from an unordered pool.
	Retired map[string]int64
}

// An Error is a request that cannot be satisfied.
type Error struct {
	// Attribute is the name of the attribute that the error is about.
	Attribute string
	// Summary is a short title. Detail is complete sentences, and ends with the fix.
	Summary, Detail string
}

func (e *Error) Error() string { return e.Detail }

// NewAttributeError returns the error for an invalid value of attribute.
func NewAttributeError(attribute, format string, args ...any) error {
	return &Error{Attribute: attribute, Summary: "Invalid value for " + attribute, Detail: fmt.Sprintf(format, args...)}
}

// Allocate returns the state that follows priorState under request. It mutates
// neither argument, and its error is an *Error.
func Allocate(priorState State, request Request) (State, error) {
	if err := request.Validate(); err != nil {
		return State{}, err
	}
	if err := checkPinsAreFree(priorState, request); err != nil {
		return State{}, err
	}
	if request.IsOrdered {
		return allocateOrdered(priorState, request)
	}
	return allocateUnordered(priorState, request)
}

// FindOutOfBoundsKeys returns, sorted, the unpinned keys that Allocate renumbers
// because the bounds of request exclude the numbers that they hold in priorState.
func FindOutOfBoundsKeys(priorState State, request Request) []string {
	var keys []string
	for _, key := range request.Keys {
		number, isHeld := priorState.Held[key]
		if _, isPinned := request.Pinned[key]; isHeld && !isPinned && !request.isWithinBounds(number) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// Validate returns the first error in r that no prior state can resolve.
func (r Request) Validate() error {
	if r.Min > r.Max {
		return NewAttributeError("max", "max, %d, is less than min, %d. Set min to the lowest number to allocate and max to the highest.", r.Max, r.Min)
	}
	keysByNumber := make(map[int64]string, len(r.Pinned))
	for _, key := range slices.Sorted(maps.Keys(r.Pinned)) {
		number := r.Pinned[key]
		if !r.isWithinBounds(number) {
			return NewAttributeError("pinned", "pinned[%q] is %d, which is outside the bounds. Pin a number from min to max, or widen the bounds to include %[2]d.", key, number)
		}
		if otherKey, isDuplicate := keysByNumber[number]; isDuplicate {
			return NewAttributeError("pinned", "pinned[%q] and pinned[%q] are both %d. Pin a different number for each key.", otherKey, key, number)
		}
		keysByNumber[number] = key
	}
	if !r.IsOrdered {
		return nil
	}
	return checkIncreasing(r, r.findAnchors(r.Pinned))
}

// checkPinsAreFree rejects a pin of a number that another remaining key holds.
// Even if that key is renumbered, its resource may still have the number when
// the pinned key's resource takes it.
func checkPinsAreFree(priorState State, request Request) error {
	pinnedKeys := make(map[int64]string, len(request.Pinned))
	for key, number := range request.Pinned {
		pinnedKeys[number] = key
	}
	for _, key := range slices.Sorted(slices.Values(request.Keys)) {
		number, isHeld := priorState.Held[key]
		if pinnedKey, isPinned := pinnedKeys[number]; isHeld && isPinned && pinnedKey != key {
			return NewAttributeError("pinned", "pinned[%q] is %d, which %q holds. Pin a number that no other key holds. "+
				"To transfer the number, first pin %[3]q to a free number and apply, then pin %[1]q.", pinnedKey, number, key)
		}
	}
	return nil
}

func (r Request) isWithinBounds(number int64) bool { return r.Min <= number && number <= r.Max }

// formatKeys returns the first few keys, quoted, as the subject of a sentence.
func formatKeys(keys []string) string {
	const maxKeyCount = 5
	var items []string
	for _, key := range keys[:min(len(keys), maxKeyCount)] {
		items = append(items, strconv.Quote(key))
	}
	if len(keys) > maxKeyCount {
		items = append(items, fmt.Sprintf("%d more", len(keys)-maxKeyCount))
	}
	lastIndex := len(items) - 1
	if lastIndex == 0 {
		return items[0]
	}
	return strings.Join(items[:lastIndex], ", ") + " and " + items[lastIndex]
}

// formatNumberCount returns "1 number" or "2 numbers".
func formatNumberCount(count int) string {
	if count == 1 {
		return "1 number"
	}
	return fmt.Sprintf("%d numbers", count)
}
