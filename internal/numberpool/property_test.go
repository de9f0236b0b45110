package numberpool

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

func TestMain(m *testing.M) { seeded.RunTests(m) }

func cloneRequest(r Request) Request {
	r.Keys, r.Pinned, r.Reserved = slices.Clone(r.Keys), maps.Clone(r.Pinned), slices.Clone(r.Reserved)
	return r
}

// drawEdit returns r after one random edit. It leaves r as it is.
func drawEdit(t *rapid.T, r Request, state State) Request {
	r = cloneRequest(r)
	drawIndex := func(count int) int { return rapid.IntRange(0, count-1).Draw(t, "index") }
	drawNumber := func() int64 { return rapid.Int64Range(r.Min-1, r.Max+1).Draw(t, "number") }
	edit := seeded.DrawOneOf(t, "insert", "reorder", "delete", "insert", "pin held", "shuffle", "insert", "pin", "unpin", "reserve", "bounds", "step", "mode")
	if len(r.Keys) == 0 {
		edit = "insert"
	}
	switch edit {
	case "insert":
		if absentKeys := slices.DeleteFunc(strings.Split("abcdefg", ""), func(key string) bool { return slices.Contains(r.Keys, key) }); len(absentKeys) > 0 {
			r.Keys = slices.Insert(r.Keys, drawIndex(len(r.Keys)+1), seeded.DrawOneOf(t, absentKeys...))
		}
	case "delete":
		index := drawIndex(len(r.Keys))
		delete(r.Pinned, r.Keys[index])
		r.Keys = slices.Delete(r.Keys, index, index+1)
	case "reorder":
		index := drawIndex(len(r.Keys))
		key := r.Keys[index]
		r.Keys = slices.Insert(slices.Delete(r.Keys, index, index+1), drawIndex(len(r.Keys)), key)
	case "shuffle":
		r.Keys = rapid.Permutation(r.Keys).Draw(t, "keys")
	case "pin":
		r.Pinned[seeded.DrawOneOf(t, r.Keys...)] = drawNumber()
	case "pin held":
		key := seeded.DrawOneOf(t, r.Keys...)
		if number, isHeld := state.Held[key]; isHeld {
			r.Pinned[key] = number
		}
	case "unpin":
		delete(r.Pinned, seeded.DrawOneOf(t, r.Keys...))
	case "reserve":
		r.Reserved = append(r.Reserved[:drawIndex(len(r.Reserved)+1)], drawNumber(), drawNumber())
	case "bounds":
		r.Min += rapid.Int64Range(-4, 4).Draw(t, "min")
		r.Max = max(r.Min, r.Max+rapid.Int64Range(-4, 4).Draw(t, "max"))
	case "step":
		r.Step = seeded.DrawOneOf[int64](t, 1, 2, 3, 10)
	case "mode":
		r.IsOrdered = !r.IsOrdered
	}
	return r
}

func TestAllocate_RandomEditsMatchModel(t *testing.T) {
	// outcomeCounts guards against a generator that never reaches some rule.
	outcomeCounts := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		request := Request{
			IsOrdered: seeded.DrawOneOf(t, true, false), Pinned: map[string]int64{},
			Min: seeded.DrawOneOf[int64](t, 0, 1, -7), Max: seeded.DrawOneOf[int64](t, 40, 12, 5), Step: seeded.DrawOneOf[int64](t, 1, 3, 10),
		}
		var state State
		for range 20 {
			edited := request
			for range rapid.IntRange(1, 3).Draw(t, "edit count") {
				edited = drawEdit(t, edited, state)
			}
			expected, errorKinds := allocateByModel(state, edited)
			stateArgument, requestArgument := State{maps.Clone(state.Held), maps.Clone(state.Retired)}, cloneRequest(edited)
			actual, err := Allocate(stateArgument, requestArgument)
			if !reflect.DeepEqual(stateArgument, state) || !reflect.DeepEqual(requestArgument, edited) {
				t.Fatalf("Allocate mutated an argument: %v, %+v", stateArgument, requestArgument)
			}
			if err != nil {
				index := slices.IndexFunc(errorKinds, func(kind string) bool { return strings.Contains(err.Error(), kind) })
				if index < 0 {
					t.Fatalf("%v, %+v: actual error %q, expected %v %q", state, edited, err, expected, errorKinds)
				}
				outcomeCounts[errorKinds[index]]++
				checkHint(t, state, edited, err.Error(), outcomeCounts)
				continue
			}
			if !reflect.DeepEqual(actual, expected) {
				t.Fatalf("%v, %+v: actual %v, expected %v %q", state, edited, actual, expected, errorKinds)
			}
			checkInvariants(t, state, edited, actual, outcomeCounts)
			state, request = actual, edited
		}
	})
	t.Log(outcomeCounts)
	for _, outcome := range []string{
		errorPinOutOfBounds, errorPinDuplicate, errorPinOrder, errorPinHeld, errorPinMoved, errorNoRoom, errorOutOfNumbers,
		"suggested pins", "removals are enough", "renumbered", "regained",
	} {
		if outcomeCounts[outcome] < 10 {
			t.Errorf("the outcome %q occurred only %d times", outcome, outcomeCounts[outcome])
		}
	}
}

