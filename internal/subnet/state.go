package subnet

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"slices"
)

// An Owner identifies the subnet that a prefix belongs to. Zone is "" for an
// entry without zones.
type Owner struct{ Name, Zone string }

// Compare orders owners by name, then by zone.
func (o Owner) Compare(other Owner) int {
	return cmp.Or(cmp.Compare(o.Name, other.Name), cmp.Compare(o.Zone, other.Zone))
}

func (o Owner) String() string {
	if o.Zone == "" {
		return fmt.Sprintf("%q", o.Name)
	}
	return fmt.Sprintf("%q in zone %q", o.Name, o.Zone)
}

// A State is what one apply stores for the next. No two of its prefixes overlap.
// The zero State is that of a new layout.
type State struct {
	// Held has the prefix of each subnet.
	Held map[Owner]netip.Prefix
	// Retired has the prefixes that were released and not reused, sorted by address.
	Retired []RetiredPrefix
	// Cloud is the cloud under which the prefixes were sized, or nil.
	Cloud *Cloud
}

// A RetiredPrefix is a prefix that was released.
type RetiredPrefix struct {
	Prefix netip.Prefix
	// Owner is nil for the remainder of a partly reused prefix.
	Owner *Owner
}

func listRetiredPrefixes(retired []RetiredPrefix) []netip.Prefix {
	prefixes := make([]netip.Prefix, len(retired))
	for i, r := range retired {
		prefixes[i] = r.Prefix
	}
	return prefixes
}

// Validate returns an error if two prefixes of the state overlap.
func (s State) Validate() error {
	outer, inner, found := FindOverlap(slices.AppendSeq(listRetiredPrefixes(s.Retired), maps.Values(s.Held)))
	if !found {
		return nil
	}
	held := slices.SortedFunc(slices.Values(s.listHeld()), compareOwnedPrefixes)
	var descriptions []string
	for _, prefix := range slices.Compact([]netip.Prefix{outer, inner}) {
		for _, h := range held {
			if h.Prefix == prefix {
				descriptions = append(descriptions, fmt.Sprintf("%s (held by %s)", prefix, h.Owner))
			}
		}
		for i, r := range s.Retired {
			if r.Prefix == prefix {
				descriptions = append(descriptions, fmt.Sprintf("%s (retired[%d])", prefix, i))
			}
		}
	}
	return fmt.Errorf("%s overlaps %s", descriptions[0], descriptions[1])
}

// RenameOwners returns a copy of s in which the prefix of each key of newOwners
// is held by that key's value.
func (s State) RenameOwners(newOwners map[Owner]Owner) State {
	held := make(map[Owner]netip.Prefix, len(s.Held))
	for owner, prefix := range s.Held {
		if newOwner, isRenamed := newOwners[owner]; isRenamed {
			owner = newOwner
		}
		held[owner] = prefix
	}
	s.Held = held
	return s
}

// listHeld returns the held prefixes in no particular order.
func (s State) listHeld() []OwnedPrefix {
	held := make([]OwnedPrefix, 0, len(s.Held))
	for owner, prefix := range s.Held {
		held = append(held, OwnedPrefix{prefix, owner})
	}
	return held
}

// listOwnedRetired returns the retired prefixes that have an owner, sorted by address.
func (s State) listOwnedRetired() (owned []OwnedPrefix) {
	for _, r := range s.Retired {
		if r.Owner != nil {
			owned = append(owned, OwnedPrefix{r.Prefix, *r.Owner})
		}
	}
	return owned
}
