package layout

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

// An AllocatedEntry is an entry and the consecutive CIDR blocks of its zone slots.
type AllocatedEntry struct {
	*Entry
	size subnet.Size
	// prefixes is the result only if unknownDependency is nil.
	prefixes          subnet.PrefixSequence
	unknownDependency *input.Value
}

// GetAllocation returns the allocation of a zone slot. An entry without zones has only slot 0.
func (e *AllocatedEntry) GetAllocation(slotIndex int) Allocation {
	if e.unknownDependency != nil {
		return Allocation{UnknownDependency: e.unknownDependency, Size: e.size}
	}
	return NewAllocation(e.prefixes.GetPrefix(slotIndex))
}

// A sequentialAllocator allocates each entry after the previous one.
type sequentialAllocator struct {
	evalContext *input.EvalContext
	sizing      SizingContext
	// unknownBase is nil if the base is known.
	unknownBase *input.Value
	// base is the extent of freeList. Under an unknown base it is the whole address
	// space of the first pin's family, and only pins are allocated in it.
	base     netip.Prefix
	freeList *subnet.FreeList
	// cursor is the address after the last allocation. It is invalid at the end of the address space.
	cursor    netip.Addr
	allocated []*AllocatedEntry
	// removedCount is the number of allocated entries that freeList reflects. Until
	// the first pin all are below cursor, where no search starts, so removal is deferred.
	removedCount    int
	lastPinnedEntry *Entry
	// unknownDependency is the first unknown value that later unpinned entries depend on.
	unknownDependency *input.Value
}

// AllocateSequentially allocates the entries of subnets in base, which must not
// be null, and calls visit with each enabled entry.
func AllocateSequentially(evalContext *input.EvalContext, base, subnets *input.Value, options *Options, visit func(*AllocatedEntry) error) error {
	a := &sequentialAllocator{evalContext: evalContext, sizing: NewSizingContext(options, base)}
	if base.IsKnown() {
		prefix, err := DecodeCIDR(base)
		if err != nil {
			return err
		}
		a.setBase(prefix.Masked())
		a.sizing.BasePrefixLength, a.sizing.LargestBase, a.sizing.BaseDescription = prefix.Bits(), subnet.GetSize(prefix), a.base.String()
	} else {
		a.unknownBase, a.unknownDependency = base, base
	}
	d := decoder{evalContext: evalContext, ignored: options.ignored, isSequential: true}
	return d.decodeEntries(subnets, func(e *Entry) error {
		allocated, err := a.allocateEntry(e)
		if err != nil || e.Enabled != input.True {
			return err
		}
		return visit(allocated)
	}, a.recordUnknownDependency)
}

func (a *sequentialAllocator) setBase(base netip.Prefix) {
	a.base, a.freeList, a.cursor = base, subnet.NewFreeList(base), base.Addr()
}

// recordUnknownDependency records that later unpinned entries depend on v, which may be nil.
func (a *sequentialAllocator) recordUnknownDependency(v *input.Value) {
	a.unknownDependency = cmp.Or(a.unknownDependency, v)
}

func (a *sequentialAllocator) allocateEntry(e *Entry) (allocated *AllocatedEntry, err error) {
	if !e.HasIndex() && e.sizeNumber != nil {
		return nil, e.Source.Errorf("%s is %s, which has no order to allocate CIDR blocks in, and %s is not pinned.\n"+
			"Use the resource helpers_subnet_layout, which needs no order, or pin every entry with cidr.", e.Source.Parent(), e.Source.Parent().DescribeType(), e)
	}
	allocated = &AllocatedEntry{Entry: e}
	if allocated.size, allocated.unknownDependency, err = a.sizing.ComputeSize(e); err != nil {
		return nil, err
	}
	if cloud := a.sizing.Options.Cloud; e.Enabled == input.True && !cloud.AllowsSize(allocated.size) {
		return nil, e.Source.Errorf("%s\nIf it is last in the list, change its %s. Otherwise disable it, which keeps its address space, and append an entry of another size.",
			FormatCloudRejection(e, allocated.size, cloud), e.SizeAttribute)
	}
	a.recordUnknownDependency(allocated.unknownDependency)
	if e.HasZones && e.IsAttributeUnknown(ZoneSlots) {
		a.recordUnknownDependency(e.attributes[ZoneSlots])
	}
	switch {
	case e.Pin.IsValid():
		allocated.prefixes, allocated.unknownDependency = subnet.PrefixSequence{First: e.Pin, Count: e.slotCount}, a.unknownBase
		err = a.checkPin(e, allocated.prefixes)
		a.lastPinnedEntry = e
	case a.unknownDependency != nil:
		allocated.unknownDependency = a.unknownDependency
		return allocated, nil
	default:
		allocated.prefixes, err = a.findFreePrefixes(e, allocated.size.PrefixLength)
	}
	if err != nil {
		return nil, err
	}
	a.allocated, a.cursor = append(a.allocated, allocated), allocated.prefixes.GetRange().To().Next()
	return allocated, nil
}

