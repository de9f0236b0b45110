package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/helper"
)

// A dataSource is a helper whose arguments and options are attributes.
type dataSource struct {
	block
	helper *helper.Helper
}

// computeState returns the state for a configuration: the same attributes, with the result.
func (d *dataSource) computeState(ctx context.Context, config *tfprotov6.DynamicValue) (encodedResult, error) {
	attributes, err := d.decodeAttributes(config)
	if err != nil {
		return encodedResult{}, err
	}
	result, err := d.helper.Read(ctx, attributes)
	if err != nil {
		return encodedResult{}, err
	}
	attributes[declaration.ResultAttribute] = result.Value
	return encodedResult{d.encodeAttributes(attributes), result.UnknownDependency}, nil
}

func (s *server) ReadDataSource(ctx context.Context, req *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	d := s.dataSources[req.TypeName]
	if d == nil {
		return s.ProviderServer.ReadDataSource(ctx, req)
	}
	state, err := s.cache.getOrCompute(ctx, req.TypeName, []*tfprotov6.DynamicValue{req.Config}, func() (encodedResult, error) { return d.computeState(ctx, req.Config) })
	return &tfprotov6.ReadDataSourceResponse{State: state, Diagnostics: buildDiagnostics(err)}, nil
}

// ValidateDataResourceConfig computes the whole result. Terraform defers
// reading a data source that has any unknown input, and an error in the known
// part should not wait until apply.
func (s *server) ValidateDataResourceConfig(ctx context.Context, req *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	read, err := s.ReadDataSource(ctx, &tfprotov6.ReadDataSourceRequest{TypeName: req.TypeName, Config: req.Config})
	if err != nil {
		return nil, err
	}
	return &tfprotov6.ValidateDataResourceConfigResponse{Diagnostics: read.Diagnostics}, nil
}
