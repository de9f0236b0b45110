// Package subnetmodel is a reference model of subnet allocation, and a generator
// of edits for it. It states the documented rules by brute force over a small
// address space, and shares no code with the allocator.
package subnetmodel

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
)

// A Config is the configuration of a layout. The key of a subnet is "name" or "name/zone".
type Config struct {
	Bases, Reserved []Span
	Entries         map[string]Entry
	Pinned          map[string]Span
	// Cloud is "gcp", which can resize a subnet, or "aws", which cannot.
	Cloud  string
	IsIPv6 bool
	// NetworkID is "" if it is not set. It changes whenever a base is removed.
	NetworkID string
}

// An Entry is an entry of subnets.
type Entry struct {
	Size int
	// IsMinimum is set for min_hosts, which a larger span satisfies too.
	IsMinimum, IsEnabled bool
	Zones                []string
	Within               Span
	RenamedFrom          string
}

func (e Entry) accepts(s Span) bool {
	return (s.Size == e.Size || e.IsMinimum && s.Size > e.Size) && (e.Within.Size == 0 || s.isInside(e.Within))
}

// ListSubnets returns the entry of each subnet, by key.
func (c Config) ListSubnets() map[string]Entry {
	subnets := map[string]Entry{}
	for name, e := range c.Entries {
		if e.Zones == nil {
			subnets[name] = e
		}
		for _, zone := range e.Zones {
			subnets[name+"/"+zone] = e
		}
	}
	return subnets
}

// SplitKey returns the name and the zone of a subnet's key.
func SplitKey(key string) (name, zone string) {
	name, zone, _ = strings.Cut(key, "/")
	return name, zone
}

// A State is the state of a layout. The zero State is that of a new layout.
type State struct {
	Held map[string]Span
	// Retired has the key that released each span, or "" for a remainder.
	Retired map[Span]string
	// NewbitsFrom is the size that newbits divides.
	NewbitsFrom int
}

// ListRetired returns the retired spans in address order.
func (s State) ListRetired() []Span {
	return slices.SortedFunc(maps.Keys(s.Retired), func(a, b Span) int { return a.Start - b.Start })
}

// ListFree returns the fewest spans of the bases of c that are not held, retired or reserved.
func (s State) ListFree(c Config) []Span {
	used := slices.Concat(s.ListRetired(), c.Reserved, slices.Collect(maps.Values(s.Held)))
	return selectUnits(Span{0, spaceSize}, func(unit Span) bool { return unit.isInsideAny(c.Bases) && !unit.overlapsAny(used) })
}

// The reasons for rejecting a configuration.
var (
	ErrRename     = errors.New("invalid renamed_from")
	ErrWithin     = errors.New("invalid within")
	ErrPin        = errors.New("invalid pin")
	ErrOutOfSpace = errors.New("out of space")
)

// ApplyRenames returns s after each renamed entry of c takes over its previous name's spans.
func (s State) ApplyRenames(c Config) (State, error) {
	isHeldName := map[string]bool{}
	for key := range s.Held {
		name, _ := SplitKey(key)
		isHeldName[name] = true
	}
	s.Held = maps.Clone(s.Held)
	for name, e := range c.Entries {
		_, isPreviousAnEntry := c.Entries[e.RenamedFrom]
		hasNoSubnet := e.Zones != nil && len(e.Zones) == 0
		if isHeldName[name] || !isHeldName[e.RenamedFrom] || hasNoSubnet && isPreviousAnEntry {
			continue
		}
		for otherName, other := range c.Entries {
			if otherName == e.RenamedFrom || otherName != name && other.RenamedFrom == e.RenamedFrom {
				return s, ErrRename
			}
		}
		for key := range c.ListSubnets() {
			previousKey := e.RenamedFrom + strings.TrimPrefix(key, name)
			if keyName, _ := SplitKey(key); keyName == name && s.Held[previousKey].Size > 0 {
				s.Held[key] = s.Held[previousKey]
				delete(s.Held, previousKey)
			}
		}
	}
	return s, nil
}

// A transition computes the state after one configuration.
type transition struct {
	Config
	subnets     map[string]Entry
	prior, next State
}

// ApplyConfig returns the state that follows s under c, or the reason why c is rejected.
func (s State) ApplyConfig(c Config) (State, error) {
	prior, err := s.ApplyRenames(c)
	if err != nil {
		return State{}, err
	}
	t := transition{c, c.ListSubnets(), prior, State{map[string]Span{}, map[Span]string{}, s.NewbitsFrom}}
	isAnyHeldInBase := slices.ContainsFunc(slices.Collect(maps.Values(s.Held)), func(held Span) bool { return held.isInsideAny(c.Bases) })
	if s.Held == nil || len(t.subnets) > 0 && !isAnyHeldInBase {
		t.next.NewbitsFrom = c.Bases[0].Size
	}
	if err := t.keepAndPin(); err != nil {
		return t.next, err
	}
	t.assignEach(t.growInPlace)
	t.assignEach(t.reuseRetired)
	t.assignEach(t.shrinkInPlace)
	t.assignEach(t.allocateLowest)
	if len(t.next.Held) < len(t.subnets) {
		return t.next, ErrOutOfSpace
	}
	t.retireSpans()
	return t.next, nil
}

