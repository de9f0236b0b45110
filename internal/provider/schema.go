package provider

import (
	"context"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/helper"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func (s *server) GetMetadata(ctx context.Context, req *tfprotov6.GetMetadataRequest) (*tfprotov6.GetMetadataResponse, error) {
	resp, err := s.ProviderServer.GetMetadata(ctx, req)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(s.functions)) {
		resp.Functions = append(resp.Functions, tfprotov6.FunctionMetadata{Name: name})
	}
	for _, name := range slices.Sorted(maps.Keys(s.dataSources)) {
		resp.DataSources = append(resp.DataSources, tfprotov6.DataSourceMetadata{TypeName: name})
	}
	for _, name := range slices.Sorted(maps.Keys(s.resources)) {
		resp.Resources = append(resp.Resources, tfprotov6.ResourceMetadata{TypeName: name})
	}
	return resp, nil
}

func (s *server) GetProviderSchema(ctx context.Context, req *tfprotov6.GetProviderSchemaRequest) (*tfprotov6.GetProviderSchemaResponse, error) {
	resp, err := s.ProviderServer.GetProviderSchema(ctx, req)
	if err != nil {
		return nil, err
	}
	maps.Copy(resp.Functions, s.buildSignatures())
	for name, d := range s.dataSources {
		resp.DataSourceSchemas[name] = d.buildSchema()
	}
	for name, r := range s.resources {
		resp.ResourceSchemas[name] = r.buildSchema()
	}
	return resp, nil
}

func (s *server) GetFunctions(ctx context.Context, req *tfprotov6.GetFunctionsRequest) (*tfprotov6.GetFunctionsResponse, error) {
	resp, err := s.ProviderServer.GetFunctions(ctx, req)
	if err != nil {
		return nil, err
	}
	maps.Copy(resp.Functions, s.buildSignatures())
	return resp, nil
}

func (s *server) buildSignatures() map[string]*tfprotov6.Function {
	signatures := map[string]*tfprotov6.Function{}
	for name, h := range s.functions {
		signature := &tfprotov6.Function{
			Summary:         h.Summary,
			Description:     describeFunction(h),
			DescriptionKind: tfprotov6.StringKindMarkdown,
			Return:          &tfprotov6.FunctionReturn{Type: toProtocolType(h.Row.ResultType())},
		}
		if len(h.Options) > 0 {
			signature.VariadicParameter = newFunctionParameter(declaration.Param{Name: helper.OptionsArgument, Type: wire.Dynamic, Description: "An optional object that sets any of the function's options. Pass at most one."})
		}
		for _, param := range h.Params {
			signature.Parameters = append(signature.Parameters, newFunctionParameter(param))
		}
		signatures[name] = signature
	}
	return signatures
}

func newFunctionParameter(param declaration.Param) *tfprotov6.FunctionParameter {
	return &tfprotov6.FunctionParameter{
		Name:            param.Name,
		Type:            toProtocolType(param.Type),
		Description:     param.Description,
		DescriptionKind: tfprotov6.StringKindMarkdown,
		AllowNullValue:  true,
		// Without this, one unknown leaf would make the whole result unknown.
		AllowUnknownValues: true,
	}
}

// toProtocolType converts a type that a function, data source or resource declares.
func toProtocolType(t wire.Type) tftypes.Type {
	switch t.Kind() {
	case wire.KindDynamic:
		return tftypes.DynamicPseudoType
	case wire.KindString:
		return tftypes.String
	case wire.KindNumber:
		return tftypes.Number
	case wire.KindBool:
		return tftypes.Bool
	case wire.KindList:
		return tftypes.List{ElementType: toProtocolType(t.ElementType())}
	case wire.KindMap:
		return tftypes.Map{ElementType: toProtocolType(t.ElementType())}
	case wire.KindObject:
		attributeTypes := map[string]tftypes.Type{}
		for name, attributeType := range t.Members() {
			attributeTypes[name] = toProtocolType(attributeType)
		}
		return tftypes.Object{AttributeTypes: attributeTypes}
	default:
		panic("a schema may not declare a set or a tuple: " + t)
	}
}
