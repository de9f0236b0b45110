package provider

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/helper"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func (s *server) CallFunction(ctx context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	h := s.functions[req.Name]
	if h == nil {
		return s.ProviderServer.CallFunction(ctx, req)
	}
	result, err := s.cache.getOrCompute(ctx, req.Name, req.Arguments, func() (encodedResult, error) { return callFunction(ctx, h, req.Arguments) })
	if err != nil {
		return &tfprotov6.CallFunctionResponse{Error: newFunctionError(h, err)}, nil
	}
	return &tfprotov6.CallFunctionResponse{Result: result}, nil
}

func callFunction(ctx context.Context, h *helper.Helper, encoded []*tfprotov6.DynamicValue) (encodedResult, error) {
	if len(encoded) < len(h.Params) {
		return encodedResult{}, fmt.Errorf("%s takes %d arguments, but got %d", h.Name, len(h.Params), len(encoded))
	}
	arguments := make([]wire.Value, len(encoded))
	for i, argument := range encoded {
		declared := wire.Dynamic
		if i < len(h.Params) {
			declared = h.Params[i].Type
		}
		var err error
		if arguments[i], err = decodeValue(argument, declared); err != nil {
			return encodedResult{}, err
		}
	}
	result, err := h.Call(ctx, arguments)
	if err != nil {
		return encodedResult{}, err
	}
	return encodedResult{result.Value.Encode(h.Row.ResultType()), result.UnknownDependency}, nil
}

func newFunctionError(h *helper.Helper, err error) *tfprotov6.FunctionError {
	// Terraform and OpenTofu append their own period to the message.
	functionErr := &tfprotov6.FunctionError{Text: strings.TrimSuffix(err.Error(), ".")}
	switch name := findErrorArgument(err); name {
	case "":
	case helper.OptionsArgument:
		functionErr.FunctionArgument = new(int64(len(h.Params)))
	default:
		functionErr.FunctionArgument = new(int64(slices.IndexFunc(h.Params, func(p declaration.Param) bool { return p.Name == name })))
	}
	return functionErr
}
