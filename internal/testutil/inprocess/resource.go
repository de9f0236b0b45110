package inprocess

import (
	"context"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
)

const (
	layoutName     = "helpers_subnet_layout"
	numberPoolName = "helpers_number_pool"
)

var (
	layoutType     = convertToCtyType(providerSchema.ResourceSchemas[layoutName].ValueType())
	numberPoolType = convertToCtyType(providerSchema.ResourceSchemas[numberPoolName].ValueType())
)

// EncodeLayoutState returns a layout's state as Terraform stores it.
func EncodeLayoutState(state cty.Value) []byte {
	return panicOnError(ctyjson.Marshal(state, layoutType))
}

// EncodeNumberPoolState returns a number pool's state as Terraform stores it.
func EncodeNumberPoolState(state cty.Value) []byte {
	return panicOnError(ctyjson.Marshal(state, numberPoolType))
}

// ResourceRequests are the requests that Terraform sends to plan a resource.
type ResourceRequests struct {
	// StoredState has SchemaVersion, and is nil for a create.
	StoredState   []byte
	SchemaVersion int64
	// IsReplacement plans a create after the update, as -replace does.
	IsReplacement bool

	typeName  string
	stateType cty.Type
	// config and proposedState are nil for a destroy.
	config, proposedState *tfprotov6.DynamicValue
}

// NewLayoutRequests returns the requests for a layout's configuration. attributes is nil for a destroy.
func NewLayoutRequests(storedState []byte, attributes map[string]cty.Value) ResourceRequests {
	r := ResourceRequests{StoredState: storedState, typeName: layoutName, stateType: layoutType}
	if attributes != nil {
		r.config = encodeConfig(layoutType, attributes)
		r.proposedState = r.config
	}
	return r
}

// NewNumberPoolRequests returns the requests for a number pool's configuration.
func NewNumberPoolRequests(storedState []byte, attributes map[string]cty.Value) ResourceRequests {
	proposed := maps.Clone(attributes)
	if storedState != nil {
		// The framework compares the proposed state with the prior one, so the computed attributes matter.
		priorState := panicOnError(ctyjson.Unmarshal(storedState, numberPoolType))
		proposed["result"], proposed["retired"] = priorState.GetAttr("result"), priorState.GetAttr("retired")
	}
	return ResourceRequests{
		StoredState: storedState, typeName: numberPoolName, stateType: numberPoolType,
		config: encodeConfig(numberPoolType, attributes), proposedState: encodeConfig(numberPoolType, proposed),
	}
}

// ValidateConfig returns the error of "terraform validate", or nil.
func (r ResourceRequests) ValidateConfig() error {
	resp := panicOnError(provider.NewServer("test").ValidateResourceConfig(context.Background(), &tfprotov6.ValidateResourceConfigRequest{TypeName: r.typeName, Config: r.config}))
	return decodeStateResponse(r.config, r.stateType, resp.Diagnostics).Err
}

// SendRequests sends the requests of one plan to a new server, and returns the planned state undecoded.
func (r ResourceRequests) SendRequests(ctx context.Context) (*tfprotov6.DynamicValue, []*tfprotov6.Diagnostic) {
	server, null := provider.NewServer("test"), encodeValue(cty.NullVal(r.stateType), r.stateType)
	prior, config, proposed := null, null, null
	if r.config != nil {
		config, proposed = r.config, r.proposedState
		if resp := panicOnError(server.ValidateResourceConfig(ctx, &tfprotov6.ValidateResourceConfigRequest{TypeName: r.typeName, Config: config})); resp.Diagnostics != nil {
			return nil, resp.Diagnostics
		}
	}
	if r.StoredState != nil {
		resp := panicOnError(server.UpgradeResourceState(ctx, &tfprotov6.UpgradeResourceStateRequest{TypeName: r.typeName, Version: r.SchemaVersion, RawState: &tfprotov6.RawState{JSON: r.StoredState}}))
		if resp.UpgradedState == nil {
			return nil, resp.Diagnostics
		}
		prior = panicOnError(server.ReadResource(ctx, &tfprotov6.ReadResourceRequest{TypeName: r.typeName, CurrentState: resp.UpgradedState})).NewState
	}
	req := &tfprotov6.PlanResourceChangeRequest{TypeName: r.typeName, PriorState: prior, Config: config, ProposedNewState: proposed}
	resp := panicOnError(server.PlanResourceChange(ctx, req))
	if r.IsReplacement && !slices.ContainsFunc(resp.Diagnostics, func(d *tfprotov6.Diagnostic) bool { return d.Severity == tfprotov6.DiagnosticSeverityError }) {
		req.PriorState, req.PriorPrivate = null, resp.PlannedPrivate
		resp = panicOnError(server.PlanResourceChange(ctx, req))
	}
	return resp.PlannedState, resp.Diagnostics
}

// PlanChange plans the resource on a new server. The result is its whole planned state.
func (r ResourceRequests) PlanChange() Response {
	return captureLog(func(ctx context.Context) Response {
		state, diagnostics := r.SendRequests(ctx)
		return decodeStateResponse(state, r.stateType, diagnostics)
	})
}

// applyLayoutConfigs applies configs in order over one state, and returns the plan of the last.
func applyLayoutConfigs(configs ...cty.Value) (response Response) {
	var storedState []byte
	for i, config := range configs {
		if i > 0 {
			storedState = EncodeLayoutState(panicOnError(response.Result, response.Err))
		}
		var attributes map[string]cty.Value
		if !config.IsNull() {
			attributes = config.AsValueMap()
		}
		response = NewLayoutRequests(storedState, attributes).PlanChange()
	}
	return response
}
