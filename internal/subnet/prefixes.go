package subnet

import (
	"cmp"
	"net/netip"
	"slices"

	"go4.org/netipx"
)

// ContainsPrefix reports whether outer contains every address of inner.
func ContainsPrefix(outer, inner netip.Prefix) bool {
	return outer.Bits() <= inner.Bits() && outer.Contains(inner.Addr())
}

// aggregatePrefixes returns the minimal sorted list that covers the addresses of prefixes.
func aggregatePrefixes(prefixes []netip.Prefix) []netip.Prefix {
	var builder netipx.IPSetBuilder
	for _, prefix := range prefixes {
		builder.AddPrefix(prefix)
	}
	set, _ := builder.IPSet() // Only an invalid prefix is an error.
	return set.Prefixes()
}

// SelectLargest returns the maxCount largest of prefixes, sorted by address.
// Among prefixes of equal size it prefers the lowest.
func SelectLargest(prefixes []netip.Prefix, maxCount int) []netip.Prefix {
	largest := slices.SortedFunc(slices.Values(prefixes), func(a, b netip.Prefix) int {
		return cmp.Or(cmp.Compare(a.Bits(), b.Bits()), a.Compare(b))
	})
	return slices.SortedFunc(slices.Values(largest[:min(maxCount, len(largest))]), netip.Prefix.Compare)
}

// FindOverlap returns the lowest two of prefixes that overlap. outer contains inner.
func FindOverlap(prefixes []netip.Prefix) (outer, inner netip.Prefix, found bool) {
	sorted := slices.SortedFunc(slices.Values(prefixes), netip.Prefix.Compare)
	for i := 1; i < len(sorted); i++ {
		if sorted[i-1].Overlaps(sorted[i]) {
			return sorted[i-1], sorted[i], true
		}
	}
	return outer, inner, false
}

// An OwnedPrefix is a prefix and its owner.
type OwnedPrefix struct {
	Prefix netip.Prefix
	Owner  Owner
}

// compareOwnedPrefixes orders by address, and puts a prefix before those that it contains.
func compareOwnedPrefixes(a, b OwnedPrefix) int {
	if order := a.Prefix.Compare(b.Prefix); order != 0 {
		return order
	}
	return a.Owner.Compare(b.Owner)
}

// findOwnerConflict sorts prefixes, and returns the lowest two that overlap and
// have different owners. outer contains inner.
func findOwnerConflict(prefixes []OwnedPrefix) (outer, inner OwnedPrefix, found bool) {
	slices.SortFunc(prefixes, compareOwnedPrefixes)
	// Two prefixes are nested or disjoint, so one that overlaps any earlier prefix
	// is inside the latest outermost prefix.
	for _, inner := range prefixes {
		if !outer.Prefix.Overlaps(inner.Prefix) {
			outer = inner
		} else if outer.Owner != inner.Owner {
			return outer, inner, true
		}
	}
	return outer, inner, false
}

// A prefixIndex is a sorted list of disjoint prefixes.
type prefixIndex []OwnedPrefix

// newPrefixIndex returns the index of those prefixes that no other contains.
func newPrefixIndex(prefixes []OwnedPrefix) (index prefixIndex) {
	for _, p := range slices.SortedFunc(slices.Values(prefixes), compareOwnedPrefixes) {
		if len(index) == 0 || !index[len(index)-1].Prefix.Overlaps(p.Prefix) {
			index = append(index, p)
		}
	}
	return index
}

// findOverlapping returns the part of the index that overlaps addresses.
func (index prefixIndex) findOverlapping(addresses netipx.IPRange) prefixIndex {
	if !addresses.IsValid() {
		return nil
	}
	start, _ := slices.BinarySearchFunc(index, addresses.From(), func(p OwnedPrefix, first netip.Addr) int {
		return netipx.PrefixLastIP(p.Prefix).Compare(first)
	})
	end, _ := slices.BinarySearchFunc(index, addresses.To(), func(p OwnedPrefix, last netip.Addr) int {
		return cmp.Or(p.Prefix.Addr().Compare(last), -1)
	})
	return index[start:end]
}
