package numberpool

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

type numbers = map[string]int64

func newOrderedRequest(keys string, lowest, highest, step int64, pinned numbers) Request {
	return Request{Keys: strings.Fields(keys), IsOrdered: true, Min: lowest, Max: highest, Step: step, Pinned: pinned}
}

func TestAllocate_Numbers(t *testing.T) {
	for name, testCase := range map[string]struct {
		held     numbers
		request  Request
		expected numbers
	}{
		"step 1 starts at min": {nil, newOrderedRequest("a b", 100, 200, 1, nil), numbers{"a": 100, "b": 101}},
		"negative multiples":   {nil, newOrderedRequest("a b c", -25, 25, 10, nil), numbers{"a": -20, "b": -10, "c": 0}},
		"too few multiples":    {nil, newOrderedRequest("a b c", 1, 19, 10, nil), numbers{"a": 5, "b": 10, "c": 15}},
		"widest bounds": {
			nil, newOrderedRequest("a b c", -MaxMagnitude, MaxMagnitude, MaxMagnitude, nil),
			numbers{"a": -1<<52 - 1, "b": 0, "c": 1 << 52},
		},
		"a swap keeps the earlier key": {numbers{"a": 10, "b": 20}, newOrderedRequest("b a", 1, 99, 10, nil), numbers{"b": 20, "a": 30}},
		"a swap keeps the pinned key": {
			numbers{"a": 10, "b": 20}, newOrderedRequest("b a", 1, 99, 10, numbers{"a": 10}), numbers{"b": 5, "a": 10},
		},
		"two keys move past a pin": {
			numbers{"a": 10, "b": 20, "p": 30, "c": 40, "d": 50}, newOrderedRequest("p c d a b", 1, 99, 10, numbers{"p": 30}),
			numbers{"p": 30, "c": 40, "d": 50, "a": 60, "b": 70},
		},
		"a pin keeps a number through a rename": {
			numbers{"a": 10, "old": 20}, newOrderedRequest("a new", 1, 99, 10, numbers{"new": 20}), numbers{"a": 10, "new": 20},
		},
	} {
		t.Run(name, func(t *testing.T) {
			actual, err := Allocate(State{Held: testCase.held}, testCase.request)
			if err != nil || !maps.Equal(actual.Held, testCase.expected) {
				t.Errorf("actual %v, %v, expected %v", actual.Held, err, testCase.expected)
			}
		})
	}
}

