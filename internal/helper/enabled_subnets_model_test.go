package helper_test

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// A sequentialLayout divides a base of 256 addresses, so that the model can keep a flag for each.
type sequentialLayout struct {
	base    netip.Prefix
	entries []sequentialEntry
}

type sequentialEntry struct {
	hostBits int
	// pinOffset is the offset of a pinned entry, or -1.
	pinOffset int
	enabled   bool
	// slotCount is 0 for an entry without zones. An empty zone stands for null.
	slotCount int
	zones     []string
}

func drawSequentialEntry(t *rapid.T) sequentialEntry {
	e := sequentialEntry{hostBits: drawOneOf(t, 3, 2, 4, 0, 5, 6), pinOffset: -1, enabled: !drawOneInSix(t)}
	if drawOneInSix(t) {
		e.pinOffset = rapid.IntRange(0, 255).Draw(t, "pin") >> e.hostBits << e.hostBits
	}
	if drawOneInThree(t) {
		e.slotCount = drawOneOf(t, 3, 1, 2)
		e.zones = []string{"x", "y", "z"}[:rapid.IntRange(0, e.slotCount).Draw(t, "zones")]
	}
	return e
}

func drawSequentialLayout(t *rapid.T) sequentialLayout {
	return sequentialLayout{
		base:    netip.MustParsePrefix(drawOneOf(t, "10.1.2.0/24", "0.0.0.0/24", "255.255.255.0/24", "2001:db8::100/120", "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ff00/120")),
		entries: rapid.SliceOfN(rapid.Custom(drawSequentialEntry), 1, 8).Draw(t, "entries"),
	}
}

func (l sequentialLayout) formatCIDR(offset, hostBits int) string {
	address := l.base.Addr().AsSlice()
	address[len(address)-1] = byte(offset)
	addr, _ := netip.AddrFromSlice(address)
	return netip.PrefixFrom(addr, addr.BitLen()-hostBits).String()
}

// allocateWithModel tries every offset in turn. It returns the CIDR block of each key and the
// offset of each entry, or nil if the layout does not fit.
func (l sequentialLayout) allocateWithModel() (cidrByKey map[string]string, offsets []int) {
	cidrByKey = map[string]string{}
	var isUsed [256]bool
	end := 0
	for i, e := range l.entries {
		size := 1 << e.hostBits
		length := size * max(e.slotCount, 1)
		isFree := func(start int) bool {
			return start%size == 0 && start+length <= len(isUsed) && !slices.Contains(isUsed[start:start+length], true)
		}
		start := e.pinOffset
		if start < 0 {
			start = end
			for start < len(isUsed) && !isFree(start) {
				start++
			}
		}
		if !isFree(start) {
			return nil, nil
		}
		for end = start; end < start+length; end++ {
			isUsed[end] = true
		}
		offsets = append(offsets, start)
		if e.enabled && e.slotCount == 0 {
			cidrByKey[fmt.Sprint("s", i)] = l.formatCIDR(start, e.hostBits)
		}
		for slot, zone := range e.zones {
			if e.enabled && zone != "" {
				cidrByKey[fmt.Sprint("s", i, "/", zone)] = l.formatCIDR(start+slot*size, e.hostBits)
			}
		}
	}
	return cidrByKey, offsets
}

// allocateWithProvider returns the CIDR block of each key, or nil if the call fails.
func (l sequentialLayout) allocateWithProvider() map[string]string {
	var entries []cty.Value
	for i, e := range l.entries {
		entry := attributeMap{"name": stringVal(fmt.Sprint("s", i)), "enabled": cty.BoolVal(e.enabled)}
		if e.pinOffset >= 0 {
			entry["cidr"] = stringVal(l.formatCIDR(e.pinOffset, e.hostBits))
		} else {
			entry["newbits"] = numberVal(8 - e.hostBits)
		}
		if e.slotCount > 0 {
			zones := make([]cty.Value, len(e.zones))
			for slot, zone := range e.zones {
				if zones[slot] = untypedNull; zone != "" {
					zones[slot] = stringVal(zone)
				}
			}
			entry["zones"], entry["zone_slots"] = cty.TupleVal(zones), numberVal(e.slotCount)
		}
		entries = append(entries, cty.ObjectVal(entry))
	}
	response := functionCall{"enabled_subnets", []cty.Value{stringVal(l.base.String()), cty.TupleVal(entries)}}.invoke()
	if response.Err != nil {
		return nil
	}
	cidrByKey := map[string]string{}
	for key, row := range response.Result.AsValueMap() {
		cidrByKey[key] = row.GetAttr("cidr").AsString()
	}
	return cidrByKey
}

func TestEnabledSubnets_AgreesWithModel(t *testing.T) {
	var successes, rejections seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		l := drawSequentialLayout(t)
		expected, _ := l.allocateWithModel()
		actual := l.allocateWithProvider()
		successes.RecordCase(len(expected) > 2)
		rejections.RecordCase(expected == nil)
		if (actual == nil) != (expected == nil) || !maps.Equal(actual, expected) {
			t.Fatalf("actual %#v, expected %#v", actual, expected)
		}
		for a, first := range actual {
			for b, second := range actual {
				if a != b && netip.MustParsePrefix(first).Overlaps(netip.MustParsePrefix(second)) {
					t.Fatalf("%s at %s overlaps %s at %s", a, first, b, second)
				}
			}
		}
	})
	successes.RequireCoverage(t, "layouts with several rows")
	rejections.RequireCoverage(t, "layouts that do not fit")
}

func TestEnabledSubnets_SafeEditsMoveNoSubnet(t *testing.T) {
	var comparisons seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		l := drawSequentialLayout(t)
		before := l.allocateWithProvider()
		_, offsets := l.allocateWithModel()
		comparisons.RecordCase(len(before) > 2)
		if before == nil {
			return
		}
		i := rapid.IntRange(0, len(l.entries)-1).Draw(t, "entry")
		e := &l.entries[i]
		// removedKeys has the keys that the change is meant to remove.
		var removedKeys []string
		change := drawOneOf(t, "toggle", "append", "pin", "add a zone", "null a zone")
		switch {
		case change == "toggle":
			e.enabled = !e.enabled
			removedKeys = []string{fmt.Sprint("s", i), fmt.Sprint("s", i, "/x"), fmt.Sprint("s", i, "/y"), fmt.Sprint("s", i, "/z")}
		case change == "append":
			l.entries = append(l.entries, drawSequentialEntry(t))
		case change == "pin":
			e.pinOffset = offsets[i]
		case change == "add a zone" && len(e.zones) < e.slotCount:
			e.zones = append(slices.Clone(e.zones), "new")
		case change == "null a zone" && len(e.zones) > 0:
			e.zones = append([]string{""}, e.zones[1:]...)
			removedKeys = []string{fmt.Sprint("s", i, "/x")}
		}
		after := l.allocateWithProvider()
		if after == nil && change == "append" {
			return // There may be no free space for it.
		}
		for key, cidr := range before {
			if after[key] != cidr && !slices.Contains(removedKeys, key) {
				t.Fatalf("%s moved %s from %s to %q", change, key, cidr, after[key])
			}
		}
	})
	comparisons.RequireCoverage(t, "layouts with several rows")
}
