package subnet

import (
	"math/big"
	"net/netip"

	"github.com/tidwall/btree"
	"go4.org/netipx"
)

// A FreeList is the set of unallocated addresses in some prefixes. Unlike a
// netipx.IPSet, it can be searched between two removals in logarithmic time.
type FreeList struct {
	// gaps is ordered by last address. No two gaps overlap, and gaps of
	// different initial prefixes are never merged.
	gaps *btree.BTreeG[netipx.IPRange]
	// SkippedGapCount is the number of gaps that searches have rejected, which is
	// the only work that can grow faster than the number of allocations.
	SkippedGapCount int
}

// NewFreeList returns a list in which all of prefixes are free. They must not overlap.
func NewFreeList(prefixes ...netip.Prefix) *FreeList {
	l := &FreeList{gaps: btree.NewBTreeGOptions(func(a, b netipx.IPRange) bool { return a.To().Less(b.To()) }, btree.Options{NoLocks: true})}
	for _, prefix := range prefixes {
		l.gaps.Set(netipx.RangeOfPrefix(prefix))
	}
	return l
}

// clone returns an independent copy of l.
func (l *FreeList) clone() *FreeList { return &FreeList{gaps: l.gaps.Copy()} }

// visitGaps calls visit with each gap that overlaps addresses, in order, until visit returns false.
func (l *FreeList) visitGaps(addresses netipx.IPRange, visit func(gap netipx.IPRange) bool) {
	if addresses.IsValid() {
		pivot := netipx.IPRangeFrom(addresses.From(), addresses.From())
		l.gaps.Ascend(pivot, func(gap netipx.IPRange) bool { return gap.Overlaps(addresses) && visit(gap) })
	}
}

// ContainsRange reports whether all of addresses are free and inside one initial prefix.
func (l *FreeList) ContainsRange(addresses netipx.IPRange) (contains bool) {
	l.visitGaps(addresses, func(gap netipx.IPRange) bool {
		contains = gap.Contains(addresses.From()) && gap.Contains(addresses.To())
		return false
	})
	return contains
}

// ContainsPrefix is ContainsRange for the addresses of prefix.
func (l *FreeList) ContainsPrefix(prefix netip.Prefix) bool {
	return l.ContainsRange(netipx.RangeOfPrefix(prefix))
}

// RemoveRange marks addresses as not free.
func (l *FreeList) RemoveRange(addresses netipx.IPRange) {
	var overlapping []netipx.IPRange
	l.visitGaps(addresses, func(gap netipx.IPRange) bool {
		overlapping = append(overlapping, gap)
		return true
	})
	for _, gap := range overlapping {
		// The upper remainder has the gap's last address, so Set replaces the gap.
		if addresses.To().Less(gap.To()) {
			l.gaps.Set(netipx.IPRangeFrom(addresses.To().Next(), gap.To()))
		} else {
			l.gaps.Delete(gap)
		}
		if gap.From().Less(addresses.From()) {
			l.gaps.Set(netipx.IPRangeFrom(gap.From(), addresses.From().Prev()))
		}
	}
}

// removePrefixes marks the addresses of prefixes as not free.
func (l *FreeList) removePrefixes(prefixes ...netip.Prefix) {
	for _, prefix := range prefixes {
		l.RemoveRange(netipx.RangeOfPrefix(prefix))
	}
}

// extractPrefix moves the free addresses of prefix from l to a new list.
func (l *FreeList) extractPrefix(prefix netip.Prefix) *FreeList {
	extracted := NewFreeList(l.listPrefixes(prefix)...)
	l.removePrefixes(prefix)
	return extracted
}

// FindSequence returns the lowest free, aligned sequence of count prefixes of
// prefixLength in base that starts at or after start. It removes nothing.
func (l *FreeList) FindSequence(base netip.Prefix, start netip.Addr, prefixLength int, count *big.Int) (sequence PrefixSequence, found bool) {
	l.visitGaps(netipx.IPRangeFrom(start, netipx.PrefixLastIP(base)), func(gap netipx.IPRange) bool {
		first := gap.From()
		if first.Less(start) {
			first = start
		}
		if aligned := netip.PrefixFrom(first, prefixLength).Masked(); aligned.Addr() != first {
			first = netipx.PrefixLastIP(aligned).Next()
		}
		sequence = PrefixSequence{netip.PrefixFrom(first, prefixLength), count}
		if found = first.IsValid() && gap.Contains(sequence.GetRange().To()); !found {
			l.SkippedGapCount++
		}
		return !found
	})
	return sequence, found
}

// listPrefixes returns, for each of bounds in turn, the minimal sorted list of
// prefixes that covers its free addresses.
func (l *FreeList) listPrefixes(bounds ...netip.Prefix) (free []netip.Prefix) {
	for _, bound := range bounds {
		l.visitGaps(netipx.RangeOfPrefix(bound), func(gap netipx.IPRange) bool {
			for _, part := range gap.Prefixes() {
				if ContainsPrefix(bound, part) {
					free = append(free, part)
				} else if part.Overlaps(bound) {
					free = append(free, bound)
				}
			}
			return true
		})
	}
	return free
}
