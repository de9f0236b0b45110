package subnet

import (
	"math/big"
	"net/netip"
)

// Requests is the configuration of a layout, as far as it is known.
type Requests struct {
	// Subnets has one request for each owner. Its order affects only which of
	// several errors is returned, and the order of Result.Moves and Result.Reuses.
	Subnets []Request
	// Bases are the disjoint prefixes to allocate from, in order of preference.
	Bases []netip.Prefix
	// Reserved are excluded from new allocations. They may overlap anything.
	Reserved []netip.Prefix
	// UnusedWithins are treated like the Within of a request that needs no prefix.
	UnusedWithins []netip.Prefix
	// Cloud is nil if it is not set or is unknown.
	Cloud *Cloud

	// These are set if Bases, Reserved or Subnets is incomplete until apply, or Cloud is unknown.
	HasUnknownBase, HasUnknownReserved, HasUnknownSubnet, HasUnknownCloud bool
	// Network matters only with HasUnknownBase.
	Network NetworkChange
}

// A NetworkChange says whether an unknown base still contains the prefixes that
// are held outside the known bases.
type NetworkChange uint8

const (
	// NetworkUnchanged keeps those prefixes.
	NetworkUnchanged NetworkChange = iota
	// NetworkReplaced makes those prefixes unknown.
	NetworkReplaced
	// NetworkUnspecified makes those prefixes an error.
	NetworkUnspecified
)

// A Request asks for one prefix.
type Request struct {
	Owner Owner
	Size  Size
	// MinHosts is non-nil if Size was derived from a host count. A larger prefix
	// then satisfies the request too.
	MinHosts *big.Int
	// Pin, if valid, is the prefix to assign.
	Pin netip.Prefix
	// Within, if valid, must contain the prefix. No request is allocated addresses
	// in it unless its own Within is equal to it or inside it.
	Within netip.Prefix
	// These are set if Pin or Within may become valid at apply.
	HasUnknownPin, HasUnknownWithin bool
	// IsEnabled subjects the prefix to the cloud's size limits.
	IsEnabled bool
}

// acceptsSize reports whether prefix has the requested size, or may have it if that is unknown.
func (r *Request) acceptsSize(prefix netip.Prefix) bool {
	switch {
	case r.Size.PrefixLength == UnknownLength:
		return true
	case r.MinHosts != nil:
		return prefix.Addr().Is4() && prefix.Bits() <= r.Size.PrefixLength
	default:
		return prefix.Bits() == r.Size.PrefixLength
	}
}

// acceptsLocation reports whether prefix is inside r.Within, if there is one.
func (r *Request) acceptsLocation(prefix netip.Prefix) bool {
	return !r.Within.IsValid() || ContainsPrefix(r.Within, prefix)
}

// An Input is a part of Requests that can be unknown.
type Input uint8

// The last three inputs belong to one Request.
const (
	InputBases Input = iota + 1
	InputReserved
	InputSubnets
	InputCloud
	InputSize
	InputPin
	InputWithin
)

// An UnknownDependency identifies an unknown input. The zero value means none.
type UnknownDependency struct {
	Input Input
	// Owner identifies the request, for an input that belongs to one.
	Owner Owner
}

func (d UnknownDependency) exists() bool { return d.Input != 0 }
