package numberpool

import (
	"fmt"
	"maps"
	"slices"
)

func allocateUnordered(priorState State, request Request) (State, error) {
	held := make(map[string]int64, len(request.Keys))
	// A number that this plan releases is as unavailable as one that stays held.
	unavailable := newExclusions(request.Reserved, collectNumbers(request.Pinned), collectNumbers(priorState.Held))
	var newKeys []string
	for _, key := range request.Keys {
		if number, isPinned := request.Pinned[key]; isPinned {
			held[key] = number
		} else if number, isHeld := priorState.Held[key]; isHeld && request.isWithinBounds(number) {
			held[key] = number
		} else if number, isRetired := priorState.Retired[key]; isRetired && request.isWithinBounds(number) && !unavailable.containsNumber(number) {
			held[key] = number
		} else {
			newKeys = append(newKeys, key)
		}
	}
	slices.Sort(newKeys)

	bounds := interval{request.Min, request.Max}
	unavailable = newExclusions(unavailable, collectNumbers(held))
	retired := newExclusions(collectNumbers(priorState.Retired))
	numbers := newExclusions(unavailable, retired).findMultiples(bounds, 1, len(newKeys))
	for _, number := range retired.selectWithin(bounds) {
		if !unavailable.containsNumber(number) {
			numbers = append(numbers, number)
		}
	}
	if missingCount := len(newKeys) - len(numbers); missingCount > 0 {
		return State{}, &Error{
			Attribute: "unordered_keys",
			Summary:   "The number pool is out of numbers",
			Detail: fmt.Sprintf("No free number is left for %s from min, %d, to max, %d.%s\n\nTo make room in this plan, widen min and max, or shorten reserved, by %s.",
				formatKeys(newKeys[len(numbers):]), request.Min, request.Max,
				findRelease(priorState, request, bounds).formatHint(missingCount), formatNumberCount(missingCount)),
		}
	}
	for i, key := range newKeys {
		held[key] = numbers[i]
	}
	return State{Held: held, Retired: retireNumbers(priorState, held)}, nil
}

// retireNumbers returns the entries of priorState whose key and number are both absent from held.
func retireNumbers(priorState State, held map[string]int64) map[string]int64 {
	retired := map[string]int64{}
	maps.Copy(retired, priorState.Retired)
	maps.Copy(retired, priorState.Held)
	heldNumbers := newExclusions(collectNumbers(held))
	maps.DeleteFunc(retired, func(key string, number int64) bool {
		_, isHeld := held[key]
		return isHeld || heldNumbers.containsNumber(number)
	})
	return retired
}
