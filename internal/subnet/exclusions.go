package subnet

import (
	"net/netip"
	"slices"

	"go4.org/netipx"
)

// exclusions indexes the prefixes that an allocation may not overlap.
type exclusions struct {
	// occupied has the prefixes that are held before or after this plan.
	occupied prefixIndex
	reserved prefixIndex
	// withins has each distinct Within, sorted.
	withins []netip.Prefix
	// nestedWithins has the outermost withins strictly inside each Within. The
	// invalid prefix, which is the Within of a request without one, contains all.
	nestedWithins map[netip.Prefix]prefixIndex
}

func newExclusions(requests Requests) exclusions {
	e := exclusions{withins: slices.Clone(requests.UnusedWithins), nestedWithins: map[netip.Prefix]prefixIndex{}}
	reserved := make([]OwnedPrefix, len(requests.Reserved))
	for i, prefix := range requests.Reserved {
		reserved[i].Prefix = prefix
	}
	e.reserved = newPrefixIndex(reserved)

	for i := range requests.Subnets {
		if within := requests.Subnets[i].Within; within.IsValid() {
			e.withins = append(e.withins, within)
		}
	}
	slices.SortFunc(e.withins, netip.Prefix.Compare)
	e.withins = slices.Compact(e.withins)
	ancestors := []netip.Prefix{{}}
	for _, within := range e.withins {
		for len(ancestors) > 1 && !ancestors[len(ancestors)-1].Overlaps(within) {
			ancestors = ancestors[:len(ancestors)-1]
		}
		parent := ancestors[len(ancestors)-1]
		e.nestedWithins[parent] = append(e.nestedWithins[parent], OwnedPrefix{Prefix: within})
		ancestors = append(ancestors, within)
	}
	return e
}

// indexOccupied updates exclusions.occupied with the prefixes assigned so far.
func (a *allocator) indexOccupied() {
	occupied := a.result.listHeld()
	for owner, prefix := range a.priorState.Held {
		if a.result.Held[owner] != prefix {
			occupied = append(occupied, OwnedPrefix{prefix, owner})
		}
	}
	a.exclusions.occupied = newPrefixIndex(occupied)
}

// findOverlap returns the exclusion that prevents allocating addresses to request, if any.
func (a *allocator) findOverlap(request *Request, addresses netipx.IPRange) Obstacle {
	if occupied := a.exclusions.occupied.findOverlapping(addresses); len(occupied) > 0 {
		if a.result.Held[occupied[0].Owner].Overlaps(occupied[0].Prefix) {
			return Obstacle{OverlapsHeld, occupied[0]}
		}
		return Obstacle{OverlapsReleased, occupied[0]}
	}
	if reserved := a.exclusions.reserved.findOverlapping(addresses); len(reserved) > 0 {
		return Obstacle{OverlapsReserved, reserved[0]}
	}
	if withins := a.exclusions.nestedWithins[request.Within].findOverlapping(addresses); len(withins) > 0 {
		return Obstacle{OverlapsOtherWithin, withins[0]}
	}
	return Obstacle{}
}
