package numberpool

import (
	"maps"
	"slices"
)

// An anchor is a key of an ordered pool, by its index in Request.Keys, and a
// number for it. A slice of anchors is sorted by index.
type anchor struct {
	index  int
	number int64
}

// A run is the keys between two adjacent anchors, all of which need a number.
// An anchor whose index is outside Request.Keys stands for a bound.
type run struct{ lower, upper anchor }

func (r run) countKeys() int { return r.upper.index - r.lower.index - 1 }

func (r run) getInterval() interval { return interval{r.lower.number + 1, r.upper.number - 1} }

func allocateOrdered(priorState State, request Request) (State, error) {
	fixed, err := selectKeptNumbers(priorState, request)
	if err != nil {
		return State{}, err
	}
	maps.Copy(fixed, request.Pinned)
	anchors := request.findAnchors(fixed)
	if err := checkIncreasing(request, anchors); err != nil {
		return State{}, err
	}
	allocator := orderedAllocator{request, priorState, newExclusions(request.Reserved, collectNumbers(priorState.Held))}
	anchors = slices.Concat([]anchor{{-1, request.Min - 1}}, anchors, []anchor{{len(request.Keys), request.Max + 1}})
	for i := range len(anchors) - 1 {
		if r := (run{anchors[i], anchors[i+1]}); allocator.countSpareCandidates(r) < 0 {
			return State{}, allocator.newNoRoomError(r, anchors)
		}
	}
	return State{Held: allocator.fillRuns(anchors), Retired: map[string]int64{}}, nil
}

// findAnchors returns an anchor for each key of r that is in numbers.
func (r Request) findAnchors(numbers map[string]int64) []anchor {
	anchors := make([]anchor, 0, len(numbers))
	for index, key := range r.Keys {
		if number, isFound := numbers[key]; isFound {
			anchors = append(anchors, anchor{index, number})
		}
	}
	return anchors
}

// checkIncreasing reports the first two anchors whose numbers are out of order. One of them must be pinned.
func checkIncreasing(request Request, anchors []anchor) error {
	describeAnchor := func(a anchor) (key, verb string) {
		key = request.Keys[a.index]
		if _, isPinned := request.Pinned[key]; isPinned {
			return key, "is pinned to"
		}
		return key, "holds"
	}
	for i := 1; i < len(anchors); i++ {
		if lower, upper := anchors[i-1], anchors[i]; lower.number >= upper.number {
			lowerKey, lowerVerb := describeAnchor(lower)
			upperKey, upperVerb := describeAnchor(upper)
			return NewAttributeError("pinned", "A pin is out of order: %q comes before %q in ordered_keys, but %[1]q %[3]s %[4]d and %[2]q %[5]s %[6]d. "+
				"Numbers must increase along ordered_keys. Change the pin, or reorder the keys to match their numbers.",
				lowerKey, upperKey, lowerVerb, lower.number, upperVerb, upper.number)
		}
	}
	return nil
}

type orderedAllocator struct {
	request    Request
	priorState State
	// excluded has the reserved numbers and all that priorState holds. Inside a run, the latter are released.
	excluded exclusions
}

// countSpareCandidates is negative if r has no room for its keys.
func (a orderedAllocator) countSpareCandidates(r run) int64 {
	return a.excluded.countCandidates(r.getInterval()) - int64(r.countKeys())
}

// fillRuns returns the number of every key. anchors includes the bounds, and each run between them has room.
func (a orderedAllocator) fillRuns(anchors []anchor) map[string]int64 {
	held := make(map[string]int64, len(a.request.Keys))
	for i, lower := range anchors[:len(anchors)-1] {
		if lower.index >= 0 {
			held[a.request.Keys[lower.index]] = lower.number
		}
		for offset, number := range a.chooseNumbers(run{lower, anchors[i+1]}) {
			held[a.request.Keys[lower.index+1+offset]] = number
		}
	}
	return held
}

// chooseNumbers returns the numbers for the keys of r: multiples of the step if
// there are enough, and otherwise evenly spaced candidates.
func (a orderedAllocator) chooseNumbers(r run) []int64 {
	bounds, keyCount := r.getInterval(), r.countKeys()
	preferred := bounds
	if a.request.Step > 1 {
		// A key at Min would leave no room for a key before it.
		preferred.first = max(bounds.first, a.request.Min+1)
	}
	if multiples := a.excluded.findMultiples(preferred, a.request.Step, keyCount); len(multiples) == keyCount {
		return multiples
	}
	// With n candidates, key i takes candidate floor(i * (n+1) / (keyCount+1)), both
	// counted from 1. The product can overflow, so the division comes first.
	dividend, divisor := a.excluded.countCandidates(bounds)+1, int64(keyCount+1)
	numbers := make([]int64, keyCount)
	for offset := range numbers {
		i := int64(offset + 1)
		numbers[offset] = a.excluded.findCandidate(bounds, dividend/divisor*i+dividend%divisor*i/divisor-1)
	}
	return numbers
}
