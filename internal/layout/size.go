package layout

import (
	"cmp"
	"fmt"
	"net/netip"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

func (e *Entry) decodeSize() (err error) {
	var knownNames []string
	for attribute := Newbits; attribute <= CIDR; attribute++ {
		if v := e.attributes[attribute]; v != nil && v.IsKnown() {
			knownNames, e.SizeAttribute = append(knownNames, attribute.String()), attribute
		} else if v != nil && e.SizeAttribute < Newbits {
			e.SizeAttribute = attribute
		}
	}
	switch {
	case e.SizeAttribute < Newbits:
		return e.Source.Errorf("%s has no size. Set one of %s, even if it is disabled: it keeps its address space. If it had a size, restore that one.%s",
			e, input.JoinWords(sizeAttributeNames, "or"), e.formatIgnoredAttributes())
	case len(knownNames) > 1:
		return e.Source.Errorf("%s has %s, but may have only one size.\nKeep the one that gives its current CIDR block.", e, input.JoinWords(knownNames, "and"))
	case len(knownNames) == 0:
	case e.SizeAttribute == CIDR:
		e.Pin, err = DecodePin(e.attributes[CIDR], e)
	default:
		e.sizeNumber, err = e.attributes[e.SizeAttribute].AsIntegerAtLeast(0)
	}
	return err
}

// formatIgnoredAttributes returns a line that lists the undeclared attributes of
// e, one of which may be a misspelled size, or "" if there are none.
func (e *Entry) formatIgnoredAttributes() string {
	var names []string
	for name := range e.Source.Value.Entries() {
		if _, isDeclared := lookupAttribute(name); !isDeclared {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "\nThese attributes of it are ignored: " + input.JoinQuoted(names, "and") + "."
}

// An Allocation is a CIDR block, or the part of it that is known.
type Allocation struct {
	// Prefix is valid unless UnknownDependency, the value that it depends on, is set.
	Prefix            netip.Prefix
	UnknownDependency *input.Value
	Size              subnet.Size
}

// NewAllocation returns the known allocation of prefix.
func NewAllocation(prefix netip.Prefix) Allocation {
	return Allocation{Prefix: prefix, Size: subnet.GetSize(prefix)}
}

// A SizingContext converts the size attributes of entries to prefix lengths.
// Each of its lengths may be subnet.UnknownLength.
type SizingContext struct {
	Options *Options
	// BasePrefixLength is the length that newbits is added to.
	BasePrefixLength int
	// LargestBase is the size of the largest base.
	LargestBase subnet.Size
	// BaseValue is the argument that an unknown BasePrefixLength depends on.
	BaseValue *input.Value
	// BaseDescription names the bases in a message.
	BaseDescription string
}

// NewSizingContext returns the context for a base that is unknown.
func NewSizingContext(options *Options, base *input.Value) SizingContext {
	return SizingContext{
		Options: options, BasePrefixLength: subnet.UnknownLength, BaseValue: base, BaseDescription: "any base",
		LargestBase: subnet.Size{PrefixLength: subnet.UnknownLength, AddressLength: subnet.UnknownLength},
	}
}

// ComputeSize returns the size of e. unknownDependency is set if its prefix length is unknown.
func (c *SizingContext) ComputeSize(e *Entry) (size subnet.Size, unknownDependency *input.Value, err error) {
	size = subnet.Size{PrefixLength: subnet.UnknownLength, AddressLength: c.LargestBase.AddressLength}
	v := e.attributes[e.SizeAttribute]
	switch {
	case !v.IsKnown():
		return size, v, nil
	case e.SizeAttribute == CIDR:
		return subnet.GetSize(e.Pin), nil, nil
	case e.SizeAttribute == MinHosts:
		return c.computeSizeForHosts(e)
	}
	offset, minimum, maximum := 0, max(c.LargestBase.PrefixLength, 0), cmp.Or(max(size.AddressLength, 0), subnet.IPv6Bits)
	if e.SizeAttribute == Newbits && c.BasePrefixLength == subnet.UnknownLength {
		minimum, unknownDependency = 0, c.BaseValue
	} else if e.SizeAttribute == Newbits {
		offset = c.BasePrefixLength
		minimum, maximum = max(minimum-offset, 0), maximum-offset
	}
	number := e.sizeNumber.Int64()
	if !e.sizeNumber.IsInt64() || number < int64(minimum) || number > int64(maximum) {
		return size, nil, v.Errorf("%s does not fit in %s: %s must be from %d to %d.", e, c.BaseDescription, e.SizeAttribute, minimum, maximum)
	}
	if unknownDependency == nil {
		size.PrefixLength = int(number) + offset
	}
	return size, unknownDependency, nil
}

func (c *SizingContext) computeSizeForHosts(e *Entry) (size subnet.Size, unknownDependency *input.Value, err error) {
	size = subnet.Size{PrefixLength: subnet.UnknownLength, AddressLength: subnet.IPv4Bits}
	switch {
	case c.Options.CloudValue.IsNull():
		return size, nil, e.Source.Errorf("%s has min_hosts, which needs the cloud option: clouds reserve different numbers of addresses.\n"+
			`Set cloud = "aws", "azure" or "gcp".`, e)
	case c.LargestBase.AddressLength == subnet.IPv6Bits:
		return size, nil, e.Source.Errorf("%s has min_hosts, which is only for IPv4, but %s is IPv6.\nUse prefix_length or newbits.", e, c.BaseDescription)
	case c.Options.Cloud == nil:
		return size, c.Options.CloudValue, nil
	}
	if size.PrefixLength = c.Options.Cloud.FindPrefixLength(e.sizeNumber); size.PrefixLength < 0 {
		return size, nil, e.Source.Errorf("%s needs more addresses than IPv4 has. Lower its min_hosts.", e)
	}
	return size, nil, nil
}

// FormatCloudRejection returns the sentence that says that cloud does not allow owner to have size.
func FormatCloudRejection(owner fmt.Stringer, size subnet.Size, cloud *subnet.Cloud) string {
	return fmt.Sprintf("%s is a /%d, but %s allows %s.", owner, size.PrefixLength, cloud.Name, cloud.DescribeSizes(size.AddressLength))
}
