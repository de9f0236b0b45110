package subnetlayout

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strconv"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// SchemaVersion is the version of the stored state. Changing the meaning of an
// attribute requires a new version and an upgrade from every earlier one.
const SchemaVersion = 0

var (
	cidrListType    = wire.ListOf(wire.String)
	cidrByZoneType  = wire.MapOf(wire.String)
	ownerAttributes = []string{"name", "zone"}
	ownerType       = wire.ObjectOf(ownerAttributes, []wire.Type{wire.String, wire.String})
)

// A storedState is the decoded prior state.
type storedState struct {
	subnet.State
	newbitsFrom int
	networkID   wire.Value
}

// NewDamagedStateError returns the error for a state that is invalid because of cause.
func NewDamagedStateError(cause error) error {
	return fmt.Errorf("the state of this layout is damaged: %w.\n"+
		"Restore the state from a backup. Or remove the layout from it with `state rm`, and put each subnet's current CIDR block in pinned before you apply", cause)
}

// decodeState rejects a damaged state, because allocating from it could move any subnet.
func decodeState(attributes declaration.Attributes) (*storedState, error) {
	d := stateDecoder{}
	for name, v := range attributes {
		d[name] = input.NewArgument(name, v)
	}
	state := &storedState{Held: map[subnet.Owner]netip.Prefix{}, networkID: attributes["network_id"]}
	for _, decodePart := range []func(*storedState) error{d.decodePrimitives, d.decodeHeld, d.decodeRetired, (*storedState).Validate, d.checkResult} {
		if err := decodePart(state); err != nil {
			return nil, NewDamagedStateError(err)
		}
	}
	return state, nil
}

// A stateDecoder has the attributes of a state by name.
type stateDecoder map[string]*input.Value

func (d stateDecoder) decodePrimitives(state *storedState) (err error) {
	for _, name := range []string{"held", "retired", "retired_from", "newbits_from", declaration.ResultAttribute} {
		if !d[name].IsPresent() || d[name].HasUnknown() {
			return errors.New(name + " is missing")
		}
	}
	if state.newbitsFrom, err = strconv.Atoi(d["newbits_from"].Text()); err != nil || state.newbitsFrom < 0 || state.newbitsFrom > subnet.IPv6Bits {
		return errors.New("newbits_from is not a prefix length")
	}
	if state.Cloud, err = layout.DecodeCloud(d["cloud"]); err != nil {
		return errors.New("cloud is not a supported cloud")
	}
	return nil
}

func (d stateDecoder) decodeHeld(state *storedState) (err error) {
	for cidrByZone := range d["held"].All() {
		if cidrByZone.IsNull() {
			return fmt.Errorf("%s is null", cidrByZone)
		}
		for v := range cidrByZone.All() {
			if state.Held[subnet.Owner{Name: cidrByZone.Name(), Zone: v.Name()}], err = decodeStoredCIDR(v); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d stateDecoder) decodeRetired(state *storedState) error {
	for v := range d["retired"].All() {
		prefix, err := decodeStoredCIDR(v)
		if err != nil {
			return err
		}
		retired := subnet.RetiredPrefix{Prefix: prefix}
		if owner := d["retired_from"].LookupEntry(v.Text()); owner != nil && owner.IsPresent() {
			retired.Owner = new(decodeOwner(owner))
		}
		state.Retired = append(state.Retired, retired)
	}
	return nil
}

// checkResult verifies that each row, which an existing subnet was created from, agrees with held.
func (d stateDecoder) checkResult(state *storedState) error {
	for row := range d[declaration.ResultAttribute].All() {
		if row.IsNull() {
			return fmt.Errorf("%s is null", row)
		}
		cidr := row.LookupAttribute("cidr")
		prefix, err := decodeStoredCIDR(cidr)
		if err != nil {
			return err
		}
		if owner := decodeOwner(row); state.Held[owner] != prefix {
			return fmt.Errorf("%s is %s, which held does not have for %s", cidr, prefix, owner)
		}
	}
	return nil
}

func decodeOwner(object *input.Value) subnet.Owner {
	getText := func(name string) string {
		if v := object.LookupAttribute(name); !v.IsNull() {
			return v.Text()
		}
		return ""
	}
	return subnet.Owner{Name: getText("name"), Zone: getText("zone")}
}

func decodeStoredCIDR(v *input.Value) (netip.Prefix, error) {
	if !v.IsNull() {
		if prefix, err := netip.ParsePrefix(v.Text()); err == nil && prefix == prefix.Masked() {
			return prefix, nil
		}
	}
	return netip.Prefix{}, fmt.Errorf("%s is not an aligned CIDR", v)
}

// encodeState returns the attributes in Computed. newbitsFrom may be subnet.UnknownLength.
func (c *config) encodeState(result subnet.Result, newbitsFrom int) declaration.Attributes {
	attributes := declaration.Attributes{}
	for _, param := range Computed {
		attributes[param.Name] = wire.UnknownNotNull(param.Type)
	}
	if newbitsFrom != subnet.UnknownLength {
		attributes["newbits_from"] = wire.NewInt(newbitsFrom)
	}
	if c.findUnknownSubnet() == nil {
		attributes["held"] = c.encodeHeld(result.Held)
	}
	if result.IsFreeKnown {
		attributes["free"] = encodeCIDRs(subnet.SelectLargest(result.Free, maxFreeCount))
	}
	if result.IsRetiredKnown {
		attributes["retired"], attributes["retired_from"] = encodeRetired(result.Retired)
	}
	return attributes
}

func encodeCIDRs(prefixes []netip.Prefix) wire.Value {
	values := make([]wire.Value, len(prefixes))
	for i, prefix := range prefixes {
		values[i] = wire.NewString(prefix.String())
	}
	return wire.NewList(wire.String, values...)
}

func encodeRetired(retired []subnet.RetiredPrefix) (cidrs, ownerByCIDR wire.Value) {
	var prefixes []netip.Prefix
	var keys []string
	var owners []wire.Value
	for _, r := range retired {
		prefixes = append(prefixes, r.Prefix)
		if r.Owner != nil {
			keys = append(keys, r.Prefix.String())
			owners = append(owners, wire.NewObject(ownerAttributes, []wire.Value{wire.NewString(r.Owner.Name), wire.NewString(r.Owner.Zone)}))
		}
	}
	return encodeCIDRs(prefixes), wire.NewMap(ownerType, keys, owners)
}

// encodeHeld has an unknown CIDR block for each subnet that held lacks.
func (c *config) encodeHeld(held map[subnet.Owner]netip.Prefix) wire.Value {
	sorted := slices.SortedFunc(slices.Values(c.subnets), func(a, b *subnetConfig) int { return a.owner.Compare(b.owner) })
	var names, zones []string
	var zoneMaps, cidrs []wire.Value
	for i, s := range sorted {
		cidr := wire.UnknownNotNull(wire.String)
		if prefix, isKnown := held[s.owner]; isKnown {
			cidr = wire.NewString(prefix.String())
		}
		zones, cidrs = append(zones, s.owner.Zone), append(cidrs, cidr)
		if i == len(sorted)-1 || sorted[i+1].owner.Name != s.owner.Name {
			names, zoneMaps = append(names, s.owner.Name), append(zoneMaps, wire.NewMap(wire.String, zones, cidrs))
			zones, cidrs = zones[:0], cidrs[:0]
		}
	}
	return wire.NewMap(cidrByZoneType, names, zoneMaps)
}
