package helper

import (
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var enabledSubnets = &Helper{
	Name:    "enabled_subnets",
	Summary: "Allocates a CIDR block to each subnet in a list and returns the enabled ones, so that disabling a subnet moves no other.",
	Description: "Entries are allocated in list order, disabled ones included. An entry without `cidr` gets the first free, aligned CIDR block after the previous entry. " +
		"Without pins, these are the CIDR blocks that `cidrsubnets` returns.\n\n" +
		"These edits move no other CIDR block:\n\n" +
		"- Enabling or disabling an entry.\n- Appending an entry.\n- Pinning an entry to the CIDR block that it has.\n- Appending a zone, or replacing one with null.\n\n" +
		"**Any other edit can move the CIDR blocks of later entries.** For a layout that people will edit, use the resource `helpers_subnet_layout`, " +
		"which stores each CIDR block in state. Only the resource supports `within` and `renamed_from`.\n\n" +
		layout.DescribeEntries(
			"| `cidr` | Pins the entry to this CIDR block. It must be aligned, inside the base, and must not overlap an earlier entry. |",
			"| `zones` | A list, not a set, of availability zones. The nth zone gets the nth slot. A null zone leaves its slot empty, and `[]` leaves them all empty. Needs `zone_slots`. |",
			"| `zone_slots` | The number of consecutive CIDR blocks to allocate for `zones`. A `cidr` pins the first. When the slots run out, append an entry of the same name. |"),
	Params: []Param{
		{Name: "base_cidr", Type: wire.String, Description: "The IPv4 or IPv6 CIDR block to divide, such as that of a VPC or virtual network. Host bits are dropped. Null gives no rows."},
		{
			Name: "subnets", Type: wire.Dynamic, IsNestedData: true,
			Description: "A list of entries such as `{ name = \"app\", newbits = 4, enabled = true }`. A map or a set has no order, so it is accepted only if every entry has `cidr`.",
		},
	},
	Options: []Param{newKeyOption("{name}"), layout.ZoneKeyOption, layout.CloudOption, layout.IgnoredAttributesOption, enabledOption},
	Row:     enabledSubnetsColumns,
	UnknownsDescription: "If `base_cidr` is unknown, every `cidr` is unknown. If one entry's size is unknown, so is its `cidr`, and that of each later entry that is not pinned. " +
		"The keys stay known in both cases. Overlapping pins and impossible sizes are still errors at plan, but running out of space may be reported only at apply.",
	collectRows: collectEnabledSubnets,
}

var enabledSubnetsColumns = slices.Concat(layout.Columns, rows.Columns{
	{Name: "index", Type: wire.Number, Description: "The entry's index in the list, counting disabled entries. Null for a map or a set."},
})

func collectEnabledSubnets(c *call) (*rows.Collector, error) {
	collector := rows.NewCollector(c.EvalContext, enabledSubnetsColumns, layout.DuplicateKeyMessage)
	base, subnets := c.args["base_cidr"], c.args["subnets"]
	options, err := layout.DecodeOptions(c.EvalContext, c.args, enabledSubnetsColumns)
	if err != nil || base.IsNull() {
		return collector, err
	}
	cells := layout.NewCellBuilder(options, subnets)
	return collector, layout.AllocateSequentially(c.EvalContext, base, subnets, options, func(e *layout.AllocatedEntry) error {
		index := e.Source.Key()
		if !e.HasIndex() {
			index = e.Source.ReplaceValue(wire.Null(wire.Number))
		}
		addRow := func(source, zone *input.Value, slotIndex int) error {
			return collector.AddRow(options.SelectKeyTemplate(zone), append(cells.BuildCells(e.Entry, zone, e.GetAllocation(slotIndex)), index), source)
		}
		if !e.HasZones {
			return addRow(e.Source, nil, 0)
		}
		for slotIndex, zone := range e.Zones {
			if zone == nil {
				continue
			}
			if err := addRow(zone, zone, slotIndex); err != nil {
				return err
			}
		}
		return nil
	})
}
