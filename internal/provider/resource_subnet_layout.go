package provider

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/replacement"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnetlayout"
)

// subnetLayoutResource serves helpers_subnet_layout.
type subnetLayoutResource struct{}

var (
	layoutName  = providerTypeName + "_" + subnetlayout.Declaration.Name
	layoutBlock = newBlock(subnetlayout.Declaration, subnetlayout.Computed...)
	layoutGuard = replacement.Guard[string]{ResourceNoun: "subnet layout", ValueNoun: "CIDR block"}
)

func (subnetLayoutResource) buildSchema() *tfprotov6.Schema { return layoutBlock.buildSchema() }

func (subnetLayoutResource) ValidateResourceConfig(ctx context.Context, req *tfprotov6.ValidateResourceConfigRequest) (*tfprotov6.ValidateResourceConfigResponse, error) {
	config, err := layoutBlock.decodeAttributes(req.Config)
	if err == nil {
		err = subnetlayout.ValidateConfig(ctx, config)
	}
	return &tfprotov6.ValidateResourceConfigResponse{Diagnostics: buildDiagnostics(err)}, nil
}

func (subnetLayoutResource) UpgradeResourceState(_ context.Context, req *tfprotov6.UpgradeResourceStateRequest) (*tfprotov6.UpgradeResourceStateResponse, error) {
	state, err := decodeRawLayoutState(req.Version, req.RawState)
	return &tfprotov6.UpgradeResourceStateResponse{UpgradedState: state, Diagnostics: buildDiagnostics(err)}, nil
}

// decodeRawLayoutState converts stored state, which is JSON, to a value of the current schema.
func decodeRawLayoutState(version int64, raw *tfprotov6.RawState) (*tfprotov6.DynamicValue, error) {
	if version != subnetlayout.SchemaVersion {
		return nil, fmt.Errorf("the state of this layout has schema version %d, so a newer release of the helpers provider wrote it. Upgrade the provider", version)
	}
	attributes, err := layoutBlock.decodeAttributes(&tfprotov6.DynamicValue{JSON: raw.JSON})
	if attributes == nil {
		return nil, subnetlayout.NewDamagedStateError(errors.Join(errors.New("it does not conform to the schema"), err))
	}
	return &tfprotov6.DynamicValue{MsgPack: layoutBlock.encodeAttributes(attributes)}, nil
}

// ReadResource returns the state unchanged, because there is no remote object.
func (subnetLayoutResource) ReadResource(_ context.Context, req *tfprotov6.ReadResourceRequest) (*tfprotov6.ReadResourceResponse, error) {
	return &tfprotov6.ReadResourceResponse{NewState: req.CurrentState}, nil
}

func (subnetLayoutResource) PlanResourceChange(ctx context.Context, req *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	resp := &tfprotov6.PlanResourceChangeResponse{PlannedState: req.ProposedNewState}
	warnings, err := planLayoutChange(ctx, req, resp)
	resp.Diagnostics = append(resp.Diagnostics, buildDiagnostics(err, warnings...)...)
	return resp, nil
}

// planLayoutChange sets the planned state, the private state and the replacement guard's error in resp.
func planLayoutChange(ctx context.Context, req *tfprotov6.PlanResourceChangeRequest, resp *tfprotov6.PlanResourceChangeResponse) ([]declaration.Warning, error) {
	prior, err := layoutBlock.decodeAttributes(req.PriorState)
	if err != nil {
		return nil, err
	}
	config, err := layoutBlock.decodeAttributes(req.Config)
	if err != nil {
		return nil, err
	}
	if config == nil {
		return planLayoutDestroy(ctx, prior)
	}
	plan, err := subnetlayout.PlanChange(ctx, prior, config)
	if prior != nil {
		resp.PlannedPrivate = layoutGuard.RecordUpdate(plan.Pinned)
	} else if rejection := layoutGuard.CheckCreate(req.PriorPrivate, plan.Pinned); rejection != nil {
		// Any err is reported too, because it may be why the pinned map was not enough.
		resp.Diagnostics = newErrorDiagnostics(rejection.Summary, rejection.Detail)
	}
	if err != nil {
		return nil, err
	}
	logUnknownDependency(ctx, layoutName, plan.UnknownDependency)
	maps.Copy(config, plan.Computed)
	resp.PlannedState = &tfprotov6.DynamicValue{MsgPack: layoutBlock.encodeAttributes(config)}
	return plan.Warnings, nil
}

func planLayoutDestroy(ctx context.Context, prior declaration.Attributes) ([]declaration.Warning, error) {
	pinned, err := subnetlayout.BuildPinnedFromState(ctx, prior)
	if warning := layoutGuard.FormatDestroyWarning(pinned); warning != nil {
		return []declaration.Warning{declaration.Warning(*warning)}, nil
	}
	return nil, err
}

// ApplyResourceChange returns the planned state, which is wholly known because
// Terraform plans again during apply. It drops the guard's private state.
func (subnetLayoutResource) ApplyResourceChange(_ context.Context, req *tfprotov6.ApplyResourceChangeRequest) (*tfprotov6.ApplyResourceChangeResponse, error) {
	return &tfprotov6.ApplyResourceChangeResponse{NewState: req.PlannedState}, nil
}

func (subnetLayoutResource) ImportResourceState(context.Context, *tfprotov6.ImportResourceStateRequest) (*tfprotov6.ImportResourceStateResponse, error) {
	return &tfprotov6.ImportResourceStateResponse{Diagnostics: newErrorDiagnostics("A subnet layout cannot be imported",
		"A subnet layout exists only in the state, so there is nothing to import. To adopt existing subnets, set their CIDR blocks in pinned and apply.")}, nil
}

// MoveResourceState accepts the state of a layout under another provider address, such as a fork's.
func (subnetLayoutResource) MoveResourceState(_ context.Context, req *tfprotov6.MoveResourceStateRequest) (*tfprotov6.MoveResourceStateResponse, error) {
	if req.SourceTypeName != layoutName {
		return &tfprotov6.MoveResourceStateResponse{Diagnostics: newErrorDiagnostics("Cannot move the state to a subnet layout", fmt.Sprintf(
			"The source is a %s, and only a %s can be moved to one. Remove the moved block, and set the existing CIDR blocks in pinned.", req.SourceTypeName, layoutName))}, nil
	}
	state, err := decodeRawLayoutState(req.SourceSchemaVersion, req.SourceState)
	return &tfprotov6.MoveResourceStateResponse{TargetState: state, Diagnostics: buildDiagnostics(err)}, nil
}

func newErrorDiagnostics(summary, detail string) []*tfprotov6.Diagnostic {
	return []*tfprotov6.Diagnostic{{Severity: tfprotov6.DiagnosticSeverityError, Summary: summary, Detail: detail}}
}
