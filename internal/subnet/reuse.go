package subnet

import (
	"net/netip"

	"go4.org/netipx"
)

// newReuseRule returns the allocationRule that gives an owner the smallest
// suitable prefix that it retired, the lowest among equals.
func (a *allocator) newReuseRule() allocationRule {
	retiredByOwner := map[Owner][]netip.Prefix{}
	for _, retired := range a.priorState.listOwnedRetired() {
		retiredByOwner[retired.Owner] = append(retiredByOwner[retired.Owner], retired.Prefix)
	}
	return func(request *Request) (smallest netip.Prefix, _ error) {
		r, isResize := a.findResize(request)
		if !isResize && a.hasUnknownInput() {
			return netip.Prefix{}, nil
		}
		for _, prefix := range retiredByOwner[request.Owner] {
			if prefix.Bits() > smallest.Bits() && a.canReuse(request, prefix) {
				smallest = prefix
			}
		}
		if dependency := a.findUnknownAvailability(smallest); smallest.IsValid() && dependency.exists() {
			return netip.Prefix{}, newUnknownError(ResizeUnknown, request, r.previous, dependency)
		}
		// An unknown cloud cannot reject only this prefix: with MinHosts the size is
		// unknown too, and without it every candidate has the requested size.
		return smallest, nil
	}
}

// canReuse reports whether the known inputs allow request to have the retired prefix.
func (a *allocator) canReuse(request *Request, prefix netip.Prefix) bool {
	return a.mayBeInBase(prefix) && request.acceptsSize(prefix) && request.acceptsLocation(prefix) &&
		a.allowsSize(request, GetSize(prefix)) && a.findOverlap(request, netipx.RangeOfPrefix(prefix)).Kind == NoObstacle
}
