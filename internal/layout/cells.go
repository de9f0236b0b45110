package layout

import (
	"cmp"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// Columns are the attributes of a subnet's row.
var Columns = rows.Columns{
	{Name: "name", Type: wire.String, Description: "The entry's name."},
	{Name: "zone", Type: wire.String, Description: "The availability zone, or null for an entry without zones."},
	{Name: "cidr", Type: wire.String, Description: "The CIDR block."},
	{Name: "address_prefixes", Type: wire.ListOf(wire.String), Description: "`[cidr]`, as `azurerm_subnet` takes it."},
	{Name: "prefix_length", Type: wire.Number, Description: "The number after the slash in `cidr`."},
	{Name: "usable_hosts", Type: wire.Number, Description: "The number of addresses, less those that the cloud reserves. Null without `cloud`."},
}

// OwnerColumns are name and zone, which do not depend on the allocation.
var OwnerColumns = Columns[:2:2]

// DuplicateKeyMessage is the error text for two subnets with one key.
var DuplicateKeyMessage = rows.NewDuplicateKeyMessage(`with zone_key = "{name}@{zone}"`)

// A CellBuilder builds the cells of rows. Each result is valid until its next call.
type CellBuilder struct {
	options *Options
	// nullZone and sizeCells are cells that many rows share.
	nullZone  *input.Value
	sizeCells map[sizeCellsKey]sizeCells
	buffer    []*input.Value
}

type sizeCellsKey struct {
	size              subnet.Size
	unknownDependency *input.Value
}

type sizeCells struct{ prefixLength, usableHosts *input.Value }

// NewCellBuilder returns a builder for the rows of the argument subnets.
func NewCellBuilder(options *Options, subnets *input.Value) *CellBuilder {
	return &CellBuilder{
		options: options, nullZone: subnets.ReplaceValue(wire.Null(wire.String)), sizeCells: map[sizeCellsKey]sizeCells{},
		// The function appends one cell, the index.
		buffer: make([]*input.Value, 0, len(Columns)+1),
	}
}

// BuildOwnerCells returns the cells of OwnerColumns. zone is nil for an entry without zones.
func (b *CellBuilder) BuildOwnerCells(name, zone *input.Value) []*input.Value {
	return append(b.buffer[:0], name, cmp.Or(zone, b.nullZone))
}

// BuildCells returns the cells of Columns. zone is nil for an entry without zones.
func (b *CellBuilder) BuildCells(e *Entry, zone *input.Value, allocation Allocation) []*input.Value {
	source, cidr := allocation.UnknownDependency, wire.UnknownNotNull(wire.String)
	if source == nil {
		source, cidr = e.Source, wire.NewString(allocation.Prefix.String())
	}
	key := sizeCellsKey{allocation.Size, allocation.UnknownDependency}
	cells, isCached := b.sizeCells[key]
	if !isCached {
		cells = b.buildSizeCells(source, allocation.Size)
		b.sizeCells[key] = cells
	}
	return append(b.BuildOwnerCells(e.Name, zone),
		source.ReplaceValue(cidr), source.ReplaceValue(wire.NewList(wire.String, cidr)), cells.prefixLength, cells.usableHosts)
}

func (b *CellBuilder) buildSizeCells(source *input.Value, size subnet.Size) sizeCells {
	prefixLength := wire.UnknownNotNull(wire.Number)
	if size.PrefixLength != subnet.UnknownLength {
		prefixLength = wire.NewInt(size.PrefixLength)
	}
	cells := sizeCells{prefixLength: source.ReplaceValue(prefixLength)}
	switch cloud := b.options.CloudValue; {
	case cloud.IsNull():
		cells.usableHosts = cloud.ReplaceValue(wire.Null(wire.Number))
	case !cloud.IsKnown():
		cells.usableHosts = cloud.ReplaceValue(wire.UnknownLike(cloud.Value, wire.Number))
	case size.PrefixLength == subnet.UnknownLength || size.AddressLength == subnet.UnknownLength:
		cells.usableHosts = source.ReplaceValue(wire.UnknownNotNull(wire.Number))
	default:
		cells.usableHosts = source.ReplaceValue(wire.NewBigInt(b.options.Cloud.CountUsableHosts(size)))
	}
	return cells
}
