package subnetlayout

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

// A config is the decoded configuration of the resource.
type config struct {
	evalContext *input.EvalContext
	args        declaration.Arguments
	options     *layout.Options
	cells       *layout.CellBuilder

	bases, reserved cidrList
	// entries has each entry whose name is known.
	entries []*layout.Entry
	// subnets has each name and zone that is known, disabled ones included.
	subnets []*subnetConfig
	// unusedWithins has the within of each entry that has no element in subnets.
	unusedWithins []netip.Prefix
	// unknownSubnet is an unknown value that may add to subnets or unusedWithins.
	unknownSubnet *input.Value
}

// A subnetConfig is one name and zone of an entry, which holds one CIDR block.
type subnetConfig struct {
	owner subnet.Owner
	entry *layout.Entry
	// zone is nil for an entry without zones.
	zone *input.Value
	// key is the subnet's key in result and pinned, if hasKey is set.
	key    string
	hasKey bool
	// pinValue is the subnet's element of pinned, or nil. pin is valid if that is known.
	pinValue *input.Value
	pin      netip.Prefix
}

// String identifies the subnet in a message: subnets["web"] in zone "a".
func (s *subnetConfig) String() string {
	if s.zone == nil {
		return s.entry.String()
	}
	return fmt.Sprintf("%s in zone %q", s.entry, s.owner.Zone)
}

// getSource returns the value that declares the subnet.
func (s *subnetConfig) getSource() *input.Value { return cmp.Or(s.zone, s.entry.Source) }

func (s *subnetConfig) isEnabled() bool { return s.entry.Enabled == input.True }

// A cidrList is a list of CIDR blocks, as far as it is known.
type cidrList struct {
	known []netip.Prefix
	// unknown is the list itself or its first unknown element, or nil.
	unknown *input.Value
}

// decodeOptions decodes only what is needed to build keys.
func decodeOptions(ctx context.Context, attributes declaration.Attributes) (c *config, err error) {
	c = &config{evalContext: input.NewEvalContext(ctx), args: Declaration.NewArguments(attributes)}
	if c.options, err = layout.DecodeOptions(c.evalContext, c.args, layout.OwnerColumns); err != nil {
		return nil, err
	}
	c.cells = layout.NewCellBuilder(c.options, c.args["subnets"])
	return c, nil
}

func decodeConfig(ctx context.Context, attributes declaration.Attributes) (*config, error) {
	c, err := decodeOptions(ctx, attributes)
	if err != nil {
		return nil, err
	}
	if err := Declaration.CheckDecoded(c.args); err != nil {
		return nil, err
	}
	if c.bases, err = decodeBases(c.args["base_cidrs"]); err != nil {
		return nil, err
	}
	if c.reserved, err = decodeCIDRList(c.args["reserved"]); err != nil {
		return nil, err
	}
	if err := layout.DecodeResourceEntries(c.evalContext, c.args["subnets"], c.options, c.addEntry, c.recordUnknownSubnet); err != nil {
		return nil, err
	}
	if err := c.buildKeys(); err != nil {
		return nil, err
	}
	return c, c.decodePinned()
}

func decodeCIDRList(list *input.Value) (cidrs cidrList, _ error) {
	if !list.IsKnown() {
		cidrs.unknown = list
	}
	if !list.IsPresent() {
		return cidrs, nil
	}
	for v := range list.All() {
		switch {
		case !v.IsKnown():
			cidrs.unknown = cmp.Or(cidrs.unknown, v)
		case !v.IsNull():
			prefix, err := layout.DecodeCIDR(v)
			if err != nil {
				return cidrs, err
			}
			cidrs.known = append(cidrs.known, prefix.Masked())
		}
	}
	return cidrs, nil
}

func decodeBases(list *input.Value) (cidrList, error) {
	bases, err := decodeCIDRList(list)
	if err != nil {
		return bases, err
	}
	if len(bases.known) == 0 && bases.unknown == nil {
		return bases, list.Errorf(`%s is empty, but needs a CIDR block such as "10.0.0.0/16".`, list)
	}
	for _, base := range bases.known {
		if first := bases.known[0]; base.Addr().BitLen() != first.Addr().BitLen() {
			return bases, list.Errorf("%s has both %s and %s, but a layout has one address family.\nUse one layout for IPv4 and another for IPv6.", list, first, base)
		}
	}
	if outer, inner, found := subnet.FindOverlap(bases.known); found {
		return bases, list.Errorf("%s has %s and %s, which overlap. Keep only the first of those, which contains the other.", list, outer, inner)
	}
	return bases, nil
}

func (c *config) recordUnknownSubnet(v *input.Value) { c.unknownSubnet = cmp.Or(c.unknownSubnet, v) }

// findUnknownSubnet returns an unknown value that the set of subnets or their keys depends on, or nil.
func (c *config) findUnknownSubnet() *input.Value {
	return cmp.Or(c.unknownSubnet, c.evalContext.UnknownDependency())
}

// recordUnknownLabel records an unknown name or zone of e. The keys depend on it only if e has rows.
func (c *config) recordUnknownLabel(e *layout.Entry, label *input.Value) {
	c.recordUnknownSubnet(label)
	if e.Enabled == input.True {
		c.evalContext.MarkKeysUnknown(label)
	}
}

func (c *config) addEntry(e *layout.Entry) error {
	if !e.Name.IsKnown() {
		c.recordUnknownLabel(e, e.Name)
		return nil
	}
	c.entries = append(c.entries, e)
	previousCount := len(c.subnets)
	if !e.HasZones {
		c.subnets = append(c.subnets, &subnetConfig{owner: subnet.Owner{Name: e.Name.Text()}, entry: e})
	} else if e.IsAttributeUnknown(layout.Zones) {
		c.recordUnknownLabel(e, e.GetAttribute(layout.Zones))
	}
	for _, zone := range e.Zones {
		if zone != nil && zone.IsKnown() {
			c.subnets = append(c.subnets, &subnetConfig{owner: subnet.Owner{Name: e.Name.Text(), Zone: zone.Text()}, entry: e, zone: zone})
		} else if zone != nil {
			c.recordUnknownLabel(e, zone)
		}
	}
	switch {
	case len(c.subnets) > input.CIDRBlockLimit.Max:
		return input.CIDRBlockLimit.NewExceededError(e.Source)
	case len(c.subnets) > previousCount:
	case e.IsAttributeUnknown(layout.Within):
		c.recordUnknownSubnet(e.GetAttribute(layout.Within))
	case e.Within.IsValid():
		c.unusedWithins = append(c.unusedWithins, e.Within)
	}
	return nil
}
