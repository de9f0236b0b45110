package decode

import (
	"fmt"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

const (
	splitHint     = "Split the input across several calls."
	expansionHint = "Aliases and defaults count at each use. " + splitHint
)

var (
	// The YAML parser can allocate 600 bytes for each byte of a text.
	yamlTextLimit = input.Limit{Max: 4 << 20, Name: "4 MiB in one YAML text", Hint: "Split the file, and pass a map of the parts with { merge = true }."}
	sourceLimit   = input.Limit{Max: 32 << 20, Name: "32 MiB of source in one call", Hint: splitHint}
	// HCL's parser recurses for each unary operator, and a stack overflow cannot be recovered.
	typeTextLimit = input.Limit{Max: 256 << 10, Name: "256 KiB in a type", Hint: "Move large defaults into the data."}
	valueLimit    = input.Limit{Max: input.ValueLimit.Max, Name: input.ValueLimit.Name, Hint: expansionHint}
	sizeLimit     = input.Limit{Max: input.SizeLimit.Max, Name: "128 MiB of result", Hint: expansionHint}
)

// reportLimit stops the call. The error for l replaces every other error.
func (r *reporter) reportLimit(at position, l input.Limit) {
	if r.fatalErr == nil {
		r.fatalErr = fmt.Errorf("%s: the limit of %s is exceeded. %s", r.formatPosition(at), l.Name, l.Hint)
	}
}

// isStopped reports whether a limit was exceeded or the call was cancelled.
func (r *reporter) isStopped() bool { return r.fatalErr != nil }

// checkNesting reports whether a container may start at the current path.
func (r *reporter) checkNesting(at position) bool {
	if len(r.path) >= input.NestingLimit.Max {
		r.reportLimit(at, input.NestingLimit)
	}
	return !r.isStopped()
}

// chargeValues adds valueCount to total, and reports whether the call may continue.
func (r *reporter) chargeValues(total *int, valueCount int, at position) bool {
	const valuesPerCancellationCheck = 1 << 12
	previous := *total
	*total += valueCount
	if *total > valueLimit.Max {
		r.reportLimit(at, valueLimit)
	} else if previous/valuesPerCancellationCheck != *total/valuesPerCancellationCheck && r.fatalErr == nil {
		r.fatalErr = r.ctx.Err()
	}
	return !r.isStopped()
}

// chargeNodes counts the nodes that an adapter builds, which bounds the memory
// that is allocated before conversion starts.
func (r *reporter) chargeNodes(nodeCount int, at position) bool {
	return r.chargeValues(&r.nodeCount, nodeCount, at)
}
