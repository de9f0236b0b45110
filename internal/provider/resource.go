package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// A resourceHandler handles the requests for a resource type.
type resourceHandler interface {
	ValidateResourceConfig(context.Context, *tfprotov6.ValidateResourceConfigRequest) (*tfprotov6.ValidateResourceConfigResponse, error)
	UpgradeResourceState(context.Context, *tfprotov6.UpgradeResourceStateRequest) (*tfprotov6.UpgradeResourceStateResponse, error)
	ReadResource(context.Context, *tfprotov6.ReadResourceRequest) (*tfprotov6.ReadResourceResponse, error)
	PlanResourceChange(context.Context, *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error)
	ApplyResourceChange(context.Context, *tfprotov6.ApplyResourceChangeRequest) (*tfprotov6.ApplyResourceChangeResponse, error)
	ImportResourceState(context.Context, *tfprotov6.ImportResourceStateRequest) (*tfprotov6.ImportResourceStateResponse, error)
	MoveResourceState(context.Context, *tfprotov6.MoveResourceStateRequest) (*tfprotov6.MoveResourceStateResponse, error)
}

// A protocolResource is a resource type that is served without the framework.
type protocolResource interface {
	resourceHandler
	buildSchema() *tfprotov6.Schema
}

// selectResourceHandler returns the protocolResource for typeName, or else the framework's server.
func (s *server) selectResourceHandler(typeName string) resourceHandler {
	if resource, found := s.resources[typeName]; found {
		return resource
	}
	return s.ProviderServer
}

// handleWithRecovery calls handle and converts a panic to an error.
func handleWithRecovery[Request, Response any](ctx context.Context, handle func(context.Context, Request) (Response, error), req Request) (Response, error) {
	return callWithRecovery(ctx, func() (Response, error) { return handle(ctx, req) })
}

func (s *server) ValidateResourceConfig(ctx context.Context, req *tfprotov6.ValidateResourceConfigRequest) (*tfprotov6.ValidateResourceConfigResponse, error) {
	return handleWithRecovery(ctx, s.selectResourceHandler(req.TypeName).ValidateResourceConfig, req)
}

func (s *server) UpgradeResourceState(ctx context.Context, req *tfprotov6.UpgradeResourceStateRequest) (*tfprotov6.UpgradeResourceStateResponse, error) {
	return handleWithRecovery(ctx, s.selectResourceHandler(req.TypeName).UpgradeResourceState, req)
}

func (s *server) ReadResource(ctx context.Context, req *tfprotov6.ReadResourceRequest) (*tfprotov6.ReadResourceResponse, error) {
	return handleWithRecovery(ctx, s.selectResourceHandler(req.TypeName).ReadResource, req)
}

func (s *server) PlanResourceChange(ctx context.Context, req *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	return handleWithRecovery(ctx, s.selectResourceHandler(req.TypeName).PlanResourceChange, req)
}

func (s *server) ApplyResourceChange(ctx context.Context, req *tfprotov6.ApplyResourceChangeRequest) (*tfprotov6.ApplyResourceChangeResponse, error) {
	return handleWithRecovery(ctx, s.selectResourceHandler(req.TypeName).ApplyResourceChange, req)
}

func (s *server) ImportResourceState(ctx context.Context, req *tfprotov6.ImportResourceStateRequest) (*tfprotov6.ImportResourceStateResponse, error) {
	return handleWithRecovery(ctx, s.selectResourceHandler(req.TypeName).ImportResourceState, req)
}

func (s *server) MoveResourceState(ctx context.Context, req *tfprotov6.MoveResourceStateRequest) (*tfprotov6.MoveResourceStateResponse, error) {
	return handleWithRecovery(ctx, s.selectResourceHandler(req.TargetTypeName).MoveResourceState, req)
}
