package layout

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

// A decoder decodes the entries of one call.
type decoder struct {
	evalContext *input.EvalContext
	ignored     ignoredAttributes
	// isSequential is set for the function and the data source, where the order
	// of entries and zones determines the CIDR blocks.
	isSequential bool

	// firstEnabledByName and entryByOwner detect duplicates.
	firstEnabledByName map[string]*Entry
	entryByOwner       map[subnet.Owner]*Entry
}

// DecodeResourceEntries calls visit with each entry of the resource's subnets
// attribute, and visitUnknown with each unknown value in the position of one or more entries.
func DecodeResourceEntries(evalContext *input.EvalContext, subnets *input.Value, options *Options, visit func(*Entry) error, visitUnknown func(*input.Value)) error {
	d := decoder{evalContext: evalContext, ignored: options.ignored}
	return d.decodeEntries(subnets, visit, visitUnknown)
}

func (d *decoder) decodeEntries(subnets *input.Value, visit func(*Entry) error, visitUnknown func(*input.Value)) error {
	if !d.evalContext.EnterValue(subnets) {
		if !subnets.IsKnown() {
			visitUnknown(subnets)
		}
		return nil
	}
	// EvalContext.ForEachEntry would skip a null entry, which is an error here.
	elements := subnets.Entries()
	if err := d.evalContext.Budget.ChargeVisits(subnets, len(elements)); err != nil {
		return err
	}
	d.firstEnabledByName, d.entryByOwner = make(map[string]*Entry, len(elements)), map[subnet.Owner]*Entry{}
	for v := range subnets.All() {
		if !v.IsKnown() {
			d.evalContext.MarkKeysUnknown(v)
			visitUnknown(v)
			continue
		}
		e, err := d.decodeEntry(v)
		if e != nil && err == nil {
			err = visit(e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// decodeEntry returns nil for an unnamed entry of the resource, which has no effect.
func (d *decoder) decodeEntry(v *input.Value) (*Entry, error) {
	switch {
	case v.IsNull():
		return nil, v.NewTypeError("an object with a size.\nTo disable a subnet, keep its size and set enabled = false")
	case !v.IsMap():
		return nil, v.NewTypeError(`an object such as { name = "app", newbits = 4 }`)
	}
	e := &Entry{Source: v, Enabled: input.True, slotCount: oneSlot}
	if err := d.collectAttributes(e); err != nil {
		return nil, err
	}
	if err := e.decodeNameAndEnabled(); err != nil {
		return nil, err
	}
	if e.Enabled == input.Unknown {
		d.evalContext.MarkKeysUnknown(e.attributes[Enabled])
	}
	if e.Name == nil && !d.isSequential {
		return nil, nil
	}
	if err := e.decodeSize(); err != nil {
		return nil, err
	}
	if err := d.decodeZones(e); err != nil {
		return nil, err
	}
	if err := e.decodeResourceAttributes(); err != nil {
		return nil, err
	}
	return e, d.checkDuplicate(e)
}

// checkDuplicate rejects an entry with the name and zone of an earlier one. The
// function identifies a disabled entry by its index, so it checks only enabled ones.
func (d *decoder) checkDuplicate(e *Entry) error {
	if e.Name == nil || !e.Name.IsKnown() || d.isSequential && e.Enabled != input.True {
		return nil
	}
	name := e.Name.Text()
	if first := d.firstEnabledByName[name]; e.Enabled == input.True && first == nil {
		d.firstEnabledByName[name] = e
	} else if e.Enabled == input.True && (!first.HasZones || !e.HasZones) {
		return e.Source.Errorf("Two enabled subnets have the name %q: %s and %s.\nRename the newer one. Entries may share a name only if each has zones.", name, first.Source, e.Source)
	}
	if !e.HasZones && !d.isSequential {
		return d.registerOwner(subnet.Owner{Name: name}, e)
	}
	for _, zone := range e.Zones {
		if zone != nil && zone.IsKnown() {
			if err := d.registerOwner(subnet.Owner{Name: name, Zone: zone.Text()}, e); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *decoder) registerOwner(owner subnet.Owner, e *Entry) error {
	if first := d.entryByOwner[owner]; first != nil {
		return e.Source.Errorf("Two entries are both %s: %s and %s.\nRename the newer one.", owner, first.Source, e.Source)
	}
	d.entryByOwner[owner] = e
	return nil
}
