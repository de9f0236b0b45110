package numberpool

import (
	"fmt"
	"maps"
	"slices"
	"sort"
)

// An interval is the integers from first to last, inclusive. It is empty if last is first-1.
type interval struct{ first, last int64 }

// exclusions are sorted, distinct numbers that may not be allocated. The other
// numbers of an interval are its candidates.
type exclusions []int64

func newExclusions(numbers ...[]int64) exclusions {
	sorted := slices.Concat(numbers...)
	slices.Sort(sorted)
	return slices.Compact(sorted)
}

func collectNumbers(numbersByKey map[string]int64) []int64 {
	return slices.Collect(maps.Values(numbersByKey))
}

func (e exclusions) containsNumber(number int64) bool {
	_, isFound := slices.BinarySearch(e, number)
	return isFound
}

// selectWithin returns the exclusions that lie in bounds.
func (e exclusions) selectWithin(bounds interval) exclusions {
	start, _ := slices.BinarySearch(e, bounds.first)
	end, _ := slices.BinarySearch(e, bounds.last+1)
	return e[start:end]
}

func (e exclusions) countCandidates(bounds interval) int64 {
	return bounds.last - bounds.first + 1 - int64(len(e.selectWithin(bounds)))
}

// findCandidate returns the candidate of bounds at index, counted from 0.
func (e exclusions) findCandidate(bounds interval, index int64) int64 {
	within := e.selectWithin(bounds)
	skippedCount := sort.Search(len(within), func(i int) bool { return within[i]-int64(i) > bounds.first+index })
	return bounds.first + index + int64(skippedCount)
}

// findMultiples returns the lowest candidates of bounds that are multiples of step, at most maxCount of them.
func (e exclusions) findMultiples(bounds interval, step int64, maxCount int) []int64 {
	number := bounds.first / step * step
	if number < bounds.first {
		number += step
	}
	var multiples []int64
	for ; number <= bounds.last && len(multiples) < maxCount; number += step {
		if !e.containsNumber(number) {
			multiples = append(multiples, number)
		}
	}
	return multiples
}

// A release is the numbers that a plan takes from removed keys and from keys with
// a changed pin. An earlier apply of those edits would make them available.
type release struct {
	count int
	// hasChangedPin is set unless all the numbers come from removed keys.
	hasChangedPin bool
}

// findRelease returns the release in bounds.
func findRelease(priorState State, request Request, bounds interval) release {
	unavailable := newExclusions(request.Reserved, collectNumbers(request.Pinned))
	remainingKeys := slices.Sorted(slices.Values(request.Keys))
	var r release
	for key, number := range priorState.Held {
		_, isRemaining := slices.BinarySearch(remainingKeys, key)
		_, isPinned := request.Pinned[key]
		if (!isRemaining || isPinned) && bounds.first <= number && number <= bounds.last && !unavailable.containsNumber(number) {
			r.count++
			r.hasChangedPin = r.hasChangedPin || isPinned
		}
	}
	return r
}

// formatHint returns a paragraph, after a blank line, that says whether the
// released numbers cover missingCount, or "" if there are none.
func (r release) formatHint(missingCount int) string {
	if r.count == 0 {
		return ""
	}
	edits := "removals"
	if r.hasChangedPin {
		edits = "removals and pin changes"
	}
	conclusion := "would not be enough."
	if r.count >= missingCount {
		conclusion = "would be enough: apply them, then make the rest of the edit."
	}
	return fmt.Sprintf("\n\nThis plan releases %s there. A released number is not allocated in the same plan, because its resource may still exist. "+
		"Applying the %s first %s", formatNumberCount(r.count), edits, conclusion)
}
