// Package layout decodes and validates subnet entries, and builds their rows,
// for both enabled_subnets and helpers_subnet_layout. It also has the
// function's allocation, which follows the order of the entries.
package layout

import (
	"fmt"
	"math/big"
	"net/netip"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// An Entry is one element of subnets, validated as far as it can be in isolation.
//
// An unknown attribute may be null at apply. Where any other value would be an
// error, as with a second size, it is decoded as absent.
type Entry struct {
	Source  *input.Value
	Enabled input.Tristate
	// Name is a string. It is nil only if the entry is not known to be enabled.
	Name *input.Value
	// HasZones is set if the entry has a row for each zone instead of a single row.
	HasZones bool
	// Zones has a string for each element of the zones attribute, or nil for a null one.
	Zones []*input.Value
	// SizeAttribute is the attribute that sets the size.
	SizeAttribute Attribute
	// Pin and Within are valid if the attributes cidr and within are set and known.
	Pin, Within netip.Prefix
	// RenamedFrom is a string, or nil.
	RenamedFrom *input.Value

	// attributes has each declared attribute that is neither null nor "".
	attributes [len(attributeNames)]*input.Value
	// sizeNumber is the value of SizeAttribute if that is known and is not cidr.
	sizeNumber *big.Int
	// slotCount is the number of consecutive CIDR blocks that the function
	// allocates. While zone_slots is unknown, it is the lower bound.
	slotCount *big.Int
}

// String identifies the entry in a message: subnets[3] ("logs").
func (e *Entry) String() string {
	if e.Name == nil || !e.Name.IsKnown() || e.isNamedByKey() {
		return e.Source.String()
	}
	return fmt.Sprintf("%s (%q)", e.Source, e.Name.Text())
}

// GetAttribute returns the value of attribute, or nil if it is missing, null or "".
func (e *Entry) GetAttribute(attribute Attribute) *input.Value { return e.attributes[attribute] }

// IsAttributeUnknown reports whether the value of attribute is unknown.
func (e *Entry) IsAttributeUnknown(attribute Attribute) bool {
	return e.attributes[attribute] != nil && !e.attributes[attribute].IsKnown()
}

// GetMinHosts returns min_hosts if it is known and sets the size, and nil otherwise.
func (e *Entry) GetMinHosts() *big.Int {
	if e.SizeAttribute != MinHosts {
		return nil
	}
	return e.sizeNumber
}

// HasIndex reports whether the entry is an element of a list or a tuple.
func (e *Entry) HasIndex() bool { return !e.isNamedByKey() && e.Source.Parent().Kind() != wire.KindSet }

func (e *Entry) isNamedByKey() bool { return e.Source.Parent().Kind().IsMapOrObject() }

func (e *Entry) decodeNameAndEnabled() (err error) {
	if v := e.attributes[Enabled]; v != nil {
		if e.Enabled, err = v.AsTristate(); err != nil {
			return err
		}
	}
	switch v := e.attributes[Name]; {
	case e.isNamedByKey():
		e.Name = e.Source.Key()
	case v != nil:
		e.Name, err = decodeLabel(v)
	case e.Enabled == input.True && e.Source.LookupAttribute(Name.String()) == nil:
		err = e.Source.TypeErrorf("%s has no attribute %q.\nEvery enabled subnet needs a name.", e, Name)
	case e.Enabled == input.True:
		err = e.Source.Errorf("%s has an empty name. Every enabled subnet needs one.", e)
	}
	return err
}

func (e *Entry) decodeResourceAttributes() (err error) {
	if v := e.attributes[Within]; v != nil && v.IsKnown() {
		if e.Within, err = DecodeCIDR(v); err != nil {
			return err
		}
		e.Within = e.Within.Masked()
	}
	if v := e.attributes[RenamedFrom]; v != nil {
		e.RenamedFrom, err = decodeLabel(v)
	}
	return err
}

// decodeLabel returns a name or a zone as a string. Surrounding whitespace is an
// error, because trimming it could change the key of an existing subnet.
func decodeLabel(v *input.Value) (*input.Value, error) {
	label, err := v.AsString()
	if err == nil && label.IsKnown() && strings.TrimSpace(label.Text()) != label.Text() {
		return nil, v.Errorf("%s is %q, with leading or trailing whitespace that would become part of the key.\nRemove it, for example with trimspace().", v, label.Text())
	}
	return label, err
}
