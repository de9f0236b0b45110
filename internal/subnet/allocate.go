// Package subnet allocates CIDR blocks over netip values, and has the clouds'
// rules for their sizes. It does not depend on Terraform.
package subnet

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"

	"go4.org/netipx"
)

// Allocate returns the state that follows priorState under requests. It mutates
// neither argument. An error is a *RequestError or an *OutOfSpaceError.
//
// Terraform plans again during apply, so every prefix that Allocate returns while
// inputs are unknown is the one that it returns once they are known.
func Allocate(priorState State, requests Requests) (Result, error) {
	a := newAllocator(priorState, requests)
	err := a.allocateAll()
	if outOfSpace, ok := errors.AsType[*OutOfSpaceError](err); ok {
		outOfSpace.FitsAfterRelease = fitsAfterRelease(priorState, requests)
		outOfSpace.InPlacePins = findInPlacePins(priorState, requests, outOfSpace.Owner)
	}
	if err != nil {
		return Result{}, err
	}
	return a.result, nil
}

// An allocator is the working state of one allocation.
type allocator struct {
	Requests
	priorState State
	result     Result
	canResize  bool

	// knownBases has every address of Bases.
	knownBases *FreeList
	exclusions exclusions
	// pending has the requests that have no prefix yet. Those that remain at the end are unknown until apply.
	pending []*Request
	// unknownExclusion is an unknown input that may make any free address unavailable.
	unknownExclusion UnknownDependency
	// hasUnknownSize is set if the size of a pending request is unknown.
	hasUnknownSize bool
}

func newAllocator(priorState State, requests Requests) *allocator {
	a := &allocator{
		Requests: requests, priorState: priorState,
		canResize:  requests.Cloud == nil || requests.Cloud.CanResize,
		knownBases: NewFreeList(requests.Bases...), exclusions: newExclusions(requests),
	}
	a.result.State = State{Held: make(map[Owner]netip.Prefix, len(requests.Subnets)), Cloud: requests.Cloud}
	if requests.HasUnknownReserved {
		a.unknownExclusion.Input = InputReserved
	} else if requests.HasUnknownSubnet {
		a.unknownExclusion.Input = InputSubnets
	}
	return a
}

func (a *allocator) allocateAll() error {
	for i := range a.Subnets {
		if err := a.assignExisting(&a.Subnets[i]); err != nil {
			return err
		}
	}
	if err := a.checkPinOverlaps(); err != nil {
		return err
	}
	unassigned := slices.Clone(a.pending)
	if err := a.resizeAndReuse(); err != nil {
		return err
	}
	var unallocated *FreeList
	if !a.hasUnknownInput() {
		unallocated = a.newUnallocatedList()
		if err := a.allocateNewPrefixes(unallocated.clone()); err != nil {
			return err
		}
	}
	a.result.IsRetiredKnown = !a.HasUnknownSubnet && len(a.pending) == 0
	a.recordReuses(unassigned)
	a.retirePrefixes(unassigned)
	if unallocated != nil {
		for _, request := range unassigned {
			unallocated.removePrefixes(a.result.Held[request.Owner])
		}
		unallocated.removePrefixes(listRetiredPrefixes(a.result.Retired)...)
		a.result.Free, a.result.IsFreeKnown = aggregatePrefixes(unallocated.listPrefixes(a.Bases...)), true
	}
	return nil
}

// hasUnknownInput reports whether the prefixes of new subnets depend on an unknown input.
func (a *allocator) hasUnknownInput() bool {
	return a.HasUnknownBase || a.hasUnknownSize || a.unknownExclusion.exists()
}

// resizeAndReuse applies, in order of precedence, the allocation rules that
// depend on a prefix that the owner holds or has retired.
func (a *allocator) resizeAndReuse() error {
	hasHistory := func(request *Request) bool {
		return a.priorState.Held[request.Owner].IsValid() || len(a.priorState.Retired) > 0
	}
	if !slices.ContainsFunc(a.pending, hasHistory) {
		return nil
	}
	a.indexOccupied()
	if err := a.applyRule(a.growInPlace); err != nil {
		return err
	}
	a.indexOccupied()
	a.recordMoves()
	for _, rule := range []allocationRule{a.newReuseRule(), a.shrinkInPlace, a.checkMove} {
		if err := a.applyRule(rule); err != nil {
			return err
		}
	}
	return nil
}

