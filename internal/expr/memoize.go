package expr

import "github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"

// maxMemoizedResults bounds the memory of one memoized function.
const maxMemoizedResults = 1 << 18

// Memoize wraps compute, which must depend only on the variables at
// variableIndexes, so that it caches its results. An inner loop evaluates an
// outer loop's variables many times in a row, and a Cartesian product also
// returns to earlier values.
func Memoize[T any](scope *Scope, variableIndexes []int, compute func(Bindings) T) func(Bindings) T {
	if len(variableIndexes) == 1 && scope.variables[variableIndexes[0]].IsRevisited {
		return memoizeAllResults(variableIndexes[0], compute)
	}
	return memoizeLastResult(variableIndexes, compute)
}

func memoizeAllResults[T any](variableIndex int, compute func(Bindings) T) func(Bindings) T {
	results := map[*input.Value]T{}
	return func(bindings Bindings) T {
		result, found := results[bindings[variableIndex]]
		if !found {
			result = compute(bindings)
			if len(results) < maxMemoizedResults {
				results[bindings[variableIndex]] = result
			}
		}
		return result
	}
}

func memoizeLastResult[T any](variableIndexes []int, compute func(Bindings) T) func(Bindings) T {
	var lastResult T
	hasResult, lastValues := false, make([]*input.Value, len(variableIndexes))
	return func(bindings Bindings) T {
		for i, variableIndex := range variableIndexes {
			if lastValues[i] != bindings[variableIndex] {
				hasResult, lastValues[i] = false, bindings[variableIndex]
			}
		}
		if !hasResult {
			hasResult, lastResult = true, compute(bindings)
		}
		return lastResult
	}
}
