//go:build unix

package main

// A workload is one problem, solved both with the provider and in plain HCL.
type workload struct {
	name string
	// generateInput returns the value of local.input that produces rowCount rows.
	generateInput func(rowCount int) any
	// inputType is the input's type constraint, for a scenario that passes it in a variable.
	inputType string
	// call is the expression to measure.
	call string
	// plainHCL is the baseline: an expression with the same value as call. It may
	// refer to the locals that plainHCLLocals defines.
	plainHCL, plainHCLLocals string
	// baselineVariableType, if set, makes the baseline pass plainHCL through a child
	// module's variable of that type.
	baselineVariableType string
	// dataSourceType and dataSourceArguments give the data source that is equivalent to call, if any.
	dataSourceType, dataSourceArguments string
	// isGrouped is whether the result is a map of collections of rows, rather than a collection of rows.
	isGrouped bool
}

type jsonObject = map[string]any

// forEachChunk splits the indexes below count into consecutive chunks of varying
// length, at most maxLength, and calls visit with the half-open bounds of each.
func forEachChunk(count, maxLength int, visit func(chunkIndex, start, end int)) {
	for chunkIndex, start := 0, 0; start < count; chunkIndex++ {
		end := min(count, start+1+chunkIndex*7%maxLength)
		visit(chunkIndex, start, end)
		start = end
	}
}
