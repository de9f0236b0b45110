package subnetlayout

import (
	"cmp"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

// compareNetwork returns what network_id says about the network of prior.
func (c *config) compareNetwork(prior *storedState) subnet.NetworkChange {
	switch id := c.args["network_id"]; {
	case id.IsNull():
		return subnet.NetworkUnspecified
	case id.IsKnown() && (prior == nil || prior.networkID.IsNull() || prior.networkID.Text() == id.Text()):
		return subnet.NetworkUnchanged
	default:
		return subnet.NetworkReplaced
	}
}

// selectNewbitsFrom returns the prefix length that newbits is added to, or
// subnet.UnknownLength. It keeps the stored one while any subnet may depend on it.
func (c *config) selectNewbitsFrom(prior *storedState) int {
	firstBaseLength := subnet.UnknownLength
	if c.bases.unknown == nil {
		firstBaseLength = c.bases.known[0].Bits()
	}
	if prior == nil {
		return firstBaseLength
	}
	knownBases := subnet.NewFreeList(c.bases.known...)
	isUnknownBaseUnchanged := c.bases.unknown != nil && c.compareNetwork(prior) == subnet.NetworkUnchanged
	for _, prefix := range prior.Held {
		if isUnknownBaseUnchanged || knownBases.ContainsPrefix(prefix) {
			return prior.newbitsFrom
		}
	}
	switch {
	case len(c.subnets) > 0:
		return firstBaseLength
	case c.unknownSubnet != nil:
		return subnet.UnknownLength
	default:
		return prior.newbitsFrom
	}
}

// buildRequests converts the configuration to the allocator's input, with one
// request for each of c.subnets. newbitsFrom may be subnet.UnknownLength.
func (c *config) buildRequests(newbitsFrom int) (subnet.Requests, error) {
	requests := subnet.Requests{
		Subnets: make([]subnet.Request, len(c.subnets)),
		Bases:   c.bases.known, Reserved: c.reserved.known, UnusedWithins: c.unusedWithins, Cloud: c.options.Cloud,

		HasUnknownBase: c.bases.unknown != nil, HasUnknownReserved: c.reserved.unknown != nil,
		HasUnknownSubnet: c.findUnknownSubnet() != nil, HasUnknownCloud: !c.options.CloudValue.IsKnown(),
	}
	if err := c.checkWithins(); err != nil {
		return requests, err
	}
	sizing := c.newSizingContext(newbitsFrom)
	for i, s := range c.subnets {
		e := s.entry
		size, _, err := sizing.ComputeSize(e)
		if err != nil {
			return requests, err
		}
		request := subnet.Request{
			Owner: s.owner, Size: size, MinHosts: e.GetMinHosts(), Pin: cmp.Or(s.pin, e.Pin), Within: e.Within,
			HasUnknownPin: s.findUnknownPin() != nil, HasUnknownWithin: e.IsAttributeUnknown(layout.Within), IsEnabled: s.isEnabled(),
		}
		if !request.Pin.IsValid() && size.PrefixLength != subnet.UnknownLength && size.PrefixLength < e.Within.Bits() {
			return requests, e.GetAttribute(layout.Within).Errorf("%s needs a /%d, which is larger than its within, %s.\nEnlarge within, or make the subnet smaller.", e, size.PrefixLength, e.Within)
		}
		requests.Subnets[i] = request
	}
	return requests, nil
}

func (c *config) newSizingContext(newbitsFrom int) layout.SizingContext {
	sizing := layout.NewSizingContext(c.options, c.args["base_cidrs"])
	sizing.BasePrefixLength = newbitsFrom
	if c.bases.unknown == nil {
		sizing.LargestBase, sizing.BaseDescription = subnet.GetSize(subnet.SelectLargest(c.bases.known, 1)[0]), "base_cidrs"
	}
	return sizing
}

// checkWithins rejects a within that no base contains.
func (c *config) checkWithins() error {
	if c.bases.unknown != nil {
		return nil
	}
	bases := subnet.NewFreeList(c.bases.known...)
	for _, e := range c.entries {
		if e.Within.IsValid() && !bases.ContainsPrefix(e.Within) {
			v := e.GetAttribute(layout.Within)
			return v.Errorf("%s is %s, which is not inside any of base_cidrs.\nCorrect it, or add the base that contains it.", v, e.Within)
		}
	}
	return nil
}

// findUnknownPin returns an unknown value that may pin the subnet, or nil.
func (s *subnetConfig) findUnknownPin() *input.Value {
	switch e := s.entry; {
	case s.pinValue != nil && !s.pinValue.IsKnown():
		return s.pinValue
	case e.IsAttributeUnknown(e.SizeAttribute):
		// Beside a known size, an unknown cidr can only be null.
		return e.GetAttribute(layout.CIDR)
	default:
		return nil
	}
}
