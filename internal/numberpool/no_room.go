package numberpool

import (
	"fmt"
	"maps"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/replacement"
)

// newNoRoomError reports fullRun, which has fewer candidates than keys. anchors
// includes the bounds.
func (a orderedAllocator) newNoRoomError(fullRun run, anchors []anchor) error {
	keys := a.request.Keys
	lower, upper := fmt.Sprintf("min (%d)", a.request.Min), fmt.Sprintf("max (%d)", a.request.Max)
	if fullRun.lower.index >= 0 {
		lower = fmt.Sprintf("%q (%d)", keys[fullRun.lower.index], fullRun.lower.number)
	}
	if fullRun.upper.index < len(keys) {
		upper = fmt.Sprintf("%q (%d)", keys[fullRun.upper.index], fullRun.upper.number)
	}
	candidateCount := int(a.excluded.countCandidates(fullRun.getInterval()))
	detail := fmt.Sprintf("There is no room for %s between %s and %s: %s needed, %d free.",
		formatKeys(keys[fullRun.lower.index+1:fullRun.upper.index]), lower, upper, formatNumberCount(fullRun.countKeys()), candidateCount)
	detail += findRelease(a.priorState, a.request, fullRun.getInterval()).formatHint(fullRun.countKeys() - candidateCount)

	if pins := a.suggestPins(anchors); pins == nil {
		detail += "\n\nToo few numbers are free for a pinned map to make room in this plan. Widen min and max, or shorten reserved."
	} else {
		detail += a.formatMoveHint(fullRun, pins) + "\n\n"
		if slices.ContainsFunc(slices.Collect(maps.Keys(pins)), a.isPinned) {
			detail += "The entries below replace an existing pin, so use them only if the order of ordered_keys is correct. "
		}
		detail += "To make room in this plan, renumber these keys: add the entries to pinned, apply, and remove them after the apply."
		detail += "\n\n" + replacement.FormatPinned(pins)
	}
	return &Error{Attribute: "ordered_keys", Summary: "No room in the order of the number pool", Detail: detail}
}

// formatMoveHint returns a paragraph, after a blank line, that says to move the
// keys of fullRun past a pinned neighbor that pins would renumber, or "" if there is none.
func (a orderedAllocator) formatMoveHint(fullRun run, pins map[string]int64) string {
	keys := a.request.Keys
	for _, neighbor := range []struct {
		index     int
		direction string
	}{{fullRun.lower.index, "before"}, {fullRun.upper.index, "after"}} {
		if neighbor.index < 0 || neighbor.index == len(keys) {
			continue
		}
		key := keys[neighbor.index]
		if _, isRenumbered := pins[key]; isRenumbered && a.isPinned(key) {
			return fmt.Sprintf("\n\n%q is pinned. To keep its number, move %s %s %[1]q in ordered_keys.",
				key, formatKeys(keys[fullRun.lower.index+1:fullRun.upper.index]), neighbor.direction)
		}
	}
	return ""
}

func (a orderedAllocator) isPinned(key string) bool {
	_, isPinned := a.request.Pinned[key]
	return isPinned
}

// suggestPins returns pins with which the request succeeds, or nil if it finds
// none. They cover every run that lacks room, so that one edit is enough.
func (a orderedAllocator) suggestPins(anchors []anchor) map[string]int64 {
	anchors = slices.Clone(anchors)
	for i := 0; i < len(anchors)-1; i++ {
		lower, upper, isFound := a.widenRun(anchors, i, false)
		if !isFound {
			lower, upper, isFound = a.widenRun(anchors, i, true)
		}
		if !isFound {
			return nil
		}
		anchors, i = slices.Delete(anchors, lower+1, upper), lower
	}
	// Every key whose number changes is pinned, including those that a reorder
	// renumbers. Otherwise the next plan could select other numbers to keep.
	pins := a.fillRuns(anchors)
	maps.DeleteFunc(pins, func(key string, number int64) bool {
		if pin, isPinned := a.request.Pinned[key]; isPinned {
			return pin == number
		}
		held, isHeld := a.priorState.Held[key]
		return !isHeld || held == number
	})
	return pins
}

// widenRun returns the indexes of the two closest anchors that enclose the run
// after anchors[start] and have room for all the keys between them.
func (a orderedAllocator) widenRun(anchors []anchor, start int, canRenumberPins bool) (lower, upper int, isFound bool) {
	canRenumber := func(i int) bool {
		return 0 < i && i < len(anchors)-1 && (canRenumberPins || !a.isPinned(a.request.Keys[anchors[i].index]))
	}
	countSpare := func(lower, upper int) int64 { return a.countSpareCandidates(run{anchors[lower], anchors[upper]}) }
	// lowerGains[n] is what renumbering the n anchors before the run adds to
	// spareCount, and upperGains[n] is the same for the n anchors after it.
	spareCount, lowerGains, upperGains := countSpare(start, start+1), []int64{0}, []int64{0}
	for total := 0; total <= len(lowerGains)+len(upperGains)-2; total++ {
		for before := max(0, total-len(upperGains)+1); before <= min(total, len(lowerGains)-1); before++ {
			if after := total - before; spareCount+lowerGains[before]+upperGains[after] >= 0 {
				return start - before, start + 1 + after, true
			}
		}
		if lowest := start - len(lowerGains) + 1; canRenumber(lowest) {
			lowerGains = append(lowerGains, countSpare(lowest-1, start+1)-spareCount)
		}
		if highest := start + len(upperGains); canRenumber(highest) {
			upperGains = append(upperGains, countSpare(start, highest+1)-spareCount)
		}
	}
	return 0, 0, false
}
