//go:build unix

package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"os"
	"sync"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
)

// floorVariable is the environment variable that makes this program serve the floor.
const floorVariable = "HELPERS_BENCH_FLOOR"

// A floorProvider does no work: it replays results from files in the working
// directory, which the embedded real provider computes during the first plan.
type floorProvider struct {
	tfprotov6.ProviderServer
	// mutex prevents a call from reading a result that another is still storing.
	mutex             sync.Mutex
	resultsByChecksum map[uint32]*tfprotov6.DynamicValue
}

func serveFloor() error {
	return provider.Serve(&floorProvider{ProviderServer: provider.NewServer("floor"), resultsByChecksum: map[uint32]*tfprotov6.DynamicValue{}}, false)
}

func (f *floorProvider) loadOrComputeResult(request []*tfprotov6.DynamicValue, compute func() (*tfprotov6.DynamicValue, error)) (*tfprotov6.DynamicValue, error) {
	// A scenario has at most four distinct requests, so a CRC is enough to identify one.
	var checksum uint32
	for _, value := range request {
		checksum = crc32.Update(checksum, crc32.IEEETable, value.MsgPack)
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if result, isLoaded := f.resultsByChecksum[checksum]; isLoaded {
		return result, nil
	}
	path := fmt.Sprintf("floor-%x", checksum)
	data, err := os.ReadFile(path)
	result := &tfprotov6.DynamicValue{MsgPack: data}
	if err != nil {
		if result, err = compute(); err != nil {
			return nil, err
		}
		err = os.WriteFile(path, result.MsgPack, 0o644)
	}
	f.resultsByChecksum[checksum] = result
	return result, err
}

func (f *floorProvider) CallFunction(ctx context.Context, req *tfprotov6.CallFunctionRequest) (*tfprotov6.CallFunctionResponse, error) {
	result, err := f.loadOrComputeResult(req.Arguments, func() (*tfprotov6.DynamicValue, error) {
		resp, err := f.ProviderServer.CallFunction(ctx, req)
		if err != nil || resp.Error != nil {
			return nil, fmt.Errorf("the provider failed: %+v", resp)
		}
		return resp.Result, nil
	})
	return &tfprotov6.CallFunctionResponse{Result: result}, err
}

func (f *floorProvider) ReadDataSource(ctx context.Context, req *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	state, err := f.loadOrComputeResult([]*tfprotov6.DynamicValue{req.Config}, func() (*tfprotov6.DynamicValue, error) {
		resp, err := f.ProviderServer.ReadDataSource(ctx, req)
		if err != nil || resp.State == nil {
			return nil, fmt.Errorf("the provider failed: %+v", resp)
		}
		return resp.State, nil
	})
	return &tfprotov6.ReadDataSourceResponse{State: state}, err
}

func (*floorProvider) ValidateDataResourceConfig(context.Context, *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	return &tfprotov6.ValidateDataResourceConfigResponse{}, nil
}
