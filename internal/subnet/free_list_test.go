package subnet

import (
	"math/big"
	"net/netip"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// The model is one flag for each of 256 addresses.
func TestFreeList_AgreesWithModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base := netip.MustParsePrefix(seeded.DrawOneOf(t, "0.0.0.0/24", "255.255.255.0/24", "::ffff:1.2.3.0/120", "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ff00/120"))
		newPrefix := func(offset, hostBits int) netip.Prefix {
			bytes := base.Addr().AsSlice()
			bytes[len(bytes)-1] = byte(offset)
			addr, _ := netip.AddrFromSlice(bytes)
			return netip.PrefixFrom(addr, addr.BitLen()-hostBits)
		}
		list, isUsed := NewFreeList(base), make([]bool, 256)
		isFree := func(offset, length int) bool {
			return offset+length <= 256 && !slices.Contains(isUsed[offset:offset+length], true)
		}
		for range 12 {
			hostBits, count, start := rapid.IntRange(0, 6).Draw(t, "size"), rapid.IntRange(1, 3).Draw(t, "count"), rapid.IntRange(0, 255).Draw(t, "start")
			size, expected := 1<<hostBits, start
			for expected < 256 && (expected%size != 0 || !isFree(expected, size*count)) {
				expected++
			}
			actual, found := list.FindSequence(base, newPrefix(start, 0).Addr(), newPrefix(0, hostBits).Bits(), big.NewInt(int64(count)))
			if found != (expected < 256) || found && (actual.First != newPrefix(expected, hostBits) || actual.GetPrefix(count-1) != newPrefix(expected+(count-1)*size, hostBits)) {
				t.Fatalf("FindSequence: actual %v, %t; expected offset %d", actual, found, expected)
			}

			start = start / size * size
			sequence := PrefixSequence{newPrefix(start, hostBits), big.NewInt(int64(count))}
			if list.ContainsRange(sequence.GetRange()) != isFree(start, size*count) || sequence.IsInside(base) != (start+size*count <= 256) {
				t.Fatalf("%v: ContainsRange is %t and IsInside is %t", sequence, list.ContainsRange(sequence.GetRange()), sequence.IsInside(base))
			}
			list.removePrefixes(sequence.First)
			for i := range size {
				isUsed[start+i] = true
			}
			free := list.listPrefixes(base)
			for offset := range 256 {
				if slices.ContainsFunc(free, newPrefix(offset, 0).Overlaps) == isUsed[offset] {
					t.Fatalf("listPrefixes: %v is wrong at offset %d", free, offset)
				}
			}
			if !slices.Equal(free, aggregatePrefixes(free)) {
				t.Fatalf("listPrefixes: %v is not minimal", free)
			}
		}
	})
}