func (t *transition) keepAndPin() error {
	for _, e := range t.Entries {
		if e.Within.Size > 0 && !e.Within.isInsideAny(t.Bases) {
			return ErrWithin
		}
	}
	for key, e := range t.subnets {
		if pin, isPinned := t.Pinned[key]; isPinned {
			t.next.Held[key] = pin
		} else if previous := t.prior.Held[key]; previous.isInsideAny(t.Bases) && e.accepts(previous) {
			t.next.Held[key] = previous
		}
	}
	for key, pin := range t.Pinned {
		if e, found := t.subnets[key]; !found || !pin.isInsideAny(t.Bases) || !e.accepts(pin) {
			return ErrPin
		}
		for other := range t.subnets {
			if other != key && (pin.overlaps(t.prior.Held[other]) || pin.overlaps(t.next.Held[other])) {
				return ErrPin
			}
		}
	}
	return nil
}

// assignEach gives each subnet that has no span, largest first, the one that rule returns, unless that is empty.
func (t *transition) assignEach(rule func(key string, e Entry) Span) {
	keys := slices.SortedFunc(maps.Keys(t.subnets), func(a, b string) int { return cmp.Or(t.subnets[b].Size-t.subnets[a].Size, cmp.Compare(a, b)) })
	for _, key := range keys {
		if _, isAssigned := t.next.Held[key]; isAssigned {
			continue
		}
		if s := rule(key, t.subnets[key]); s.Size > 0 {
			t.next.Held[key] = s
		}
	}
}

// isAvailable reports whether s may be allocated to e.
func (t *transition) isAvailable(s Span, e Entry) bool {
	for _, other := range t.Entries {
		if s.overlaps(other.Within) && (e.Within.Size == 0 || !e.Within.isInside(other.Within)) {
			return false
		}
	}
	return s.isInsideAny(t.Bases) && !s.overlapsAny(t.Reserved) &&
		!s.overlapsAny(slices.Collect(maps.Values(t.prior.Held))) && !s.overlapsAny(slices.Collect(maps.Values(t.next.Held)))
}

func (t *transition) growInPlace(key string, e Entry) Span {
	previous := t.prior.Held[key]
	grown := Span{previous.Start / e.Size * e.Size, e.Size}
	if t.Cloud == "aws" || previous.Size == 0 || previous.Size >= e.Size || !grown.isInsideAny(t.Bases) || !e.accepts(grown) {
		return Span{}
	}
	if selectUnits(grown, func(unit Span) bool { return !unit.isInside(previous) && !t.isAvailable(unit, e) }) != nil {
		return Span{}
	}
	return grown
}

func (t *transition) reuseRetired(key string, e Entry) (smallest Span) {
	for _, s := range t.prior.ListRetired() {
		if t.prior.Retired[s] == key && e.accepts(s) && t.isAvailable(s, e) && (smallest.Size == 0 || s.Size < smallest.Size) {
			smallest = s
		}
	}
	return smallest
}

func (t *transition) shrinkInPlace(key string, e Entry) Span {
	previous := t.prior.Held[key]
	if shrunk := (Span{previous.Start, e.Size}); t.Cloud != "aws" && previous.Size > e.Size && shrunk.isInsideAny(t.Bases) && e.accepts(shrunk) {
		return shrunk
	}
	return Span{}
}

func (t *transition) allocateLowest(_ string, e Entry) Span {
	for _, excluded := range [][]Span{t.prior.ListRetired(), nil} {
		for _, base := range t.Bases {
			for s := (Span{0, e.Size}); s.Start < spaceSize; s.Start += s.Size {
				if s.isInside(base) && e.accepts(s) && !s.overlapsAny(excluded) && t.isAvailable(s, e) {
					return s
				}
			}
		}
	}
	return Span{}
}

func (t *transition) retireSpans() {
	candidates := map[Span]string{}
	maps.Copy(candidates, t.prior.Retired)
	for key, previous := range t.prior.Held {
		_, remains := t.subnets[key]
		if _, isPinned := t.Pinned[key]; remains && !isPinned && !previous.isInsideAny(t.Bases) {
			// Each base contributes its own parts, even where two are adjacent.
			for _, base := range t.Bases {
				for _, part := range selectUnits(previous, func(unit Span) bool { return unit.isInside(base) }) {
					candidates[part] = ""
				}
			}
		} else {
			candidates[previous] = key
		}
	}
	held := slices.Collect(maps.Values(t.next.Held))
	for s, key := range candidates {
		for _, part := range selectUnits(s, func(unit Span) bool { return !unit.overlapsAny(held) }) {
			if t.next.Retired[part] = ""; part == s {
				t.next.Retired[part] = key
			}
		}
	}
}
