package subnetlayout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/replacement"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

// newUnknownError returns the error for an unknown value that an existing
// subnet depends on. consequence is a clause that says how.
func newUnknownError(unknown *input.Value, consequence string) error {
	return unknown.Errorf("%s is unknown during plan, but %s.\n"+
		"An unknown CIDR block would force replacement of the subnet. Set a known value, or apply its dependencies first with -target.", unknown, consequence)
}

// formatAllocationError converts an error of subnet.Allocate, or nil, to an error about the configuration.
func (c *config) formatAllocationError(err error, requests subnet.Requests) error {
	if outOfSpace, ok := errors.AsType[*subnet.OutOfSpaceError](err); ok {
		return c.formatOutOfSpaceError(outOfSpace, requests.Subnets[c.findSubnetIndex(outOfSpace.Owner)].Size)
	}
	if requestErr, ok := errors.AsType[*subnet.RequestError](err); ok {
		return c.formatRequestError(requestErr, requests.Subnets[c.findSubnetIndex(requestErr.Owner)].Size)
	}
	return err
}

func (c *config) findSubnetIndex(owner subnet.Owner) int {
	return slices.IndexFunc(c.subnets, func(s *subnetConfig) bool { return s.owner == owner })
}

func (c *config) findSubnet(owner subnet.Owner) *subnetConfig {
	return c.subnets[c.findSubnetIndex(owner)]
}

func (c *config) formatRequestError(err *subnet.RequestError, size subnet.Size) error {
	s := c.findSubnet(err.Owner)
	switch err.Reason {
	case subnet.PinOutsideBases:
		return s.newPinError("which is not inside any of base_cidrs.\nCorrect the pin, or add the base that contains it.")
	case subnet.PinOutsideWithin:
		return s.newPinError("which is not inside its within, %s.\nIf that is its current CIDR block, enlarge or remove within. Otherwise correct the pin.", s.entry.Within)
	case subnet.PinSizeMismatch:
		return s.newPinError("but its %s requires a /%d.\nIf that is its current CIDR block, give the entry prefix_length = %d. To resize it, remove the pin.",
			s.entry.SizeAttribute, size.PrefixLength, err.Prefix.Bits())
	case subnet.PinOverlapsHeld:
		return s.newPinError("which overlaps %s of %s.\nPin the newer one to a free CIDR block.", err.Conflict.Prefix, c.findSubnet(err.Conflict.Owner))
	case subnet.PinOverlapsReleased:
		return s.newPinError("which overlaps %s of %s.\nThat subnet may still exist when this one is created. Apply its change first, and add this pin afterwards.",
			err.Conflict.Prefix, c.findSubnet(err.Conflict.Owner))
	case subnet.SizeRejectedByCloud:
		if err.Prefix.IsValid() {
			size = subnet.GetSize(err.Prefix)
		}
		return s.entry.Source.Errorf("%s\nIf the subnet exists, check the cloud option. Otherwise give it a prefix_length that is allowed.", layout.FormatCloudRejection(s, size, c.options.Cloud))
	case subnet.TooSmallInNewCloud:
		return c.options.CloudValue.Errorf("%s has %s, which is too small for its min_hosts under %s.\nRestore the previous cloud, or give the entry prefix_length = %d instead of min_hosts.",
			s, err.Prefix, c.options.Cloud.Name, err.Prefix.Bits())
	case subnet.NetworkRequired:
		return c.bases.unknown.Errorf("%s is unknown during plan, and no known base contains %s of %s. The subnet can keep it only if the network is not being replaced.\n"+
			"Set network_id to a value that changes only when the network is replaced, such as aws_vpc.this.id, and remove any replace_triggered_by.", c.bases.unknown, err.Prefix, s)
	case subnet.HeldPrefixUnknown:
		return newUnknownError(c.findUnknownValue(err.Dependency), fmt.Sprintf("%s is already allocated %s", s, err.Prefix))
	case subnet.ResizeUnknown:
		return newUnknownError(c.findUnknownValue(err.Dependency), fmt.Sprintf("%s is being resized from %s, and its new CIDR block depends on that value", s, err.Prefix))
	default:
		return err
	}
}

// newPinError returns an error about the subnet's pin. format completes the first sentence.
func (s *subnetConfig) newPinError(format string, args ...any) error {
	source, pin := s.entry.GetAttribute(layout.CIDR), s.entry.Pin
	if s.pin.IsValid() {
		source, pin = s.pinValue, s.pin
	}
	return source.Errorf("%s is pinned to %s, %s", s, pin, fmt.Sprintf(format, args...))
}

// findUnknownValue returns the configuration value that dependency identifies.
func (c *config) findUnknownValue(dependency subnet.UnknownDependency) *input.Value {
	switch dependency.Input {
	case subnet.InputBases:
		return c.bases.unknown
	case subnet.InputReserved:
		return c.reserved.unknown
	case subnet.InputSubnets:
		return c.findUnknownSubnet()
	case subnet.InputCloud:
		return c.options.CloudValue
	case subnet.InputPin:
		return c.findSubnet(dependency.Owner).findUnknownPin()
	case subnet.InputWithin:
		return c.findSubnet(dependency.Owner).entry.GetAttribute(layout.Within)
	default:
		sizing := c.newSizingContext(subnet.UnknownLength)
		_, unknown, _ := sizing.ComputeSize(c.findSubnet(dependency.Owner).entry) // buildRequests has reported any error.
		return unknown
	}
}

func (c *config) formatOutOfSpaceError(err *subnet.OutOfSpaceError, size subnet.Size) error {
	s := c.findSubnet(err.Owner)
	scope, hints := "", []string{"Add another base to base_cidrs."}
	if within := s.entry.Within; within.IsValid() {
		scope, hints = " in its within, "+within.String()+",", []string{"Enlarge its within to a CIDR block that contains the current one."}
		if slices.Contains(c.bases.known, within) {
			hints[0] = "That is a whole base, so enlarge both it and within, or remove within. Held CIDR blocks stay."
		}
	}
	cause := "nothing is free"
	if err.LargestFree.IsValid() {
		cause = fmt.Sprint("the largest free CIDR block is ", err.LargestFree)
	}
	if err.HasExcludedWithin {
		cause += " outside the within of other entries"
	}
	if err.FitsAfterRelease {
		hints = append(hints, "Or apply the removals and resizes first: what this plan releases would be enough in a later apply. If this is a rename, set renamed_from to keep the CIDR block.")
	}
	if len(err.InPlacePins) > 0 {
		hints = append(hints, fmt.Sprintf("An in-place resize would fit, but %s replaces a resized subnet, so the old one must be destroyed first. "+
			"If the subnet does not use create_before_destroy, add this pin:\n\n%s", c.options.Cloud.Name, replacement.FormatPinned(c.buildPinnedMap(err.InPlacePins))))
	}
	return s.entry.Source.Errorf("%s needs a /%d%s but %s.\n%s", s, size.PrefixLength, cmp.Or(scope, ","), cause, strings.Join(hints, " "))
}
