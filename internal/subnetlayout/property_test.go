package subnetlayout_test

import (
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/subnetmodel"
)

type attributeMap = map[string]cty.Value

func encodeCIDRs(c subnetmodel.Config, spans []subnetmodel.Span) (cidrs []cty.Value) {
	for _, prefix := range c.ToPrefixes(spans) {
		cidrs = append(cidrs, cty.StringVal(prefix.String()))
	}
	return cidrs
}

// drawEntry returns e in a random one of its equivalent forms. newbitsFrom is 0 to rule out newbits.
func drawEntry(t *rapid.T, c subnetmodel.Config, name string, e subnetmodel.Entry, newbitsFrom int) cty.Value {
	entry := attributeMap{"name": cty.StringVal(name), "enabled": cty.BoolVal(e.IsEnabled), "renamed_from": cty.StringVal(e.RenamedFrom)}
	span := subnetmodel.Span{Size: e.Size}
	switch prefixLength := c.ToPrefix(span).Bits(); {
	case e.IsMinimum:
		entry["min_hosts"] = cty.NumberIntVal(int64(span.CountAddresses() - 5))
	case e.Size <= newbitsFrom && seeded.DrawOneOf(t, true, false):
		entry["newbits"] = cty.NumberIntVal(int64(prefixLength - c.ToPrefix(subnetmodel.Span{Size: newbitsFrom}).Bits()))
	default:
		entry["prefix_length"] = cty.StringVal(strconv.Itoa(prefixLength))
	}
	if e.Within.Size > 0 {
		entry["within"] = cty.StringVal(c.ToPrefix(e.Within).String())
	}
	var zones []cty.Value
	for _, zone := range rapid.Permutation(e.Zones).Draw(t, "zones") {
		zones = append(zones, cty.StringVal(zone))
	}
	if len(zones) > 0 {
		entry["zones"] = seeded.DrawOneOf(t, cty.TupleVal(zones), cty.SetVal(zones), cty.StringVal(strings.Join(e.Zones, ",")))
	} else if e.Zones != nil {
		entry["zones"] = cty.EmptyTupleVal
	}
	return cty.ObjectVal(entry)
}

// drawAttributes returns c in a random one of its equivalent forms.
func drawAttributes(t *rapid.T, c subnetmodel.Config, newbitsFrom int) attributeMap {
	entryByName, pinned := attributeMap{}, attributeMap{}
	var entries []cty.Value
	for _, name := range rapid.Permutation(slices.Sorted(maps.Keys(c.Entries))).Draw(t, "order") {
		entryByName[name] = drawEntry(t, c, name, c.Entries[name], newbitsFrom)
		entries = append(entries, entryByName[name])
	}
	for key, pin := range c.Pinned {
		pinned[key] = cty.StringVal(c.ToPrefix(pin).String())
	}
	attributes := attributeMap{
		"base_cidrs": cty.ListVal(encodeCIDRs(c, c.Bases)), "reserved": cty.ListVal(append(encodeCIDRs(c, c.Reserved), cty.NullVal(cty.String))),
		"pinned": cty.ObjectVal(pinned), "subnets": seeded.DrawOneOf(t, cty.TupleVal(entries), cty.ObjectVal(entryByName)), "cloud": cty.StringVal(c.Cloud),
	}
	if c.NetworkID != "" {
		attributes["network_id"] = cty.StringVal(c.NetworkID)
	}
	return attributes
}

// collectHeld returns the attribute held of a known state, by the subnets' default keys.
func collectHeld(state cty.Value) map[string]netip.Prefix {
	held := map[string]netip.Prefix{}
	for name, cidrByZone := range state.GetAttr("held").AsValueMap() {
		for zone, cidr := range cidrByZone.AsValueMap() {
			held[strings.TrimSuffix(name+"/"+zone, "/")] = netip.MustParsePrefix(cidr.AsString())
		}
	}
	return held
}

func convertModelHeld(c subnetmodel.Config, state subnetmodel.State) map[string]netip.Prefix {
	held := map[string]netip.Prefix{}
	for key, span := range state.Held {
		held[key] = c.ToPrefix(span)
	}
	return held
}

func TestProperty_EditsAgreeWithModel(t *testing.T) {
	var renames, partlyKnownPlans, rejectedReplacements seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		config := subnetmodel.DrawEmptyConfig(t)
		var state subnetmodel.State
		var storedState []byte
		var hasRename, hasPartlyKnownPlan, hasRejectedReplacement bool
		for range 5 {
			edited, editedNames := config.DrawEdits(t, state)
			expected, expectedErr := state.ApplyConfig(edited)
			attributes := drawAttributes(t, edited, expected.NewbitsFrom)
			response := inprocess.NewLayoutRequests(storedState, attributes).PlanChange()
			if (response.Err == nil) != (expectedErr == nil) || strings.Contains(fmt.Sprint(response.Err), "has a bug") {
				t.Fatalf("%#v\nafter %s\nactual error:   %v\nexpected error: %v", attributes, storedState, response.Err, expectedErr)
			}
			if expectedErr != nil {
				continue
			}
			applied := response.Result
			actual := fmt.Sprint(collectHeld(applied), applied.GetAttr("retired").AsValueSlice(), applied.GetAttr("free").AsValueSlice())
			if expected := fmt.Sprint(convertModelHeld(edited, expected), encodeCIDRs(edited, expected.ListRetired()), encodeCIDRs(edited, expected.ListFree(edited))); actual != expected {
				t.Fatalf("%#v\nafter %s\nactual   %s\nexpected %s", attributes, storedState, actual, expected)
			}

			renamed, _ := state.ApplyRenames(edited)
			hasRename = hasRename || !maps.Equal(renamed.Held, state.Held)
			checkInvariants(t, edited, editedNames, convertModelHeld(edited, renamed), collectHeld(applied))
			hasPartlyKnownPlan = checkUnknownPlan(t, storedState, attributes, applied) || hasPartlyKnownPlan
			if storedState != nil && seeded.DrawOneOf(t, false, false, true) {
				hasRejectedReplacement = checkReplacement(t, storedState, drawAttributes(t, edited, 0), applied) || hasRejectedReplacement
			}

			config, state, storedState = edited, expected, inprocess.EncodeLayoutState(applied)
			if replanned := inprocess.NewLayoutRequests(storedState, attributes).PlanChange(); replanned.Err != nil || !replanned.Result.RawEquals(applied) || replanned.Warnings != nil {
				t.Fatalf("planning again:\nactual   %#v\nexpected %#v", replanned, applied)
			}
		}
		renames.RecordCase(hasRename)
		partlyKnownPlans.RecordCase(hasPartlyKnownPlan)
		rejectedReplacements.RecordCase(hasRejectedReplacement)
	})
	renames.RequireCoverage(t, "histories with a rename")
	partlyKnownPlans.RequireCoverage(t, "histories with a partly known plan")
	rejectedReplacements.RequireCoverage(t, "histories with a rejected replacement")
}

