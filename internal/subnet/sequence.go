package subnet

import (
	"math/big"
	"net/netip"

	"go4.org/netipx"
)

// A PrefixSequence is a run of consecutive prefixes of one length. Its memory
// use does not depend on Count.
type PrefixSequence struct {
	// First is the lowest prefix. Its host bits are zero.
	First netip.Prefix
	// Count is at least 1.
	Count *big.Int
}

var one = big.NewInt(1)

// IsSingle reports whether the sequence has exactly one prefix.
func (s PrefixSequence) IsSingle() bool { return s.Count.Cmp(one) == 0 }

// GetPrefix returns the prefix at index. The sequence's range must be valid.
func (s PrefixSequence) GetPrefix(index int) netip.Prefix {
	if index == 0 {
		return s.First
	}
	return s.computePrefix(big.NewInt(int64(index)))
}

// computePrefix returns the prefix at index, or an invalid prefix if that
// overflows the address space.
func (s PrefixSequence) computePrefix(index *big.Int) netip.Prefix {
	bytes := s.First.Addr().AsSlice()
	address := new(big.Int).Lsh(index, uint(s.First.Addr().BitLen()-s.First.Bits()))
	if address.Add(address, new(big.Int).SetBytes(bytes)).BitLen() > s.First.Addr().BitLen() {
		return netip.Prefix{}
	}
	addr, _ := netip.AddrFromSlice(address.FillBytes(bytes))
	return netip.PrefixFrom(addr, s.First.Bits())
}

// GetRange returns the addresses that the sequence covers. The range is invalid
// if the sequence overflows the address space.
func (s PrefixSequence) GetRange() netipx.IPRange {
	last := s.First
	if !s.IsSingle() {
		last = s.computePrefix(new(big.Int).Sub(s.Count, one))
	}
	return netipx.IPRangeFrom(s.First.Addr(), netipx.PrefixLastIP(last))
}

// IsInside reports whether base contains the whole sequence.
func (s PrefixSequence) IsInside(base netip.Prefix) bool {
	return base.Contains(s.First.Addr()) && base.Contains(s.GetRange().To())
}
