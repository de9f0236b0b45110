//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	"github.com/zclconf/go-cty/cty/msgpack"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

func convertToCty(b *testing.B, data any) cty.Value {
	dataJSON, err := json.Marshal(data)
	if err != nil {
		b.Fatal(err)
	}
	value, err := stdlib.JSONDecode(cty.StringVal(string(dataJSON)))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// evaluateArguments returns the function that a workload calls and its arguments, with the
// input as jsondecode gives it.
func evaluateArguments(b *testing.B, w workload, rowCount int) (functionName string, args []cty.Value) {
	input := convertToCty(b, w.generateInput(rowCount))
	parsed, diagnostics := hclsyntax.ParseExpression([]byte(w.call), "", hcl.InitialPos)
	call := parsed.(*hclsyntax.FunctionCallExpr)
	evalContext := &hcl.EvalContext{Variables: map[string]cty.Value{"local": cty.ObjectVal(map[string]cty.Value{"input": input})}}
	for _, arg := range call.Args {
		value, argumentDiagnostics := arg.Value(evalContext)
		args, diagnostics = append(args, value), append(diagnostics, argumentDiagnostics...)
	}
	if diagnostics.HasErrors() {
		b.Fatal(diagnostics)
	}
	return strings.TrimPrefix(call.Name, "provider::helpers::"), args
}

// BenchmarkCall times the provider alone, from the bytes of a request to the
// bytes of its response.
func BenchmarkCall(b *testing.B) {
	for _, w := range slices.Concat(rowFunctionWorkloads, untypedWorkloads, decoderWorkloads, []workload{lookupWorkload}) {
		for _, rowCount := range []int{1_000, 10_000, 100_000} {
			b.Run(fmt.Sprint(w.name, "/", rowCount), func(b *testing.B) {
				functionName, args := evaluateArguments(b, w, rowCount)
				req := inprocess.NewCallRequest(functionName, args...)
				b.ReportAllocs()
				for b.Loop() {
					// A new server has an empty cache.
					if resp, err := provider.NewServer("bench").CallFunction(b.Context(), req); err != nil || resp.Error != nil {
						b.Fatal(resp, err)
					}
				}
			})
		}
	}
}

// BenchmarkLayout times the provider alone over the requests of a plan that adds
// one subnet: validate, upgrade the state, and plan. It alternates between two sizes.
func BenchmarkLayout(b *testing.B) {
	blockCounts := []int{500, 5_000}
	requests, durations := make([]inprocess.ResourceRequests, len(blockCounts)), make([]time.Duration, len(blockCounts))
	for i, blockCount := range blockCounts {
		buildConfig := func(hasAddedEntry bool) map[string]cty.Value {
			return convertToCty(b, jsonObject{"base_cidrs": []string{layoutBaseCIDR}, "cloud": "azure", "subnets": generateSubnets(blockCount-1, hasAddedEntry, false)}).AsValueMap()
		}
		requests[i] = inprocess.NewLayoutRequests(inprocess.EncodeLayoutState(inprocess.NewLayoutRequests(nil, buildConfig(false)).PlanChange().Result), buildConfig(true))
	}
	for b.Loop() {
		for i, request := range requests {
			start := time.Now()
			if _, diagnostics := request.SendRequests(b.Context()); diagnostics != nil {
				b.Fatal(diagnostics[0])
			}
			durations[i] += time.Since(start)
		}
	}
	for i, blockCount := range blockCounts {
		b.ReportMetric(durations[i].Seconds()*1000/float64(b.N), fmt.Sprintf("ms/%d-blocks", blockCount))
	}
	b.ReportMetric(durations[1].Seconds()/durations[0].Seconds(), "growth")
}

// BenchmarkGoCty times what go-cty would take just to decode the same arguments
// and encode the same result, with no work between. It is why internal/wire exists.
func BenchmarkGoCty(b *testing.B) {
	for _, w := range rowFunctionWorkloads {
		b.Run(fmt.Sprint(w.name, "/", 10_000), func(b *testing.B) {
			functionName, args := evaluateArguments(b, w, 10_000)
			result := inprocess.CallFunction(functionName, args...).Result
			returnType := result.Type()
			if w.dataSourceType == "" {
				returnType = cty.DynamicPseudoType
			}
			encoded, err := msgpack.Marshal(cty.TupleVal(args), cty.DynamicPseudoType)
			b.ReportAllocs()
			for err == nil && b.Loop() {
				if _, err = msgpack.Unmarshal(encoded, cty.DynamicPseudoType); err == nil {
					_, err = msgpack.Marshal(result, returnType)
				}
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
