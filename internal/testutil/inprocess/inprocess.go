// Package inprocess simulates Terraform in tests and benchmarks. It calls the
// provider's server directly, and encodes values with go-cty as Terraform does.
package inprocess

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/hashicorp/terraform-plugin-log/tflogtest"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/msgpack"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
)

var providerSchema = func() *tfprotov6.GetProviderSchemaResponse {
	return panicOnError(provider.NewServer("test").GetProviderSchema(context.Background(), &tfprotov6.GetProviderSchemaRequest{}))
}()

// panicOnError is for bugs in a test itself, such as an argument that Terraform would reject.
func panicOnError[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func convertToCtyType(protocolType tftypes.Type) (converted cty.Type) {
	panicOnError(0, converted.UnmarshalJSON(panicOnError(protocolType.MarshalJSON()))) //nolint:staticcheck // JSON is the only form that the two libraries share.
	return converted
}

func encodeValue(value cty.Value, valueType cty.Type) *tfprotov6.DynamicValue {
	return &tfprotov6.DynamicValue{MsgPack: panicOnError(msgpack.Marshal(panicOnError(convert.Convert(value, valueType)), valueType))}
}

func getParameter(functionName string, argumentIndex int) *tfprotov6.FunctionParameter {
	signature := providerSchema.Functions[functionName]
	if argumentIndex < len(signature.Parameters) {
		return signature.Parameters[argumentIndex]
	}
	return signature.VariadicParameter
}

// NewCallRequest returns the request that Terraform sends for a function call.
func NewCallRequest(functionName string, args ...cty.Value) *tfprotov6.CallFunctionRequest {
	req := &tfprotov6.CallFunctionRequest{Name: functionName}
	for i, arg := range args {
		req.Arguments = append(req.Arguments, encodeValue(arg, convertToCtyType(getParameter(functionName, i).Type)))
	}
	return req
}

// A Response is the decoded response to a request.
type Response struct {
	// Result is cty.NilVal if Err is set.
	Result cty.Value
	// Err starts with the name of the argument or attribute that it points at.
	Err error
	// UnknownDependency is the path in the warning about an unknown result, or "".
	UnknownDependency string
	// Log is the log output, and Warnings has the detail of each warning diagnostic.
	Log      string
	Warnings []string
}

var unknownDependencyPattern = regexp.MustCompile(`keys depend on (.*), which is unknown$`)

// CallFunction calls a function on a new server.
func CallFunction(functionName string, args ...cty.Value) Response {
	return captureLog(func(ctx context.Context) Response {
		resp := panicOnError(provider.NewServer("test").CallFunction(ctx, NewCallRequest(functionName, args...)))
		switch callErr := resp.Error; {
		case callErr == nil:
			return Response{Result: panicOnError(msgpack.Unmarshal(resp.Result.MsgPack, convertToCtyType(providerSchema.Functions[functionName].Return.Type)))}
		case callErr.FunctionArgument == nil:
			return Response{Err: errors.New(callErr.Text)}
		default:
			return Response{Err: fmt.Errorf("%s: %s", getParameter(functionName, int(*callErr.FunctionArgument)).Name, callErr.Text)}
		}
	})
}

func captureLog(sendRequest func(context.Context) Response) Response {
	var logBuffer bytes.Buffer
	response := sendRequest(tflogtest.RootLogger(context.Background(), &logBuffer))
	response.Log = logBuffer.String()
	for _, line := range panicOnError(tflogtest.MultilineJSONDecode(&logBuffer)) {
		if match := unknownDependencyPattern.FindStringSubmatch(fmt.Sprint(line["@message"])); match != nil && line["@level"] == "warn" {
			response.UnknownDependency = match[1]
		}
	}
	return response
}
