package subnetmodel

import (
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// AllNames is the edited name of an edit that may move any subnet.
const AllNames = "*"

// DrawEmptyConfig returns a configuration with one base and no entries.
func DrawEmptyConfig(t *rapid.T) Config {
	c := Config{
		Bases: []Span{{0, 64}}, Entries: map[string]Entry{}, Pinned: map[string]Span{},
		Cloud: seeded.DrawOneOf(t, "gcp", "gcp", "gcp", "aws"), NetworkID: seeded.DrawOneOf(t, "network", "network", ""),
	}
	c.IsIPv6 = c.Cloud == "gcp" && seeded.DrawOneOf(t, false, false, false, true)
	return c
}

// DrawEdits returns c after one to three edits, and the set of names whose
// subnets they may move. A rename alone moves none.
func (c Config) DrawEdits(t *rapid.T, state State) (edited Config, editedNames map[string]bool) {
	c.Entries, c.Pinned = maps.Clone(c.Entries), maps.Clone(c.Pinned)
	editedNames = map[string]bool{}
	for range seeded.DrawOneOf(t, 2, 1, 3) {
		editedName := c.applyRandomEdit(t, state, editedNames)
		editedNames[editedName] = true
	}
	return c, editedNames
}

func drawSpan(t *rapid.T, size int) Span {
	return Span{rapid.IntRange(0, 128/size-1).Draw(t, "span") * size, size}
}

func drawName(t *rapid.T) string { return seeded.DrawOneOf(t, "m", "a", "x", "f", "q") }

// applyRandomEdit returns the name whose subnets the edit may move, or "".
func (c *Config) applyRandomEdit(t *rapid.T, state State, editedNames map[string]bool) (editedName string) {
	name := drawName(t)
	kind := seeded.DrawOneOf(t, "resize", "rename", "delete", "zones", "resize", "within", "toggle", "pin", "unpin", "bases", "reserved")
	if kind == "rename" && len(c.Entries) > 0 {
		name = seeded.DrawOneOf(t, slices.Sorted(maps.Keys(c.Entries))...)
	}
	e, exists := c.Entries[name]
	if !exists {
		e = Entry{Size: 4, IsEnabled: true}
	}
	removePins := func() {
		maps.DeleteFunc(c.Pinned, func(key string, _ Span) bool { return strings.HasPrefix(key, name) })
	}
	switch kind {
	case "resize":
		removePins()
		e.Size, e.IsMinimum = seeded.DrawOneOf(t, 8, 4, 16, 32), !c.IsIPv6 && seeded.DrawOneOf(t, false, false, true)
	case "delete":
		removePins()
		delete(c.Entries, name)
		return name
	case "zones":
		removePins()
		e.Zones = seeded.DrawOneOf(t, []string{"1", "2"}, []string{"2"}, []string{"2", "3"}, nil, []string{})
	case "within":
		e.Within = seeded.DrawOneOf(t, Span{0, 32}, Span{32, 32}, Span{0, 16}, Span{}, drawSpan(t, 8), c.Bases[len(c.Bases)-1])
	case "rename":
		newName := drawName(t)
		if _, isUsed := c.Entries[newName]; !exists || isUsed {
			e.RenamedFrom = newName
			break
		}
		removePins()
		delete(c.Entries, name)
		e.RenamedFrom = name
		c.Entries[newName] = e
		if editedNames[name] {
			return newName
		}
		return ""
	case "toggle":
		e.IsEnabled = !e.IsEnabled
	case "pin":
		key := name
		if len(e.Zones) > 0 {
			key += "/" + e.Zones[0]
		}
		held := slices.SortedFunc(maps.Values(state.Held), func(a, b Span) int { return a.Start - b.Start })
		c.Pinned[key] = seeded.DrawOneOf(t, append(held, drawSpan(t, e.Size), drawSpan(t, e.Size))...)
	case "unpin":
		clear(c.Pinned)
		return ""
	case "bases":
		return c.drawBases(t)
	default:
		c.Reserved = seeded.DrawOneOf(t, []Span{drawSpan(t, 16)}, []Span{drawSpan(t, 2), drawSpan(t, 32)}, nil)
		return ""
	}
	// Only a disabled entry may have an empty list of zones.
	e.IsEnabled = e.IsEnabled && (e.Zones == nil || len(e.Zones) > 0)
	c.Entries[name] = e
	return name
}

func (c *Config) drawBases(t *rapid.T) (editedName string) {
	previous := c.Bases
	c.Bases = seeded.DrawOneOf(t, []Span{{0, 64}, {64, 64}}, []Span{{128, 64}, {0, 64}}, []Span{{0, 128}}, []Span{{0, 64}},
		[]Span{{8, 8}, {32, 32}, {64, 64}}, []Span{{0, 4}, {32, 32}, {64, 64}}, []Span{{128, 128}})
	if !slices.ContainsFunc(previous, func(base Span) bool { return !base.isInsideAny(c.Bases) }) {
		return ""
	}
	if c.NetworkID != "" {
		c.NetworkID += "+"
	}
	return AllNames
}
