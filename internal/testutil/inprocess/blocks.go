package inprocess

import (
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/msgpack"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
)

// encodeConfig returns a configuration of type blockType. Names missing from attributes are null.
func encodeConfig(blockType cty.Type, attributes map[string]cty.Value) *tfprotov6.DynamicValue {
	config := map[string]cty.Value{}
	for name, attributeType := range blockType.AttributeTypes() {
		config[name] = cty.NullVal(attributeType)
		if value, isSet := attributes[name]; isSet {
			config[name] = value
		}
	}
	return encodeValue(cty.ObjectVal(config), blockType)
}

func decodeStateResponse(state *tfprotov6.DynamicValue, blockType cty.Type, diagnostics []*tfprotov6.Diagnostic) (response Response) {
	for _, diagnostic := range diagnostics {
		switch {
		case diagnostic.Severity == tfprotov6.DiagnosticSeverityWarning:
			response.Warnings = append(response.Warnings, diagnostic.Detail)
		case diagnostic.Attribute == nil:
			return Response{Err: errors.New(diagnostic.Detail)}
		default:
			return Response{Err: fmt.Errorf("%s: %s", diagnostic.Attribute.Steps()[0], diagnostic.Detail)}
		}
	}
	response.Result = panicOnError(msgpack.Unmarshal(state.MsgPack, blockType))
	return response
}

// ReadDataSource reads a data source on a new server. The result is its whole state.
func ReadDataSource(typeName string, attributes map[string]cty.Value) Response {
	blockType := convertToCtyType(providerSchema.DataSourceSchemas[typeName].ValueType())
	resp := panicOnError(provider.NewServer("test").ReadDataSource(context.Background(), &tfprotov6.ReadDataSourceRequest{TypeName: typeName, Config: encodeConfig(blockType, attributes)}))
	return decodeStateResponse(resp.State, blockType, resp.Diagnostics)
}
