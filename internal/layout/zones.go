package layout

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var (
	oneSlot              = big.NewInt(1)
	zoneSeparatorPattern = regexp.MustCompile(`[,;]`)
)

func (d *decoder) decodeZones(e *Entry) (err error) {
	list, slots := e.attributes[Zones], e.attributes[ZoneSlots]
	if list != nil && list.IsKnown() {
		if e.Zones, err = d.decodeZoneNames(list); err != nil {
			return err
		}
		hasNoZone := !slices.ContainsFunc(e.Zones, func(zone *input.Value) bool { return zone != nil })
		if hasNoZone && e.Enabled == input.True && (slots == nil || !d.isSequential) {
			return list.Errorf("%s names no zone, which is ambiguous.\nFor no subnets, set enabled = false. For one subnet without a zone, set zones = null.", list)
		}
	}
	// In the function, zones without zone_slots is an error, so an unknown one must be null.
	e.HasZones = list != nil && (slots != nil || !d.isSequential)
	if e.HasZones && !list.IsKnown() && e.Enabled == input.True {
		d.evalContext.MarkKeysUnknown(list)
	}
	if d.isSequential {
		return e.decodeZoneSlots()
	}
	return e.checkPinnedZones()
}

// checkPinnedZones rejects cidr on an entry of the resource that has several zones.
func (e *Entry) checkPinnedZones() error {
	zoneCount := 0
	for _, zone := range e.Zones {
		if zone != nil && (zone.IsKnown() || !zone.MayBeNull()) {
			zoneCount++
		}
	}
	if e.Pin.IsValid() && zoneCount > 1 {
		return e.Source.Errorf("%s has cidr and several zones, but each zone needs its own CIDR block.\n"+
			"Write one entry of the same name for each zone. Or set prefix_length instead of cidr, and put each zone's CIDR block in pinned.", e)
	}
	return nil
}

func (e *Entry) decodeZoneSlots() (err error) {
	list, slots := e.attributes[Zones], e.attributes[ZoneSlots]
	switch {
	case list != nil && slots == nil && list.IsKnown():
		return e.Source.Errorf("%s has zones but no zone_slots, which is the number of CIDR blocks to allocate for them.\n"+
			"For a new entry, at the end of the list, set it to the most zones that it will ever have. On an applied entry, a higher count than before moves later CIDR blocks.", e)
	case list == nil && slots != nil && slots.IsKnown():
		return e.Source.Errorf("%s has zone_slots but no zones.\nSet zones to its zones. If it has none yet, zones = [] keeps every slot empty.", e)
	case !e.HasZones:
		return nil
	}
	usedSlotCount := big.NewInt(int64(max(len(e.Zones), 1)))
	if !slots.IsKnown() {
		e.slotCount = usedSlotCount
		return nil
	}
	if e.slotCount, err = slots.AsIntegerAtLeast(1); err == nil && usedSlotCount.Cmp(e.slotCount) > 0 {
		return e.Source.Errorf("%s has more zones than zone_slots.\nRaising zone_slots can move CIDR blocks. Put the new zones in an entry of the same name, at the end of the list.", e)
	}
	return err
}

// splitZones converts one string, such as a CSV cell, to a list.
func splitZones(cell *input.Value) (*input.Value, error) {
	var parts []wire.Value
	for _, part := range zoneSeparatorPattern.Split(cell.Text(), -1) {
		if part = strings.TrimSpace(part); strings.ContainsFunc(part, unicode.IsSpace) {
			return nil, cell.Errorf("%s has the zone %q, which contains whitespace.\nSeparate zones with commas. If it is one zone, write zones as a list.", cell, part)
		}
		parts = append(parts, wire.NewString(part))
	}
	return cell.ReplaceValue(wire.NewList(wire.String, parts...)), nil
}

func (d *decoder) decodeZoneNames(list *input.Value) (_ []*input.Value, err error) {
	switch kind := list.Kind(); {
	case kind == wire.KindSet && d.isSequential:
		return nil, list.NewTypeError("a list: each zone's CIDR block depends on its index, and a set has no order.\nThe resource helpers_subnet_layout accepts a set")
	case kind == wire.KindString:
		if list, err = splitZones(list); err != nil {
			return nil, err
		}
	case !kind.IsSequence():
		return nil, list.NewTypeError(`a list of zone names, such as ["a", "b"] or [1, 2]`)
	}
	if err := d.evalContext.Budget.ChargeVisits(list, list.Len()); err != nil {
		return nil, err
	}
	elements := list.Entries()
	names := make([]*input.Value, len(elements))
	firstByName := map[string]*input.Value{}
	for i := range elements {
		zone := &elements[i]
		switch kind := zone.Kind(); {
		case zone.IsNull():
			continue
		case !zone.IsKnown():
		case kind != wire.KindString && kind != wire.KindNumber:
			return nil, zone.NewTypeError("a string or a number")
		case zone.IsEmptyString():
			return nil, zone.Errorf("%s is empty. Give the zone a name or, in a list, replace it with null.", zone)
		case firstByName[zone.Text()] != nil:
			return nil, zone.Errorf("%s and %s are both the zone %q, but zones must be distinct.\nRename the newer one, or replace it with null.", firstByName[zone.Text()], zone, zone.Text())
		default:
			firstByName[zone.Text()] = zone
		}
		if names[i], err = decodeLabel(zone); err != nil {
			return nil, err
		}
	}
	return names, nil
}
