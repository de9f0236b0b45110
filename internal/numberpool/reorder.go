package numberpool

import (
	"cmp"
	"math"
	"slices"
)

// selectKeptNumbers returns the most held numbers that increase along
// request.Keys and include each that is pinned as it is. Keys that are pinned to
// another number have no effect on the selection.
func selectKeptNumbers(priorState State, request Request) (map[string]int64, error) {
	var eligible, pins []anchor
	for _, held := range request.findAnchors(priorState.Held) {
		pin, isPinned := request.Pinned[request.Keys[held.index]]
		if isPinned && pin == held.number {
			pins = append(pins, held)
		}
		if request.isWithinBounds(held.number) && (!isPinned || pin == held.number) {
			eligible = append(eligible, held)
		}
	}
	// Once the anchors that conflict with a pin are gone, every longest subsequence includes all the pins.
	kept := findLongestIncreasing(slices.DeleteFunc(slices.Clone(eligible), func(held anchor) bool { return countInversions(pins, held) > 0 }))
	// If renumbering pinned keys would keep more numbers, it is those keys that were moved.
	if keptWithoutPins := findLongestIncreasing(eligible); len(keptWithoutPins) > len(kept) {
		return nil, newMovedPinError(request, pins, keptWithoutPins)
	}
	numbers := make(map[string]int64, len(request.Keys))
	for _, held := range kept {
		numbers[request.Keys[held.index]] = held.number
	}
	return numbers, nil
}

// findLongestIncreasing returns the longest subsequence of anchors whose numbers
// increase. Among several, it returns the one that prefers earlier anchors.
func findLongestIncreasing(anchors []anchor) []anchor {
	// lengths[i] is the length of the longest subsequence that starts at anchors[i].
	lengths := make([]int, len(anchors))
	// negatedStarts[n] is the negation of the highest number that starts a subsequence of length n+1.
	var negatedStarts []int64
	for i, a := range slices.Backward(anchors) {
		n, _ := slices.BinarySearch(negatedStarts, -a.number)
		if n == len(negatedStarts) {
			negatedStarts = append(negatedStarts, 0)
		}
		negatedStarts[n], lengths[i] = -a.number, n+1
	}
	longest := make([]anchor, 0, len(negatedStarts))
	lastNumber := int64(math.MinInt64)
	for i, a := range anchors {
		if lengths[i] == len(negatedStarts)-len(longest) && a.number > lastNumber {
			longest, lastNumber = append(longest, a), a.number
		}
	}
	return longest
}

// findInversions returns the anchors of increasing that are out of order with target.
func findInversions(increasing []anchor, target anchor) []anchor {
	rankByIndex, _ := slices.BinarySearchFunc(increasing, target, func(a, b anchor) int { return cmp.Compare(a.index, b.index) })
	rankByNumber, _ := slices.BinarySearchFunc(increasing, target, func(a, b anchor) int { return cmp.Compare(a.number, b.number) })
	return increasing[min(rankByIndex, rankByNumber):max(rankByIndex, rankByNumber)]
}

func countInversions(increasing []anchor, target anchor) int {
	return len(findInversions(increasing, target))
}

// newMovedPinError reports the pin that is out of order with the most anchors of increasing.
func newMovedPinError(request Request, pins, increasing []anchor) error {
	pin := slices.MaxFunc(pins, func(a, b anchor) int {
		return cmp.Compare(countInversions(increasing, a), countInversions(increasing, b))
	})
	var keys []string
	for _, a := range findInversions(increasing, pin) {
		keys = append(keys, request.Keys[a.index])
	}
	return NewAttributeError("ordered_keys", "%q is pinned to %d, so moving it to this index of ordered_keys would renumber %s. "+
		"Move %[1]q back, or remove it from pinned so that it gets a new number instead.", request.Keys[pin.index], pin.number, formatKeys(keys))
}
