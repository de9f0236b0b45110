// Package provider serves the functions, data sources and resources over the
// plugin protocol. No other package of the provider imports the plugin libraries.
//
// terraform-plugin-framework serves the provider itself and helpers_number_pool.
// Everything else is served at the protocol level, on Terraform's encoded values,
// because the framework drops the refinements of unknown values and takes
// quadratic time over a set or over a resource's rows.
package provider

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/helper"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// Address is the provider's source address.
const Address = "registry.terraform.io/terraformproviderhelpers/helpers"

// Serve runs server until Terraform ends the process. If debugging is set, it
// prints the settings with which Terraform can attach to the running process.
func Serve(server tfprotov6.ProviderServer, debugging bool) error {
	// By default the framework writes a trace line for each element of each list and
	// map, in quadratic time, and Terraform parses the lines only to discard them.
	const frameworkLogLevel = "TF_LOG_SDK_FRAMEWORK"
	if err := os.Setenv(frameworkLogLevel, cmp.Or(os.Getenv(frameworkLogLevel), "warn")); err != nil {
		return err
	}
	var options []tf6server.ServeOpt
	if debugging {
		options = append(options, tf6server.WithManagedDebug())
	}
	return tf6server.Serve(Address, func() tfprotov6.ProviderServer { return server }, options...)
}

type server struct {
	// ProviderServer is the framework's server. It handles every request whose
	// function or type name is in none of the maps below.
	tfprotov6.ProviderServer

	functions   map[string]*helper.Helper
	dataSources map[string]*dataSource
	resources   map[string]protocolResource
	cache       *resultCache
}

// NewServer returns the provider's server, which is safe for concurrent use.
func NewServer(version string) tfprotov6.ProviderServer {
	s := &server{
		ProviderServer: providerserver.NewProtocol6(frameworkProvider{version})(),
		functions:      map[string]*helper.Helper{},
		dataSources:    map[string]*dataSource{},
		resources:      map[string]protocolResource{layoutName: subnetLayoutResource{}},
		cache:          newResultCache(),
	}
	for _, h := range helper.All() {
		s.functions[h.Name] = h
		if h.HasDataSource() {
			s.dataSources[providerTypeName+"_"+h.Name] = &dataSource{newBlock(&h.Declaration), h}
		}
	}
	return s
}

// decodeValue returns a view of v, which may be in either of the protocol's encodings.
func decodeValue(v *tfprotov6.DynamicValue, declared wire.Type) (wire.Value, error) {
	switch {
	case v == nil:
		return wire.Null(declared), nil
	case len(v.JSON) > 0:
		return wire.DecodeJSON(v.JSON, declared)
	default:
		return wire.Decode(v.MsgPack, declared)
	}
}

// callWithRecovery calls f and converts a panic to an error. The plugin libraries
// do not recover, and a crashed plugin fails every other call of the run.
func callWithRecovery[T any](ctx context.Context, f func() (T, error)) (_ T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			tflog.Error(ctx, "Recovered from a panic", map[string]any{"stack": string(debug.Stack())})
			err = fmt.Errorf("the helpers provider has a bug: %v. Please report it, with the stack that TF_LOG=error shows", cause)
		}
	}()
	return f()
}

// logUnknownDependency logs why a result is unknown. Terraform's own error, "Invalid
// for_each argument", does not say.
func logUnknownDependency(ctx context.Context, name, path string) {
	if path != "" {
		tflog.Warn(ctx, fmt.Sprintf("The result of %s is unknown, because its keys depend on %s, which is unknown", name, path))
	}
}
