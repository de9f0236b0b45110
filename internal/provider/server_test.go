package provider_test

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

func evalHCL(expression string) cty.Value { return inprocess.Eval(expression).Result }

func callFunction(ctx context.Context, t *testing.T, server tfprotov6.ProviderServer, req *tfprotov6.CallFunctionRequest) *tfprotov6.CallFunctionResponse {
	t.Helper()
	resp, err := server.CallFunction(ctx, req)
	if err != nil {
		t.Error(err)
	}
	return resp
}

func TestServer_PanicBecomesError(t *testing.T) {
	const expected = "the helpers provider has a bug: the CLI sent a malformed value"
	server, malformed := provider.NewServer("test"), &tfprotov6.DynamicValue{MsgPack: []byte{0x92, 0xc4}}

	resp := callFunction(t.Context(), t, server, &tfprotov6.CallFunctionRequest{Name: "flatten_tags", Arguments: []*tfprotov6.DynamicValue{malformed}})
	if resp.Error == nil || !strings.HasPrefix(resp.Error.Text, expected) {
		t.Errorf("function: actual %+v", resp.Error)
	}
	read, err := server.ReadDataSource(t.Context(), &tfprotov6.ReadDataSourceRequest{TypeName: "helpers_flatten_tags", Config: malformed})
	if err != nil || len(read.Diagnostics) != 1 || !strings.Contains(read.Diagnostics[0].Detail, expected[1:]) {
		t.Errorf("data source: actual %+v, %v", read, err)
	}
}

func TestCallFunction_EmptyArgumentIsNull(t *testing.T) {
	server := provider.NewServer("test")
	expected := callFunction(t.Context(), t, server, inprocess.NewCallRequest("enabled_subnets", evalHCL("null"), evalHCL("null"), evalHCL("null")))
	actual := callFunction(t.Context(), t, server, &tfprotov6.CallFunctionRequest{Name: "enabled_subnets", Arguments: []*tfprotov6.DynamicValue{{}, nil, {}}})
	if actual.Error != nil || !reflect.DeepEqual(actual, expected) {
		t.Errorf("actual %+v, expected %+v", actual, expected)
	}
}

func TestGetMetadata_OnlyFixedRowTypesHaveDataSource(t *testing.T) {
	resp, err := provider.NewServer("test").GetMetadata(t.Context(), &tfprotov6.GetMetadataRequest{})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"flatten_tags", "nic_asg_pairs", "enabled_subnets", "unnest", "flatten_tree"} {
		hasDynamicRows := name == "unnest" || name == "flatten_tree"
		if !strings.Contains(fmt.Sprint(resp.Functions), name) || strings.Contains(fmt.Sprint(resp.DataSources), name) == hasDynamicRows {
			t.Errorf("%s: the functions are %v, and the data sources %v", name, resp.Functions, resp.DataSources)
		}
	}
}

// More calls than the cache holds run at once, each several times. With
// -race this also shows that calls share nothing.
func TestCallFunction_Concurrent(t *testing.T) {
	sharedServer := provider.NewServer("test")
	var calls sync.WaitGroup
	for i := range 50 {
		tags := evalHCL(fmt.Sprintf(`{ for g in range(%d) : "g${g}" => { t = g } }`, i))
		for _, req := range []*tfprotov6.CallFunctionRequest{
			inprocess.NewCallRequest("flatten_tags", tags),
			inprocess.NewCallRequest("flatten_tree", tags),
			inprocess.NewCallRequest("unnest", tags, evalHCL(`"{g}.{t, v}"`), evalHCL(`"{g}"`)),
			inprocess.NewCallRequest("enabled_subnets", evalHCL(`"10.0.0.0/8"`), evalHCL(fmt.Sprintf(`[{ name = "a", min_hosts = %d }]`, i)), evalHCL(`{ cloud = "aws" }`)),
		} {
			expected := callFunction(t.Context(), t, provider.NewServer("test"), req)
			for range 4 {
				calls.Go(func() {
					if actual := callFunction(t.Context(), t, sharedServer, req); actual.Error != nil || !reflect.DeepEqual(actual, expected) {
						t.Errorf("%s: actual %+v, expected %+v", req.Name, actual, expected)
					}
				})
			}
		}
	}
	calls.Wait()
}

// A countdownContext is a context that is canceled after remainingChecks calls to Err.
type countdownContext struct {
	context.Context
	remainingChecks int
}

func (c *countdownContext) Err() error {
	if c.remainingChecks--; c.remainingChecks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCallFunction_CanceledCallIsNotCached(t *testing.T) {
	numbers := evalHCL(`{ n = range(300) }`)
	for name, options := range map[string]string{
		"while adding rows":               `{}`,
		"while every element is rejected": `{ where = { b = [] } }`,
		"behind an unknown filter":        `{ where = { a = unknown.number, b = [] } }`,
	} {
		t.Run(name, func(t *testing.T) {
			server := provider.NewServer("test")
			req := inprocess.NewCallRequest("unnest", numbers, evalHCL(`["n.{a}", "n.{b}"]`), evalHCL(`"{a}-{b}"`), evalHCL(options))
			ctx := &countdownContext{t.Context(), 100}
			if resp := callFunction(ctx, t, server, req); resp.Error == nil || resp.Error.Text != context.Canceled.Error() {
				t.Errorf("actual %+v", resp.Error)
			}
			if ctx.remainingChecks < -3 {
				t.Errorf("the call continued for %d steps after it was canceled", -ctx.remainingChecks)
			}
			expected := callFunction(t.Context(), t, provider.NewServer("test"), req)
			if actual := callFunction(t.Context(), t, server, req); actual.Error != nil || !reflect.DeepEqual(actual, expected) {
				t.Errorf("the next call differs: %+v", actual.Error)
			}
		})
	}
}

func TestCallFunction_RepeatedCallIsCached(t *testing.T) {
	server, req := provider.NewServer("test"), inprocess.NewCallRequest("flatten_tags", evalHCL(`{ g = { t = 1 } }`))
	expected := callFunction(t.Context(), t, server, req)
	// A call that was computed would notice that it is canceled.
	if actual := callFunction(&countdownContext{t.Context(), 0}, t, server, req); actual.Error != nil || !reflect.DeepEqual(actual, expected) {
		t.Errorf("actual %+v, expected %+v", actual, expected)
	}
}

func TestCallFunction_LargeResultIsEvictedByNextCall(t *testing.T) {
	server := provider.NewServer("test")
	tags := cty.ObjectVal(map[string]cty.Value{"t": cty.StringVal(strings.Repeat("x", 20<<20))})
	largeRequest := inprocess.NewCallRequest("flatten_tags", cty.ObjectVal(map[string]cty.Value{"g": tags}))
	isCached := func() bool {
		return callFunction(&countdownContext{t.Context(), 0}, t, server, largeRequest).Error == nil
	}

	callFunction(t.Context(), t, server, largeRequest)
	if !isCached() {
		t.Error("the latest result was computed again")
	}
	callFunction(t.Context(), t, server, inprocess.NewCallRequest("flatten_tags", evalHCL(`{}`)))
	if isCached() {
		t.Error("an earlier result is still cached, although it exceeds maxCachedBytes")
	}
}