func (a *sequentialAllocator) updateFreeList() {
	for ; a.removedCount < len(a.allocated); a.removedCount++ {
		a.freeList.RemoveRange(a.allocated[a.removedCount].prefixes.GetRange())
	}
}

// findFreePrefixes returns the CIDR blocks for an entry that is not pinned.
func (a *sequentialAllocator) findFreePrefixes(e *Entry, prefixLength int) (subnet.PrefixSequence, error) {
	if a.lastPinnedEntry != nil {
		a.updateFreeList()
	}
	skippedBefore := a.freeList.SkippedGapCount
	prefixes, found := a.freeList.FindSequence(a.base, a.cursor, prefixLength, e.slotCount)
	if found {
		return prefixes, a.evalContext.Budget.ChargeVisits(e.Source, a.freeList.SkippedGapCount-skippedBefore)
	}
	requirement := fmt.Sprintf("a /%d", prefixLength)
	if e.slotCount.Cmp(oneSlot) > 0 {
		requirement = fmt.Sprintf("consecutive /%d blocks for its zone_slots", prefixLength)
	}
	cause := "is too small"
	if len(a.allocated) > 0 {
		cause = fmt.Sprintf("has no space left after %s", a.allocated[len(a.allocated)-1].Entry)
	}
	return prefixes, e.Source.Errorf("%s needs %s, and %s %s.\n%s", e, requirement, a.base, cause, a.formatOutOfSpaceHint(e, prefixLength))
}

func (a *sequentialAllocator) formatOutOfSpaceHint(e *Entry, prefixLength int) string {
	const resourceHint = "the resource helpers_subnet_layout, which accepts several bases and stores each CIDR block in state"
	if a.lastPinnedEntry != nil {
		// A gap may be the CIDR block of an entry that the pin displaced, so none is suggested.
		return fmt.Sprintf("Entries after the pin %s follow it. If that pin is new, move it to the end of the list. Or use %s.", a.lastPinnedEntry, resourceHint)
	}
	const undoHint = "If you inserted or enlarged an earlier entry, undo that: it moves the CIDR blocks after it. "
	a.updateFreeList()
	gap, found := a.freeList.FindSequence(a.base, a.base.Addr(), prefixLength, e.slotCount)
	if !found {
		return undoHint + "If this entry is new, make it smaller, or use " + resourceHint + "."
	}
	moveHint := ""
	if siblings := e.Source.Parent().Entries(); e.Source != &siblings[len(siblings)-1] {
		moveHint = "move it to the end of the list and " // The entries after a pin follow it.
	}
	return fmt.Sprintf("%sIf this entry is new, an earlier gap fits it: %sset cidr = %q instead of %s.", undoHint, moveHint, gap.First, e.SizeAttribute)
}

func (a *sequentialAllocator) checkPin(e *Entry, pin subnet.PrefixSequence) error {
	if a.freeList == nil {
		a.setBase(netip.PrefixFrom(e.Pin.Addr(), 0).Masked())
	}
	a.updateFreeList()
	switch {
	case a.freeList.ContainsRange(pin.GetRange()):
		return nil
	case !pin.IsInside(a.base) && a.unknownBase != nil:
		return e.Source.Errorf("%s is pinned to %s, and no base contains both that and the pins before it. Correct the pin.", e, describePrefixes(pin))
	case !pin.IsInside(a.base):
		return e.Source.Errorf("%s is pinned to %s, which is not inside %s.\nCorrect whichever is wrong. For several bases, use the resource helpers_subnet_layout.", e, describePrefixes(pin), a.base)
	}
	conflict := a.allocated[slices.IndexFunc(a.allocated, func(other *AllocatedEntry) bool { return other.prefixes.GetRange().Overlaps(pin.GetRange()) })]
	return e.Source.Errorf("%s is pinned to %s, which overlaps %s at %s.\n"+
		"Undo the edit that caused the overlap, and add any new entry at the end of the list. A disabled entry and an unused zone slot keep their address space.",
		e, describePrefixes(pin), conflict.Entry, describePrefixes(conflict.prefixes))
}

func describePrefixes(prefixes subnet.PrefixSequence) string {
	if !prefixes.IsSingle() {
		return prefixes.First.String() + " and the zone_slots after it"
	}
	return prefixes.First.String()
}
