package subnetmodel

import (
	"math/bits"
	"net/netip"
	"slices"
)

// A Span is an aligned run of Size units from Start. Size is a power of two, and
// a unit is 16 addresses. The zero Span is empty.
type Span struct{ Start, Size int }

const (
	// spaceSize is the number of units in the address space.
	spaceSize = 256
	unitBits  = 4
)

func (s Span) overlaps(other Span) bool {
	return s.Start < other.Start+other.Size && other.Start < s.Start+s.Size
}

func (s Span) isInside(other Span) bool {
	return other.Start <= s.Start && s.Start+s.Size <= other.Start+other.Size
}

func (s Span) overlapsAny(others []Span) bool { return slices.ContainsFunc(others, s.overlaps) }
func (s Span) isInsideAny(others []Span) bool { return slices.ContainsFunc(others, s.isInside) }

// CountAddresses returns the number of addresses in s.
func (s Span) CountAddresses() int { return s.Size << unitBits }

// selectUnits returns the fewest spans that cover the units of s that satisfy predicate.
func selectUnits(s Span, predicate func(unit Span) bool) []Span {
	count := 0
	for start := s.Start; start < s.Start+s.Size; start++ {
		if predicate(Span{start, 1}) {
			count++
		}
	}
	switch half := s.Size / 2; count {
	case 0:
		return nil
	case s.Size:
		return []Span{s}
	default:
		return append(selectUnits(Span{s.Start, half}, predicate), selectUnits(Span{s.Start + half, half}, predicate)...)
	}
}

// ToPrefix returns s as a prefix of the configuration's address family, or an invalid prefix if s is empty.
func (c Config) ToPrefix(s Span) netip.Prefix {
	if s.Size == 0 {
		return netip.Prefix{}
	}
	offset := s.Start << unitBits
	address := netip.AddrFrom4([4]byte{10, 0, byte(offset >> 8), byte(offset)})
	if c.IsIPv6 {
		address = netip.AddrFrom16([16]byte{0: 0xfd, 14: byte(offset >> 8), 15: byte(offset)})
	}
	return netip.PrefixFrom(address, address.BitLen()-bits.TrailingZeros(uint(s.CountAddresses())))
}

// ToPrefixes applies ToPrefix to each of spans.
func (c Config) ToPrefixes(spans []Span) (prefixes []netip.Prefix) {
	for _, s := range spans {
		prefixes = append(prefixes, c.ToPrefix(s))
	}
	return prefixes
}
