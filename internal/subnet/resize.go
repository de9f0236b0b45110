package subnet

import (
	"cmp"
	"net/netip"

	"go4.org/netipx"
)

// A resize is the change from a held prefix to the prefix of the requested size
// that contains it or is its first part.
type resize struct{ previous, target netip.Prefix }

func (r resize) isGrowth() bool { return r.target.Bits() < r.previous.Bits() }

// findResize returns the resize that a pending request asks for, if any.
func (a *allocator) findResize(request *Request) (r resize, found bool) {
	r.previous, found = a.priorState.Held[request.Owner]
	if !found || a.isUndetermined(request) {
		return resize{}, false
	}
	// An unknown size, or a length of the other address family, gives an invalid target.
	r.target = netip.PrefixFrom(r.previous.Addr(), request.Size.PrefixLength).Masked()
	return r, r.target.IsValid() && r.target != r.previous
}

// findResizeObstacle returns a known reason why r cannot be done in place.
func (a *allocator) findResizeObstacle(request *Request, r resize) Obstacle {
	switch {
	case !a.knownBases.ContainsPrefix(r.target) && !a.isInUnknownBase(r.previous):
		return Obstacle{Kind: OutsideBases}
	case !request.acceptsLocation(r.target):
		return Obstacle{Kind: OutsideWithin}
	case !a.canResize:
		return Obstacle{Kind: CloudCannotResize}
	case !r.isGrowth():
		return Obstacle{}
	}
	below := netipx.IPRangeFrom(r.target.Addr(), r.previous.Addr().Prev())
	above := netipx.IPRangeFrom(netipx.PrefixLastIP(r.previous).Next(), netipx.PrefixLastIP(r.target))
	return cmp.Or(a.findOverlap(request, below), a.findOverlap(request, above))
}

// growInPlace is the allocationRule for a larger size. Two targets never compete:
// if they overlapped, one would contain the other's previous prefix.
func (a *allocator) growInPlace(request *Request) (netip.Prefix, error) {
	r, found := a.findResize(request)
	if !found || !r.isGrowth() || a.findResizeObstacle(request, r).Kind != NoObstacle {
		return netip.Prefix{}, nil
	}
	return a.resizeInPlace(request, r, a.findUnknownAvailability(r.target))
}

// shrinkInPlace is the allocationRule for a smaller size.
func (a *allocator) shrinkInPlace(request *Request) (netip.Prefix, error) {
	r, found := a.findResize(request)
	if !found || r.isGrowth() || a.findResizeObstacle(request, r).Kind != NoObstacle {
		return netip.Prefix{}, nil
	}
	return a.resizeInPlace(request, r, UnknownDependency{})
}

// resizeInPlace returns r.target, or an error if dependency exists or the cloud
// is unknown: an unknown prefix would replace a subnet that may be resizable.
func (a *allocator) resizeInPlace(request *Request, r resize, dependency UnknownDependency) (netip.Prefix, error) {
	if a.HasUnknownCloud {
		dependency = cmp.Or(dependency, UnknownDependency{Input: InputCloud})
	}
	if dependency.exists() {
		return netip.Prefix{}, newUnknownError(ResizeUnknown, request, r.previous, dependency)
	}
	return r.target, nil
}

// findUnknownAvailability returns an unknown input that decides whether prefix can be allocated.
func (a *allocator) findUnknownAvailability(prefix netip.Prefix) UnknownDependency {
	if a.isInUnknownBase(prefix) {
		return cmp.Or(a.unknownExclusion, UnknownDependency{Input: InputBases})
	}
	return a.unknownExclusion
}

// checkMove is the allocationRule that rejects a resize whose new prefix depends
// on an unknown exclusion. It assigns nothing.
func (a *allocator) checkMove(request *Request) (netip.Prefix, error) {
	if r, found := a.findResize(request); found && a.unknownExclusion.exists() {
		return netip.Prefix{}, newUnknownError(ResizeUnknown, request, r.previous, a.unknownExclusion)
	}
	return netip.Prefix{}, nil
}

// recordMoves records each pending request that cannot stay in place.
func (a *allocator) recordMoves() {
	for _, request := range a.pending {
		previous, isHeld := a.priorState.Held[request.Owner]
		if !isHeld || a.isUndetermined(request) {
			continue
		}
		move := Move{OwnedPrefix: OwnedPrefix{previous, request.Owner}, Target: previous}
		r, isResize := a.findResize(request)
		switch {
		case isResize && a.findResizeObstacle(request, r).Kind == NoObstacle:
			continue
		case !a.mayBeInBase(previous):
			move.Obstacle.Kind = OutsideBases
		case !request.acceptsLocation(previous):
			move.Obstacle.Kind = OutsideWithin
		case !isResize: // The requested length is of another address family than previous.
			move.Obstacle.Kind = OutsideBases
		default:
			move.Target, move.Obstacle = r.target, a.findResizeObstacle(request, r)
		}
		a.result.Moves = append(a.result.Moves, move)
	}
}
