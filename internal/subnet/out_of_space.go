package subnet

import (
	"maps"
	"net/netip"
)

// fitsAfterRelease reports whether requests fit if the removals are applied
// first, then the changes to existing subnets, and then the additions.
func fitsAfterRelease(priorState State, requests Requests) bool {
	var unchanged, existing []Request
	for _, request := range requests.Subnets {
		if previous, isHeld := priorState.Held[request.Owner]; isHeld {
			unchanged = append(unchanged, Request{Owner: request.Owner, Size: GetSize(previous)})
			existing = append(existing, request)
		}
	}
	state := priorState
	for _, subnets := range [][]Request{unchanged, existing, requests.Subnets} {
		requests.Subnets = subnets
		a := newAllocator(state, requests)
		if a.allocateAll() != nil {
			return false
		}
		state = a.result.State
	}
	return true
}

// findInPlacePins returns the prefixes that in-place resizes would give if the
// cloud supported them. It returns nil unless that gives owner a prefix.
func findInPlacePins(priorState State, requests Requests, owner Owner) map[Owner]netip.Prefix {
	a := newAllocator(priorState, requests)
	if a.canResize {
		return nil
	}
	a.canResize = true
	// An error for another owner leaves the assignments made before it.
	if _ = a.allocateAll(); !a.result.Held[owner].IsValid() {
		return nil
	}
	maps.DeleteFunc(a.result.Held, func(owner Owner, prefix netip.Prefix) bool {
		previous := priorState.Held[owner]
		return previous == prefix || !previous.Overlaps(prefix)
	})
	return a.result.Held
}