func TestAllocate_Errors(t *testing.T) {
	for name, testCase := range map[string]struct {
		held     numbers
		request  Request
		expected string
	}{
		"reversed bounds": {nil, Request{Min: 9, Max: 1}, "max, 1, is less than min, 9. Set min to the lowest number to allocate and max to the highest."},
		"two keys swap numbers": {
			numbers{"a": 1, "b": 2}, Request{Keys: []string{"a", "b"}, Max: 9, Pinned: numbers{"a": 2, "b": 1}},
			`pinned["b"] is 1, which "a" holds. Pin a number that no other key holds. To transfer the number, first pin "a" to a free number and apply, then pin "b".`,
		},
		"a new pin is out of order": {
			numbers{"a": 10}, newOrderedRequest("a b", 1, 99, 10, numbers{"b": 5}),
			`A pin is out of order: "a" comes before "b" in ordered_keys, but "a" holds 10 and "b" is pinned to 5. ` +
				"Numbers must increase along ordered_keys. Change the pin, or reorder the keys to match their numbers.",
		},
		"a pinned key moves past two keys": {
			numbers{"o": 5, "a": 10, "b": 20, "p": 30}, newOrderedRequest("o p a b", 1, 99, 10, numbers{"o": 5, "p": 30}),
			`"p" is pinned to 30, so moving it to this index of ordered_keys would renumber "a" and "b". ` +
				`Move "p" back, or remove it from pinned so that it gets a new number instead.`,
		},
		"the suggested pins are the fewest": {
			numbers{"a": 10, "b": 20, "c": 21, "d": 22, "e": 23}, newOrderedRequest("a b new c d e", 1, 99, 10, nil),
			`There is no room for "new" between "b" (20) and "c" (21): 1 number needed, 0 free.

To make room in this plan, renumber these keys: add the entries to pinned, apply, and remove them after the apply.

  pinned = {
    "b" = 13
  }`,
		},
		"a key follows a pin at max": {
			numbers{"deny": 99}, newOrderedRequest("deny new", 1, 99, 10, numbers{"deny": 99}),
			`There is no room for "new" between "deny" (99) and max (99): 1 number needed, 0 free.

"deny" is pinned. To keep its number, move "new" before "deny" in ordered_keys.

The entries below replace an existing pin, so use them only if the order of ordered_keys is correct. To make room in this plan, renumber these keys: add the entries to pinned, apply, and remove them after the apply.

  pinned = {
    "deny" = 10
  }`,
		},
		"a key precedes a pin at min": {
			numbers{"first": 1}, newOrderedRequest("new first", 1, 99, 10, numbers{"first": 1}),
			`There is no room for "new" between min (1) and "first" (1): 1 number needed, 0 free.

"first" is pinned. To keep its number, move "new" after "first" in ordered_keys.

The entries below replace an existing pin, so use them only if the order of ordered_keys is correct. To make room in this plan, renumber these keys: add the entries to pinned, apply, and remove them after the apply.

  pinned = {
    "first" = 20
  }`,
		},
		"more keys than numbers": {
			nil, newOrderedRequest("a b c d e f g", 1, 2, 10, nil),
			`There is no room for "a", "b", "c", "d", "e" and 2 more between min (1) and max (2): 7 numbers needed, 2 free.

Too few numbers are free for a pinned map to make room in this plan. Widen min and max, or shorten reserved.`,
		},
		"a removal would free a number": {
			numbers{"a": 1, "b": 2}, Request{Keys: []string{"b", "c"}, Min: 1, Max: 2},
			`No free number is left for "c" from min, 1, to max, 2.

This plan releases 1 number there. A released number is not allocated in the same plan, because its resource may still exist. Applying the removals first would be enough: apply them, then make the rest of the edit.

To make room in this plan, widen min and max, or shorten reserved, by 1 number.`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := Allocate(State{Held: testCase.held}, testCase.request); err == nil || err.Error() != testCase.expected {
				t.Errorf("actual:\n%v\nexpected:\n%s", err, testCase.expected)
			}
		})
	}
}

// newLargeRequest returns a request of 5,000 keys and 1,000 reserved numbers.
func newLargeRequest(isOrdered bool, highest, step int64) Request {
	request := Request{IsOrdered: isOrdered, Min: 1, Max: highest, Step: step}
	for i := range 5000 {
		request.Keys = append(request.Keys, fmt.Sprintf("key%04d", i))
	}
	for i := range int64(1000) {
		request.Reserved = append(request.Reserved, 1+7*i)
	}
	return request
}

func TestAllocate_EvenSpacingDoesNotOverflow(t *testing.T) {
	request := newLargeRequest(true, MaxMagnitude, MaxMagnitude)
	request.Min = -MaxMagnitude
	state, err := Allocate(State{}, request)
	// The last key takes candidate floor(5000 * (2^54 + 1 - 1000 + 1) / 5001), which is above the reserved numbers.
	const expectedLast = -MaxMagnitude - 1 + 1000 + 5000*(1<<54-998)/5001
	if actualLast := state.Held["key4999"]; err != nil || !isIncreasing(request.Keys, state.Held) || actualLast != expectedLast {
		t.Errorf("actual last number %d, %v, expected an increasing sequence to %d", actualLast, err, expectedLast)
	}
}

// BenchmarkAllocate_Bounds shows that the cost does not depend on max - min.
func BenchmarkAllocate_Bounds(b *testing.B) {
	for _, mode := range []string{"unordered", "ordered", "evenly_spaced"} {
		for _, highest := range []int64{10_000, MaxMagnitude} {
			request := newLargeRequest(mode != "unordered", highest, 1)
			if mode == "evenly_spaced" {
				request.Step = highest
			}
			b.Run(fmt.Sprintf("%s/max=%d", mode, highest), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Allocate(State{}, request); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkAllocate_NoRoom is the longest search for a pinned map: an insertion in the middle of a full pool.
func BenchmarkAllocate_NoRoom(b *testing.B) {
	request := newLargeRequest(true, 5000, 1)
	request.Reserved = nil
	state, err := Allocate(State{}, request)
	if err != nil {
		b.Fatal(err)
	}
	request.Keys = slices.Insert(request.Keys, len(request.Keys)/2, "new")
	for b.Loop() {
		if _, err := Allocate(state, request); err == nil {
			b.Fatal("the pool is not full")
		}
	}
}