// checkInvariants checks the guarantees that users rely on, without the model's allocation rules.
func checkInvariants(t *rapid.T, c subnetmodel.Config, editedNames map[string]bool, before, after map[string]netip.Prefix) {
	for key, prefix := range after {
		name, _ := subnetmodel.SplitKey(key)
		isEdited := editedNames[name] || editedNames[subnetmodel.AllNames]
		if previous, wasHeld := before[key]; wasHeld && !isEdited && previous != prefix {
			t.Fatalf("%s was not edited, but moved from %s to %s", key, previous, prefix)
		}
		for otherKey, other := range after {
			if key != otherKey && prefix.Overlaps(other) {
				t.Fatalf("%s at %s overlaps %s at %s", key, prefix, otherKey, other)
			}
		}
		for otherKey, previous := range before {
			if _, isPinned := c.Pinned[key]; !isPinned && key != otherKey && prefix.Overlaps(previous) {
				t.Fatalf("%s gets %s in the plan that releases %s of %s", key, prefix, previous, otherKey)
			}
		}
	}
}

// drawUnknowns returns config with one or two of its values unknown.
func drawUnknowns(t *rapid.T, config cty.Value) cty.Value {
	var paths []cty.Path
	for path, v := range cty.DeepValues(config) {
		if len(path) > 0 && !v.IsNull() {
			paths = append(paths, path.Copy())
		}
	}
	selected := []cty.Path{seeded.DrawOneOf(t, paths...), seeded.DrawOneOf(t, nil, seeded.DrawOneOf(t, paths...), cty.GetAttrPath("base_cidrs"))}
	if seeded.DrawOneOf(t, false, false, true) {
		selected = append(selected, cty.GetAttrPath("network_id"))
	}
	transformed, _ := cty.Transform(config, func(path cty.Path, v cty.Value) (cty.Value, error) {
		if len(path) > 0 && slices.ContainsFunc(selected, path.Equals) {
			return cty.UnknownVal(v.Type()), nil
		}
		return v, nil
	})
	return transformed
}

// checkUnknownPlan plans attributes with some values unknown, and checks that
// applied conforms to that plan. It reports whether the plan has known keys.
func checkUnknownPlan(t *rapid.T, storedState []byte, attributes attributeMap, applied cty.Value) bool {
	config := drawUnknowns(t, cty.ObjectVal(attributes))
	planned := inprocess.NewLayoutRequests(storedState, config.AsValueMap()).PlanChange()
	if planned.Err != nil {
		if storedState == nil || !strings.Contains(planned.Err.Error(), "is unknown during plan") {
			t.Fatalf("%#v\nafter %s\nfails only with unknowns: %v", config, storedState, planned.Err)
		}
		return false
	}
	for _, name := range []string{"result", "held", "retired", "retired_from", "free", "newbits_from"} {
		if err := inprocess.CheckConformance(planned.Result.GetAttr(name), applied.GetAttr(name)); err != nil {
			t.Fatalf("%#v\nafter %s\n%s: %v", config, storedState, name, err)
		}
	}
	return planned.Result.GetAttr("result").IsKnown()
}

var pinnedMapPattern = regexp.MustCompile(`(?s)pinned = (\{.*?\})`)

// checkReplacement checks that a replacement either gives the CIDR blocks of the
// update, or fails with a pinned map that does. It reports whether it failed.
func checkReplacement(t *rapid.T, storedState []byte, attributes attributeMap, updated cty.Value) (isRejected bool) {
	planReplacement := func() inprocess.Response {
		requests := inprocess.NewLayoutRequests(storedState, attributes)
		requests.IsReplacement = true
		return requests.PlanChange()
	}
	response := planReplacement()
	if match := pinnedMapPattern.FindStringSubmatch(fmt.Sprint(response.Err)); match != nil {
		attributes["pinned"] = inprocess.Eval(match[1]).Result
		response, isRejected = planReplacement(), true
	}
	if response.Err != nil || !maps.Equal(collectHeld(response.Result), collectHeld(updated)) {
		t.Fatalf("replacing with %#v\nafter %s\nactual %#v\nexpected %v", attributes, storedState, response, collectHeld(updated))
	}
	return isRejected
}