// An allocationRule returns the prefix for request, or an invalid prefix if it does not apply.
type allocationRule func(request *Request) (netip.Prefix, error)

// applyRule assigns each pending request the prefix that rule returns for it, if any.
func (a *allocator) applyRule(rule allocationRule) error {
	remaining := a.pending[:0]
	for _, request := range a.pending {
		prefix, err := rule(request)
		switch {
		case err != nil:
			return err
		case prefix.IsValid():
			a.result.Held[request.Owner] = prefix
		default:
			remaining = append(remaining, request)
		}
	}
	a.pending = remaining
	return nil
}

// mayBeInBase reports whether a known base contains prefix, or an unknown one may.
func (a *allocator) mayBeInBase(prefix netip.Prefix) bool {
	return a.HasUnknownBase || a.knownBases.ContainsPrefix(prefix)
}

// isInUnknownBase reports whether only an unknown base can contain prefix.
func (a *allocator) isInUnknownBase(prefix netip.Prefix) bool {
	return a.HasUnknownBase && !a.knownBases.ContainsPrefix(prefix)
}

// newUnallocatedList returns the addresses of the bases that are neither reserved
// nor held, before or after this plan. A prefix that this plan releases is
// excluded, because its subnet may still exist when a new one is created.
func (a *allocator) newUnallocatedList() *FreeList {
	list := a.knownBases.clone()
	list.removePrefixes(a.Reserved...)
	for _, prefix := range a.result.Held {
		list.removePrefixes(prefix)
	}
	for owner, prefix := range a.priorState.Held {
		if a.result.Held[owner] != prefix {
			list.removePrefixes(prefix)
		}
	}
	return list
}

// recordReuses records which of requests were allocated addresses that another name retired.
func (a *allocator) recordReuses(requests []*Request) {
	retired := newPrefixIndex(a.priorState.listOwnedRetired())
	for _, request := range requests {
		allocated := OwnedPrefix{a.result.Held[request.Owner], request.Owner}
		for _, previous := range retired.findOverlapping(netipx.RangeOfPrefix(allocated.Prefix)) {
			if previous.Owner.Name != request.Owner.Name {
				a.result.Reuses = append(a.result.Reuses, Reuse{allocated, previous})
			}
		}
	}
}

// retirePrefixes sets result.Retired. reallocated has the requests that neither
// were pinned nor kept their prefix.
func (a *allocator) retirePrefixes(reallocated []*Request) {
	candidates := slices.Clone(a.priorState.Retired)
	isOutsideBases := map[Owner]bool{}
	for _, request := range reallocated {
		if previous, held := a.priorState.Held[request.Owner]; held && !a.mayBeInBase(previous) {
			isOutsideBases[request.Owner] = true
			for _, part := range a.knownBases.listPrefixes(previous) {
				candidates = append(candidates, RetiredPrefix{Prefix: part})
			}
		}
	}
	for owner, previous := range a.priorState.Held {
		if a.result.Held[owner] != previous && !isOutsideBases[owner] {
			candidates = append(candidates, RetiredPrefix{previous, &owner})
		}
	}
	slices.SortFunc(candidates, func(x, y RetiredPrefix) int { return x.Prefix.Compare(y.Prefix) })

	unused := NewFreeList(listRetiredPrefixes(candidates)...)
	for _, prefix := range a.result.Held {
		unused.removePrefixes(prefix)
	}
	for _, candidate := range candidates {
		if unused.ContainsPrefix(candidate.Prefix) {
			a.result.Retired = append(a.result.Retired, candidate)
			continue
		}
		for _, part := range unused.listPrefixes(candidate.Prefix) {
			a.result.Retired = append(a.result.Retired, RetiredPrefix{Prefix: part})
		}
	}
}

// recordUnknownExclusion records that an unknown input of owner may make any free address unavailable.
func (a *allocator) recordUnknownExclusion(input Input, owner Owner) {
	a.unknownExclusion = cmp.Or(a.unknownExclusion, UnknownDependency{input, owner})
}
