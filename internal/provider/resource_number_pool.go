package provider

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/numberpool"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/replacement"
)

const (
	numberPoolTypeName = providerTypeName + "_number_pool"
	// numberPoolPrivateKey is the key of the replacement guard's record in private state.
	numberPoolPrivateKey = "planned_numbers"
)

var numberPoolGuard = replacement.Guard[int64]{ResourceNoun: "number pool", ValueNoun: "number"}

var (
	_ resource.ResourceWithValidateConfig = numberPoolResource{}
	_ resource.ResourceWithModifyPlan     = numberPoolResource{}
	_ resource.ResourceWithImportState    = numberPoolResource{}
	_ resource.ResourceWithMoveState      = numberPoolResource{}
)

// numberPoolResource is helpers_number_pool. It exists only in state, so ModifyPlan computes everything.
type numberPoolResource struct{}

func newNumberPoolResource() resource.Resource { return numberPoolResource{} }

func (numberPoolResource) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = numberPoolTypeName
}

// No attribute is a set, because the framework compares sets in quadratic time.
var numberPoolSchema = schema.Schema{
	MarkdownDescription: "Allocates an integer to each key and stores it in state, so that adding or removing a key renumbers no other key.",
	Attributes: map[string]schema.Attribute{
		"unordered_keys": schema.ListAttribute{
			ElementType: types.StringType,
			Optional:    true,
			MarkdownDescription: "The keys to number when their order does not matter, as for disk LUNs, VLAN IDs and name suffixes. " +
				"A new key takes the lowest free number. Set exactly one of `unordered_keys` and `ordered_keys`.",
		},
		// It is dynamic because Terraform would convert a set to a list, in alphabetical order, without an error.
		"ordered_keys": schema.DynamicAttribute{
			Optional: true,
			MarkdownDescription: "A list of the keys to number when the numbers must increase along it, as for rule priorities. " +
				"Take it from the source list, as in `rules[*].name`: `keys(…)` and a `for` over a map or over `unnest` rows are in alphabetical order, which the provider cannot detect. " +
				"A set is an error. Set exactly one of `ordered_keys` and `unordered_keys`.",
		},
		"min": schema.NumberAttribute{
			Required:            true,
			MarkdownDescription: "The lowest number that a key can have. An integer within ±2^53.",
		},
		"max": schema.NumberAttribute{
			Required:            true,
			MarkdownDescription: "The highest number that a key can have. An integer within ±2^53.",
		},
		"step": schema.NumberAttribute{
			Optional: true,
			MarkdownDescription: "The spacing between new numbers, which leaves room for insertions. Only with `ordered_keys`. " +
				"A good value is `max - min` divided by the most keys that you expect. At least 1. Default: `10`.",
		},
		"pinned": schema.MapAttribute{
			ElementType: types.NumberType,
			Optional:    true,
			MarkdownDescription: "The number that a key must have, such as `{ deny-all = 4096 }`. Use it also to adopt existing numbers, or to keep a number through a rename. " +
				"Removing a pin leaves the number as it is. A null value pins nothing.",
		},
		"reserved": schema.ListAttribute{
			ElementType:         types.NumberType,
			Optional:            true,
			MarkdownDescription: "Numbers that the pool does not allocate, such as those in use elsewhere. A key that already holds or pins one keeps it.",
		},
		"result": schema.MapAttribute{
			ElementType:         types.NumberType,
			Computed:            true,
			MarkdownDescription: "The number of each key. It is known during plan, so it can be used in `for_each`.",
		},
		"retired": schema.MapAttribute{
			ElementType:         types.NumberType,
			Computed:            true,
			MarkdownDescription: "With `unordered_keys`, the released number of each removed key, until the key returns or the number is used again. Empty with `ordered_keys`.",
		},
	},
}

func (numberPoolResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = numberPoolSchema
}

func (numberPoolResource) ValidateConfig(_ context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	_, err := decodeNumberPoolConfig(req.Config.Raw)
	appendNumberPoolError(&resp.Diagnostics, err)
}

