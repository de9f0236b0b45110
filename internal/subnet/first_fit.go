package subnet

import (
	"cmp"
	"net/netip"
	"slices"
)

// A region is the unallocated addresses that the requests with one Within may use.
type region struct {
	// neverUsed excludes retired prefixes, and unallocated includes them.
	neverUsed, unallocated firstFitSearch
}

// allocateNewPrefixes assigns each pending request, largest first, the lowest
// prefix that was never used, or else the lowest in unallocated, which it consumes.
func (a *allocator) allocateNewPrefixes(unallocated *FreeList) error {
	slices.SortFunc(a.pending, func(x, y *Request) int {
		return cmp.Or(cmp.Compare(x.Size.PrefixLength, y.Size.PrefixLength), x.Owner.Compare(y.Owner))
	})
	regions := a.partitionRegions(unallocated)
	return a.applyRule(func(request *Request) (netip.Prefix, error) {
		r := regions[request.Within]
		prefix := r.neverUsed.findLowest(request.Size.PrefixLength)
		if !prefix.IsValid() {
			prefix = r.unallocated.findLowest(request.Size.PrefixLength)
		}
		if !prefix.IsValid() {
			err := &OutOfSpaceError{Owner: request.Owner, HasExcludedWithin: len(a.exclusions.nestedWithins[request.Within]) > 0}
			if free := r.unallocated.list.listPrefixes(r.unallocated.bounds...); len(free) > 0 {
				err.LargestFree = SelectLargest(free, 1)[0]
			}
			return prefix, err
		}
		r.neverUsed.list.removePrefixes(prefix)
		r.unallocated.list.removePrefixes(prefix)
		return prefix, nil
	})
}

// partitionRegions assigns each unallocated address to the innermost Within that
// contains it, or to the invalid prefix if none does.
func (a *allocator) partitionRegions(unallocated *FreeList) map[netip.Prefix]*region {
	neverUsed := unallocated.clone()
	neverUsed.removePrefixes(listRetiredPrefixes(a.priorState.Retired)...)

	regions := map[netip.Prefix]*region{{}: newRegion(neverUsed, unallocated, a.Bases)}
	for _, within := range slices.Backward(a.exclusions.withins) {
		regions[within] = newRegion(neverUsed.extractPrefix(within), unallocated.extractPrefix(within), []netip.Prefix{within})
	}
	return regions
}

func newRegion(neverUsed, unallocated *FreeList, bounds []netip.Prefix) *region {
	return &region{firstFitSearch{list: neverUsed, bounds: bounds}, firstFitSearch{list: unallocated, bounds: bounds}}
}

// A firstFitSearch finds the lowest prefixes of a list that only shrinks, so a
// search for the same length as the last resumes where that one stopped.
type firstFitSearch struct {
	list *FreeList
	// bounds are the prefixes to search, in order of preference.
	bounds []netip.Prefix

	// The last search was for prefixLength, and stopped at cursor in bounds[boundIndex].
	prefixLength, boundIndex int
	cursor                   netip.Addr
}

// findLowest returns an invalid prefix if none of prefixLength is free.
func (s *firstFitSearch) findLowest(prefixLength int) netip.Prefix {
	if s.prefixLength != prefixLength {
		s.prefixLength, s.boundIndex, s.cursor = prefixLength, 0, netip.Addr{}
	}
	for ; s.boundIndex < len(s.bounds); s.boundIndex, s.cursor = s.boundIndex+1, (netip.Addr{}) {
		bound := s.bounds[s.boundIndex]
		if sequence, found := s.list.FindSequence(bound, cmp.Or(s.cursor, bound.Addr()), prefixLength, one); found {
			s.cursor = sequence.First.Addr()
			return sequence.First
		}
	}
	return netip.Prefix{}
}
