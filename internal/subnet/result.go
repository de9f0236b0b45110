package subnet

import (
	"fmt"
	"net/netip"
)

// A Result is the outcome of Allocate.
type Result struct {
	// State is the next state. Held lacks each owner whose prefix is unknown until apply.
	State
	// Free is the minimal sorted list of prefixes that covers the addresses of
	// the bases that are not held, retired or reserved.
	Free []netip.Prefix
	// These are false if Retired or Free depends on an unknown input.
	IsRetiredKnown, IsFreeKnown bool

	Moves  []Move
	Reuses []Reuse
}

// A Move is an unpinned subnet that loses its prefix.
type Move struct {
	// OwnedPrefix is the subnet and its previous prefix.
	OwnedPrefix
	// Target is the prefix that the subnet would have had in place: the previous
	// prefix itself, or the result of resizing it.
	Target netip.Prefix
	// Obstacle is why it cannot have Target.
	Obstacle Obstacle
}

// An Obstacle is the reason why a prefix cannot be allocated. The zero value means none.
type Obstacle struct {
	Kind ObstacleKind
	// OwnedPrefix is the overlapping prefix, for the kinds that have one.
	OwnedPrefix
}

// An ObstacleKind classifies an Obstacle.
type ObstacleKind uint8

// The kinds of obstacle.
const (
	NoObstacle ObstacleKind = iota
	OutsideBases
	OutsideWithin
	CloudCannotResize
	OverlapsHeld
	// OverlapsReleased is an overlap with a prefix that is held only in the prior state.
	OverlapsReleased
	OverlapsReserved
	OverlapsOtherWithin
)

// A Reuse is an allocation that overlaps a prefix retired by another name.
type Reuse struct{ Allocated, Retired OwnedPrefix }

// A RequestError is a request that cannot be satisfied, whatever space is free.
type RequestError struct {
	Reason Reason
	// OwnedPrefix is the request's owner, and the pin or held prefix that the error is about, if any.
	OwnedPrefix
	// Conflict is set for PinOverlapsHeld and PinOverlapsReleased.
	Conflict OwnedPrefix
	// Dependency is set for HeldPrefixUnknown and ResizeUnknown.
	Dependency UnknownDependency
}

func (e *RequestError) Error() string { return fmt.Sprintf("%s: %s", e.Owner, e.Reason) }

// A Reason classifies a RequestError.
type Reason string

// The reasons for a RequestError.
const (
	PinOutsideBases     Reason = "the pin is outside every base"
	PinOutsideWithin    Reason = "the pin is outside within"
	PinSizeMismatch     Reason = "the pin does not have the requested size"
	PinOverlapsHeld     Reason = "the pin overlaps another subnet"
	PinOverlapsReleased Reason = "the pin overlaps the previous prefix of a subnet that moves"
	SizeRejectedByCloud Reason = "the cloud does not allow the size"
	TooSmallInNewCloud  Reason = "the held prefix has too few usable addresses in the new cloud"
	NetworkRequired     Reason = "a base is unknown and the network change is unspecified"
	HeldPrefixUnknown   Reason = "the held prefix depends on an unknown input"
	ResizeUnknown       Reason = "the resized prefix depends on an unknown input"
)

// An OutOfSpaceError is a request for which no prefix is free.
type OutOfSpaceError struct {
	Owner Owner
	// LargestFree is the largest prefix that the request could use. It is invalid if there is none.
	LargestFree netip.Prefix
	// HasExcludedWithin is set if the Within of another request excludes addresses that this one could use.
	HasExcludedWithin bool
	// FitsAfterRelease is set if all requests fit once the removals and resizes have been applied.
	FitsAfterRelease bool
	// InPlacePins, under a cloud that cannot resize, has the prefixes that an
	// in-place resize would give.
	InPlacePins map[Owner]netip.Prefix
}

func (e *OutOfSpaceError) Error() string { return fmt.Sprintf("%s: no prefix is free", e.Owner) }
