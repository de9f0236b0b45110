// Package subnetlayout is the schema, plan and state of the resource
// helpers_subnet_layout. The resource has no remote object: its planned state is
// its next state.
package subnetlayout

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// Declaration declares the resource's configurable attributes and its result.
var Declaration = &declaration.Declaration{
	Name:    "subnet_layout",
	Summary: "Allocates a CIDR block to each subnet and stores it in state, so that an edit never moves a subnet that it did not touch.",
	Description: layout.DescribeEntries(
		"| `cidr` | Pins the entry to this CIDR block. The entry may have one zone. With several zones, use `pinned`. |",
		"| `zones` | Availability zones, in any order. Each gets its own CIDR block. Null zones are skipped, and a list that names no zone is an error in an enabled entry. |",
		"| `within` | A CIDR block inside a base that must contain the entry's blocks, pinned ones too. Other entries are allocated outside it, unless their own `within` is the same or lies inside it. Host bits are dropped. |",
		"| `renamed_from` | The entry's previous name. While the new name holds no CIDR block, it takes over those of the previous name, zone by zone. |",
		"| `zone_slots` | Accepted and ignored, so that the entries of `enabled_subnets` work unchanged. |"),
	Params: []declaration.Param{
		{
			Name: "base_cidrs", Type: wire.ListOf(wire.String),
			Description: "The CIDR blocks to divide, such as those of a VPC or virtual network, in order of preference. They must be of one address family and must not overlap. Host bits are dropped, so `10.0.0.5/24` is `10.0.0.0/24`.",
		},
		{
			Name: "subnets", Type: wire.Dynamic, IsNestedData: true,
			Description: "The subnets to allocate, as a map by name such as `{ app = { prefix_length = 24 } }`, or as a list or set of objects with `name`. Each needs one of `prefix_length`, `newbits`, `min_hosts` and `cidr`. Their order does not matter.",
		},
	},
	Options: []declaration.Param{
		{
			Name: "pinned", Type: wire.MapOf(wire.String),
			Description: "The CIDR block that a subnet must have, by its key in `result`. A disabled subnet may be pinned too. Use it to adopt existing subnets or to recover from lost state.",
		},
		{
			Name: "reserved", Type: wire.ListOf(wire.String),
			Description: "CIDR blocks that are used outside this layout. No unpinned subnet is allocated in them or grows into them. They may overlap anything, and never move a subnet.",
		},
		{
			Name: "network_id", Type: wire.String,
			Description: "A string that changes or becomes unknown whenever the network is replaced, and only then, such as `aws_vpc.this.id`. " +
				"Set it if `base_cidrs` can be unknown during plan: it decides whether the subnets keep their CIDR blocks. Do not take it from a data source, whose read can be deferred.",
		},
		layout.CloudOption,
		layout.IgnoredAttributesOption,
		{
			Name: "key", Type: wire.String, Default: "{name}",
			Description: "The template for the key of a subnet without a zone. It may use `name` and `zone`. Changing it changes those keys, but no CIDR block.",
		},
		layout.ZoneKeyOption,
	},
	Row: layout.Columns,
}

// maxFreeCount limits the attribute free. Terraform takes 24 s and 3.5 GB to diff a list of 20,000 strings.
const maxFreeCount = 1000

// Computed declares the computed attributes other than the result.
var Computed = []declaration.Param{
	{
		Name: "held", Type: wire.MapOf(cidrByZoneType),
		Description: "The CIDR block of every subnet, disabled ones included, by name and then by zone. The zone is `\"\"` for an entry without zones.",
	},
	{Name: "retired", Type: cidrListType, Description: "The CIDR blocks that subnets have released and that are not yet reused, in address order."},
	{Name: "retired_from", Type: wire.MapOf(ownerType), Description: "The `name` and `zone` that released each block in `retired`. The remainder of a partly reused block has no element."},
	{
		Name: "free", Type: cidrListType,
		Description: "The fewest CIDR blocks that cover the addresses that are not in `held`, `retired` or `reserved`, in address order. If there are more than 1,000, only the 1,000 largest are listed, the lowest first among equals.",
	},
	{
		Name: "newbits_from", Type: wire.Number,
		Description: "The prefix length that `newbits` is added to. It is that of the first element of `base_cidrs` when the layout is created, and changes only if `base_cidrs` contains no CIDR block in `held`.",
	},
}
