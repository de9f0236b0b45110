package subnet

import (
	"errors"
	"maps"
	"math/big"
	"net/netip"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/subnetmodel"
)

func TestMain(m *testing.M) { seeded.RunTests(m) }

func convertModelKey(key string) Owner {
	name, zone := subnetmodel.SplitKey(key)
	return Owner{name, zone}
}

func convertModelState(c subnetmodel.Config, modelState subnetmodel.State) State {
	state := State{Held: map[Owner]netip.Prefix{}, Cloud: findCloud(c.Cloud)}
	for key, span := range modelState.Held {
		state.Held[convertModelKey(key)] = c.ToPrefix(span)
	}
	for _, span := range modelState.ListRetired() {
		retired := RetiredPrefix{Prefix: c.ToPrefix(span)}
		if key := modelState.Retired[span]; key != "" {
			retired.Owner = new(convertModelKey(key))
		}
		state.Retired = append(state.Retired, retired)
	}
	return state
}

func convertModelConfig(c subnetmodel.Config) Requests {
	requests := Requests{Bases: c.ToPrefixes(c.Bases), Reserved: c.ToPrefixes(c.Reserved), Cloud: findCloud(c.Cloud)}
	subnets := c.ListSubnets()
	for _, key := range slices.Sorted(maps.Keys(subnets)) {
		e := subnets[key]
		span := subnetmodel.Span{Size: e.Size}
		request := Request{
			Owner: convertModelKey(key), Size: GetSize(c.ToPrefix(span)),
			Pin: c.ToPrefix(c.Pinned[key]), Within: c.ToPrefix(e.Within), IsEnabled: e.IsEnabled,
		}
		if e.IsMinimum {
			request.MinHosts = big.NewInt(int64(span.CountAddresses() - 5))
		}
		requests.Subnets = append(requests.Subnets, request)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Entries)) {
		if e := c.Entries[name]; e.Zones != nil && len(e.Zones) == 0 && e.Within.Size > 0 {
			requests.UnusedWithins = append(requests.UnusedWithins, c.ToPrefix(e.Within))
		}
	}
	return requests
}

// hasUnmatchedPin reports whether c pins a key that no subnet has, which Requests cannot express.
func hasUnmatchedPin(c subnetmodel.Config) bool {
	subnets := c.ListSubnets()
	return slices.ContainsFunc(slices.Collect(maps.Keys(c.Pinned)), func(key string) bool { return subnets[key].Size == 0 })
}

func TestAllocate_AgreesWithModel(t *testing.T) {
	var reuses, resizes, rejections seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		config := subnetmodel.DrawEmptyConfig(t)
		var state subnetmodel.State
		var hasReuse, hasResize, hasRejection bool
		for range 12 {
			edited, _ := config.DrawEdits(t, state)
			expected, expectedErr := state.ApplyConfig(edited)
			// The caller of Allocate reports these errors.
			if errors.Is(expectedErr, subnetmodel.ErrRename) || errors.Is(expectedErr, subnetmodel.ErrWithin) || hasUnmatchedPin(edited) {
				continue
			}
			renamed, _ := state.ApplyRenames(edited)
			prior, requests := convertModelState(edited, renamed), convertModelConfig(edited)
			actual, err := Allocate(prior, requests)
			if !reflect.DeepEqual(prior, convertModelState(edited, renamed)) || !reflect.DeepEqual(requests, convertModelConfig(edited)) {
				t.Fatal("Allocate mutated an argument")
			}
			_, isOutOfSpace := errors.AsType[*OutOfSpaceError](err)
			if (err == nil) != (expectedErr == nil) || isOutOfSpace != errors.Is(expectedErr, subnetmodel.ErrOutOfSpace) {
				t.Fatalf("%+v after %+v\nactual error:   %v\nexpected error: %v", edited, state, err, expectedErr)
			}
			if err != nil {
				hasRejection = true
				continue
			}
			if !reflect.DeepEqual(actual.State, convertModelState(edited, expected)) || !slices.Equal(actual.Free, edited.ToPrefixes(expected.ListFree(edited))) {
				t.Fatalf("%+v after %+v\nactual:   %+v\nexpected: %+v", edited, state, actual, convertModelState(edited, expected))
			}
			if err := actual.Validate(); err != nil {
				t.Fatal(err)
			}
			for owner, prefix := range actual.Held {
				hasResize = hasResize || prefix != prior.Held[owner] && prefix.Overlaps(prior.Held[owner])
				hasReuse = hasReuse || slices.ContainsFunc(listRetiredPrefixes(prior.Retired), prefix.Overlaps)
			}
			config, state = edited, expected
		}
		reuses.RecordCase(hasReuse)
		resizes.RecordCase(hasResize)
		rejections.RecordCase(hasRejection)
	})
	reuses.RequireCoverage(t, "histories that reuse a retired prefix")
	resizes.RequireCoverage(t, "histories with an in-place resize")
	rejections.RequireCoverage(t, "histories with an error")
}