// ModifyPlan is a pure function of the state and the configuration, because Terraform plans again during apply.
func (numberPoolResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	priorState, err := decodeNumberPoolState(req.State.Raw)
	if err != nil {
		appendNumberPoolError(&resp.Diagnostics, err)
		return
	}
	if req.Plan.Raw.IsNull() {
		if warning := numberPoolGuard.FormatDestroyWarning(priorState.Held); warning != nil {
			resp.Diagnostics.AddWarning(warning.Summary, warning.Detail)
		}
		return
	}
	config, err := decodeNumberPoolConfig(req.Config.Raw)
	if err != nil {
		appendNumberPoolError(&resp.Diagnostics, err)
		return
	}
	plannedState, err := planNumberPool(priorState, config)

	var record []byte
	if req.State.Raw.IsNull() {
		priorRecord, diags := req.Private.GetKey(ctx, numberPoolPrivateKey)
		resp.Diagnostics.Append(diags...)
		// This takes precedence over err, which the plan would not have without the replacement.
		if guardError := numberPoolGuard.CheckCreate(priorRecord, plannedState.Held); guardError != nil {
			resp.Diagnostics.AddError(guardError.Summary, guardError.Detail)
			return
		}
	} else {
		record = numberPoolGuard.RecordUpdate(plannedState.Held)
	}
	if err != nil {
		appendNumberPoolError(&resp.Diagnostics, err)
		return
	}
	resp.Diagnostics.Append(resp.Private.SetKey(ctx, numberPoolPrivateKey, record)...)
	appendOutOfBoundsWarning(&resp.Diagnostics, priorState, plannedState, config.Request)
	resp.Plan.Raw = encodeNumberPoolPlan(req.Config.Raw, config, priorState, plannedState)
}

// planNumberPool returns the known part of the next state.
func planNumberPool(priorState numberpool.State, config numberPoolConfig) (numberpool.State, error) {
	switch unknown := config.firstUnknown; {
	case unknown == nil:
		return numberpool.Allocate(priorState, config.Request)
	case len(priorState.Held) > 0:
		return numberpool.State{}, numberpool.NewAttributeError(unknown.attribute,
			"%s is unknown during plan, but the pool already holds numbers. Unknown numbers would update or replace every resource that uses them. "+
				"Set a known value, or apply its dependencies first with -target.", unknown)
	case config.hasUnknownKeys:
		return numberpool.State{}, nil
	default:
		return numberpool.State{Held: config.Pinned}, nil
	}
}

func appendOutOfBoundsWarning(diags *diag.Diagnostics, priorState, plannedState numberpool.State, request numberpool.Request) {
	var lines strings.Builder
	for _, key := range numberpool.FindOutOfBoundsKeys(priorState, request) {
		fmt.Fprintf(&lines, "  %q: %d becomes %d\n", key, priorState.Held[key], plannedState.Held[key])
	}
	if lines.Len() > 0 {
		diags.AddWarning("Keys will get new numbers", fmt.Sprintf(
			"These keys hold numbers outside the bounds, min %d and max %d, so they are reallocated:\n\n%s\nTo keep the numbers, restore min and max.",
			request.Min, request.Max, &lines))
	}
}

func appendNumberPoolError(diags *diag.Diagnostics, err error) {
	if poolError, isAboutAttribute := errors.AsType[*numberpool.Error](err); isAboutAttribute {
		diags.AddAttributeError(path.Root(poolError.Attribute), poolError.Summary, poolError.Detail)
	} else if err != nil {
		diags.AddError("The state of the number pool is damaged", fmt.Sprintf("In the stored state, %v. "+
			"Restore the state from a backup. Without one, set pinned to the numbers that are in use, and remove the pool from the state with \"terraform state rm\".", err))
	}
}

func (numberPoolResource) Create(_ context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
}

// Read keeps the state, because there is no remote object.
func (numberPoolResource) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func (numberPoolResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	resp.State.Raw = req.Plan.Raw
	resp.Diagnostics.Append(resp.Private.SetKey(ctx, numberPoolPrivateKey, nil)...)
}

// Delete leaves the removal from state to the framework.
func (numberPoolResource) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}

func (numberPoolResource) ImportState(_ context.Context, _ resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	resp.Diagnostics.AddError("A number pool cannot be imported",
		"A number pool exists only in the state, so there is nothing to import. To adopt existing numbers, set them in pinned and apply.")
}

// MoveState accepts the state of a pool under another provider address, such as a fork's or a private registry's.
func (numberPoolResource) MoveState(context.Context) []resource.StateMover {
	return []resource.StateMover{{
		SourceSchema: &numberPoolSchema,
		StateMover: func(_ context.Context, req resource.MoveStateRequest, resp *resource.MoveStateResponse) {
			const summary = "Cannot move the state to a number pool"
			switch {
			case req.SourceTypeName != numberPoolTypeName:
				resp.Diagnostics.AddError(summary, fmt.Sprintf("The source is a %s, and only a %s can be moved to one. "+
					"Remove the moved block, and set the existing numbers in pinned.", req.SourceTypeName, numberPoolTypeName))
			case req.SourceSchemaVersion != numberPoolSchema.Version:
				resp.Diagnostics.AddError(summary, fmt.Sprintf(
					"The source has schema version %d, so a newer release of the helpers provider wrote it. Upgrade the provider.", req.SourceSchemaVersion))
			case req.SourceState == nil:
				appendNumberPoolError(&resp.Diagnostics, errors.New("the attributes do not conform to the schema"))
			default:
				resp.TargetState.Raw = req.SourceState.Raw
			}
		},
	}}
}
