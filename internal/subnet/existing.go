package subnet

import "net/netip"

// assignExisting assigns request its pin or its held prefix, or else makes it pending.
func (a *allocator) assignExisting(request *Request) error {
	previous, isHeld := a.priorState.Held[request.Owner]
	if a.isUndetermined(request) {
		if a.Network == NetworkUnspecified {
			return newRequestError(NetworkRequired, request, previous)
		}
		isHeld = false
	}
	if isHeld {
		if dependency := a.findUnknownConstraint(request, previous); dependency.exists() {
			return newUnknownError(HeldPrefixUnknown, request, previous, dependency)
		}
	}
	if request.HasUnknownWithin {
		a.recordUnknownExclusion(InputWithin, request.Owner)
	}

	switch {
	case request.Pin.IsValid():
		return a.assignPin(request)
	case !isHeld || !a.mayBeInBase(previous) || !request.acceptsLocation(previous):
	case request.acceptsSize(previous):
		return a.assignPrefix(request, previous)
	case a.satisfiedMinHosts(request, previous):
		return newRequestError(TooSmallInNewCloud, request, previous)
	}

	a.pending = append(a.pending, request)
	a.hasUnknownSize = a.hasUnknownSize || request.Size.PrefixLength == UnknownLength
	if request.HasUnknownPin {
		a.recordUnknownExclusion(InputPin, request.Owner)
	}
	if !a.allowsSize(request, request.Size) {
		return newRequestError(SizeRejectedByCloud, request, netip.Prefix{})
	}
	return nil
}

// isUndetermined reports whether request holds a prefix that an unknown base may no longer contain.
func (a *allocator) isUndetermined(request *Request) bool {
	previous, isHeld := a.priorState.Held[request.Owner]
	return isHeld && a.Network != NetworkUnchanged && a.isInUnknownBase(previous)
}

// findUnknownConstraint returns an unknown input that decides whether request keeps previous.
func (a *allocator) findUnknownConstraint(request *Request, previous netip.Prefix) UnknownDependency {
	switch {
	case request.HasUnknownPin:
		return UnknownDependency{InputPin, request.Owner}
	case request.HasUnknownWithin:
		return UnknownDependency{InputWithin, request.Owner}
	case request.Size.PrefixLength != UnknownLength:
		return UnknownDependency{}
	case request.MinHosts != nil && (request.Pin.IsValid() || a.satisfiedMinHosts(request, previous)):
		// Only the cloud is unknown, and under any cloud the prefix stays or is an error.
		return UnknownDependency{}
	default:
		return UnknownDependency{InputSize, request.Owner}
	}
}

// satisfiedMinHosts reports whether previous has request.MinHosts usable
// addresses under the cloud of the prior state.
func (a *allocator) satisfiedMinHosts(request *Request, previous netip.Prefix) bool {
	cloud := a.priorState.Cloud
	return request.MinHosts != nil && cloud != nil && previous.Addr().Is4() && previous.Bits() <= cloud.FindPrefixLength(request.MinHosts)
}

func (a *allocator) assignPin(request *Request) error {
	switch pin := request.Pin; {
	case !a.mayBeInBase(pin):
		return newRequestError(PinOutsideBases, request, pin)
	case !request.acceptsSize(pin):
		return newRequestError(PinSizeMismatch, request, pin)
	case !request.acceptsLocation(pin):
		return newRequestError(PinOutsideWithin, request, pin)
	default:
		return a.assignPrefix(request, pin)
	}
}

func (a *allocator) assignPrefix(request *Request, prefix netip.Prefix) error {
	if !a.allowsSize(request, GetSize(prefix)) {
		return newRequestError(SizeRejectedByCloud, request, prefix)
	}
	a.result.Held[request.Owner] = prefix
	return nil
}

func (a *allocator) allowsSize(request *Request, size Size) bool {
	return !request.IsEnabled || a.Cloud.AllowsSize(size)
}

// checkPinOverlaps rejects a pin that overlaps the prefix of another requested
// subnet, before or after this plan: both subnets could exist at the same time.
func (a *allocator) checkPinOverlaps() error {
	var prefixes []OwnedPrefix
	for i := range a.Subnets {
		if request := &a.Subnets[i]; request.Pin.IsValid() {
			prefixes = append(prefixes, OwnedPrefix{request.Pin, request.Owner})
		}
	}
	if prefixes == nil {
		return nil
	}
	for i := range a.Subnets {
		if previous, isHeld := a.priorState.Held[a.Subnets[i].Owner]; isHeld {
			prefixes = append(prefixes, OwnedPrefix{previous, a.Subnets[i].Owner})
		}
	}
	pin, conflict, found := findOwnerConflict(prefixes)
	if !found {
		return nil
	}
	if pin.Prefix == a.priorState.Held[pin.Owner] {
		pin, conflict = conflict, pin
	}
	err := &RequestError{Reason: PinOverlapsHeld, OwnedPrefix: pin, Conflict: conflict}
	if a.result.Held[conflict.Owner] != conflict.Prefix {
		err.Reason = PinOverlapsReleased
	}
	return err
}

func newRequestError(reason Reason, request *Request, prefix netip.Prefix) *RequestError {
	return &RequestError{Reason: reason, OwnedPrefix: OwnedPrefix{prefix, request.Owner}}
}

func newUnknownError(reason Reason, request *Request, prefix netip.Prefix, dependency UnknownDependency) *RequestError {
	err := newRequestError(reason, request, prefix)
	err.Dependency = dependency
	return err
}
