package numberpool

import (
	"maps"
	"slices"
)

// The model follows the documented rules literally. It enumerates every number
// within the bounds and every subset of the keys, so it suits only small pools.

// The kinds of error that the model predicts, as a phrase of each message.
const (
	errorPinOutOfBounds = "outside the bounds"
	errorPinDuplicate   = "are both"
	errorPinOrder       = "A pin is out of order"
	errorPinHeld        = "Pin a number that no other key holds"
	errorPinMoved       = "so moving it"
	errorNoRoom         = "There is no room"
	errorOutOfNumbers   = "No free number is left"
)

func containsValue(numbers map[string]int64, number int64) bool {
	return slices.Contains(slices.Collect(maps.Values(numbers)), number)
}

func isIncreasing(keys []string, numbers map[string]int64) bool {
	var sequence []int64
	for _, key := range keys {
		if number, isFound := numbers[key]; isFound {
			sequence = append(sequence, number)
		}
	}
	return slices.IsSorted(sequence) && len(slices.Compact(slices.Clone(sequence))) == len(sequence)
}

// allocateByModel returns the next state, or the kinds of error that apply.
func allocateByModel(prior State, r Request) (next State, errorKinds []string) {
	for key, pin := range r.Pinned {
		if pin < r.Min || pin > r.Max {
			errorKinds = append(errorKinds, errorPinOutOfBounds)
		}
		for _, otherKey := range r.Keys {
			if otherPin, isPinned := r.Pinned[otherKey]; otherKey != key && isPinned && otherPin == pin {
				errorKinds = append(errorKinds, errorPinDuplicate)
			}
			if held, isHeld := prior.Held[otherKey]; otherKey != key && isHeld && held == pin {
				errorKinds = append(errorKinds, errorPinHeld)
			}
		}
	}
	if r.IsOrdered && !isIncreasing(r.Keys, r.Pinned) {
		errorKinds = append(errorKinds, errorPinOrder)
	}
	switch {
	case errorKinds != nil:
		return State{}, errorKinds
	case r.IsOrdered:
		return allocateOrderedByModel(prior, r)
	default:
		return allocateUnorderedByModel(prior, r)
	}
}

func listFreeNumbers(prior State, r Request, held map[string]int64, first, last int64) (numbers []int64) {
	for number := first; number <= last; number++ {
		if !slices.Contains(r.Reserved, number) && !containsValue(prior.Held, number) && !containsValue(held, number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func allocateUnorderedByModel(prior State, r Request) (State, []string) {
	next := State{Held: map[string]int64{}, Retired: map[string]int64{}}
	for _, key := range r.Keys {
		if number, isHeld := prior.Held[key]; isHeld && r.Min <= number && number <= r.Max {
			next.Held[key] = number
		}
	}
	maps.Copy(next.Held, r.Pinned)
	listPendingKeys := func() []string {
		return slices.DeleteFunc(slices.Sorted(slices.Values(r.Keys)), func(key string) bool { _, isHeld := next.Held[key]; return isHeld })
	}
	for _, key := range listPendingKeys() {
		if number, isRetired := prior.Retired[key]; isRetired && slices.Contains(listFreeNumbers(prior, r, next.Held, r.Min, r.Max), number) {
			next.Held[key] = number
		}
	}
	for _, key := range listPendingKeys() {
		free := listFreeNumbers(prior, r, next.Held, r.Min, r.Max)
		if len(free) == 0 {
			return State{}, []string{errorOutOfNumbers}
		}
		next.Held[key] = free[max(0, slices.IndexFunc(free, func(number int64) bool { return !containsValue(prior.Retired, number) }))]
	}
	for _, numbers := range []map[string]int64{prior.Retired, prior.Held} {
		for key, number := range numbers {
			if !slices.Contains(r.Keys, key) && !containsValue(next.Held, number) {
				next.Retired[key] = number
			}
		}
	}
	return next, nil
}

// findLargestSubset returns the largest increasing subset of the held numbers
// that includes required. On a tie it prefers earlier keys.
func findLargestSubset(keys []string, held, required map[string]int64) map[string]int64 {
	var largest map[string]int64
	// The first key is the highest bit, so counting down tries earlier keys first.
	for mask := 1<<len(keys) - 1; mask >= 0; mask-- {
		subset := maps.Clone(required)
		for index, key := range keys {
			if number, isHeld := held[key]; isHeld && mask>>(len(keys)-1-index)&1 == 1 {
				subset[key] = number
			}
		}
		if (largest == nil || len(subset) > len(largest)) && isIncreasing(keys, subset) {
			largest = subset
		}
	}
	return largest
}

func allocateOrderedByModel(prior State, r Request) (State, []string) {
	eligible, unchangedPins := map[string]int64{}, map[string]int64{}
	for key, number := range prior.Held {
		if pin, isPinned := r.Pinned[key]; isPinned && pin == number {
			eligible[key], unchangedPins[key] = number, number
		} else if !isPinned && r.Min <= number && number <= r.Max {
			eligible[key] = number
		}
	}
	held := findLargestSubset(r.Keys, eligible, unchangedPins)
	if len(unchangedPins) > 0 && len(findLargestSubset(r.Keys, eligible, map[string]int64{})) > len(held) {
		return State{}, []string{errorPinMoved}
	}
	if maps.Copy(held, r.Pinned); !isIncreasing(r.Keys, held) {
		return State{}, []string{errorPinOrder}
	}

	var runKeys []string
	first := r.Min
	fillRun := func(last int64) bool {
		candidates := listFreeNumbers(prior, r, nil, first, last)
		multiples := slices.DeleteFunc(slices.Clone(candidates), func(number int64) bool {
			return number%r.Step != 0 || number == r.Min && r.Step != 1
		})
		n, k := len(candidates), len(runKeys)
		for i := 1; i <= k && k <= n; i++ {
			held[runKeys[i-1]] = candidates[i*(n+1)/(k+1)-1]
			if len(multiples) >= k {
				held[runKeys[i-1]] = multiples[i-1]
			}
		}
		return k <= n
	}
	for _, key := range r.Keys {
		number, isHeld := held[key]
		if !isHeld {
			runKeys = append(runKeys, key)
			continue
		}
		if !fillRun(number - 1) {
			return State{}, []string{errorNoRoom}
		}
		runKeys, first = nil, number+1
	}
	if !fillRun(r.Max) {
		return State{}, []string{errorNoRoom}
	}
	return State{Held: held, Retired: map[string]int64{}}, nil
}