// checkInvariants checks what must hold whatever the model says.
func checkInvariants(t *rapid.T, prior State, r Request, next State, outcomeCounts map[string]int) {
	requireTrue := func(condition bool, invariant string) {
		if !condition {
			t.Fatalf("%v, %+v gives %v, but %s", prior, r, next, invariant)
		}
	}
	allNumbers := slices.Concat(collectNumbers(next.Held), collectNumbers(next.Retired))
	requireTrue(len(next.Held) == len(r.Keys), "every key must have a number")
	requireTrue(len(newExclusions(allNumbers)) == len(allNumbers), "numbers must be unique")
	requireTrue(!r.IsOrdered || isIncreasing(r.Keys, next.Held), "numbers must increase")

	kept := map[string]int64{}
	for key, number := range next.Held {
		if held, isHeld := prior.Held[key]; isHeld && held == number {
			kept[key] = number
		}
	}
	for key, number := range next.Held {
		requireTrue(r.Min <= number && number <= r.Max, "numbers must be within the bounds")
		if pin, isPinned := r.Pinned[key]; isPinned {
			requireTrue(number == pin, "a pinned key must have its pin")
			continue
		}
		if _, isKept := kept[key]; isKept {
			continue
		}
		requireTrue(!containsValue(prior.Held, number), "a released number must not be allocated")
		requireTrue(!slices.Contains(r.Reserved, number), "a reserved number must not be allocated")
		if held, isHeld := prior.Held[key]; isHeld && !slices.Contains(FindOutOfBoundsKeys(prior, r), key) {
			withHeld := maps.Clone(kept)
			withHeld[key] = held
			requireTrue(r.IsOrdered && !isIncreasing(r.Keys, withHeld), "only a key that is out of order may be renumbered without a warning")
			outcomeCounts["renumbered"]++
		}
		if retired, isRetired := prior.Retired[key]; isRetired && retired == number {
			outcomeCounts["regained"]++
		}
	}
	replanned, err := Allocate(next, r)
	requireTrue(err == nil && reflect.DeepEqual(replanned, next), "planning again must change nothing")
}

var suggestedPinPattern = regexp.MustCompile(`(?m)^    "(\w+)" = (-?\d+)$`)

// checkHint follows the fixes that message offers, and requires them to work.
func checkHint(t *rapid.T, prior State, r Request, message string, outcomeCounts map[string]int) {
	if matches := suggestedPinPattern.FindAllStringSubmatch(message, -1); matches != nil {
		outcomeCounts["suggested pins"]++
		withPins := cloneRequest(r)
		for _, match := range matches {
			number, _ := strconv.ParseInt(match[2], 10, 64)
			if withPins.Pinned[match[1]] = number; containsValue(prior.Held, number) || slices.Contains(r.Reserved, number) {
				t.Fatalf("%v, %+v: a suggested pin is held or reserved: %s", prior, r, message)
			}
		}
		fixed, err := Allocate(prior, withPins)
		if err != nil {
			t.Fatalf("%v, %+v: the hint %q leads to %q", prior, r, message, err)
		}
		maps.DeleteFunc(withPins.Pinned, func(key string, number int64) bool { pin, isPinned := r.Pinned[key]; return !isPinned || pin != number })
		if unpinned, err := Allocate(fixed, withPins); err != nil || !reflect.DeepEqual(unpinned, fixed) {
			t.Fatalf("%v, %+v: removing the suggested pins changes %v to %v, %v", prior, r, fixed, unpinned, err)
		}
	}
	if !r.IsOrdered && strings.Contains(message, "Applying the removals first") {
		afterRemovals := State{Held: maps.Clone(prior.Held)}
		maps.DeleteFunc(afterRemovals.Held, func(key string, _ int64) bool { return !slices.Contains(r.Keys, key) })
		_, err := Allocate(afterRemovals, r)
		if isEnough := strings.Contains(message, "would be enough"); isEnough != (err == nil) {
			t.Fatalf("%v, %+v: the hint is %q, but applying the removals first gives %v", prior, r, message, err)
		} else if isEnough {
			outcomeCounts["removals are enough"]++
		}
	}
}
