package expr

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var (
	formatVerbRegexp       = regexp.MustCompile(`%[^a-zA-Z%]*.`)
	digitsRegexp           = regexp.MustCompile(`[0-9]+`)
	exponentNotationRegexp = regexp.MustCompile(`^[-+]?[0-9.]+[eEpP][-+]?([0-9]{1,10})$`)
)

// compileFormatString validates the first argument of format, and records its
// verbCount and totalWidth in call.
func compileFormatString(call *callExpr) error {
	formatString, ok := getStringLiteral(call.operandList[0])
	if !ok {
		return call.source.Errorf("The first argument of format must be a string literal in single quotes, so that data is never parsed as a format string.")
	}
	for _, verb := range formatVerbRegexp.FindAllString(formatString, -1) {
		call.verbCount++
		for _, digits := range digitsRegexp.FindAllString(verb, -1) {
			width, _ := strconv.ParseInt(digits, 10, 32) // On overflow, ParseInt returns the maximum.
			call.totalWidth = addSaturating(call.totalWidth, int(width))
		}
	}
	if err := chargeEstimate(call.budget, call.source, estimateAllocation(call.totalWidth)); err != nil {
		return err
	}
	if _, err := stdlib.Format(cty.StringVal(formatString), newDummyFormatArguments(call)...); err != nil {
		return call.source.Errorf("This format string does not match its arguments: %v.", err)
	}
	return nil
}

// newDummyFormatArguments returns a value for each argument after the format
// string. Each is "0", which converts to the type of every verb.
func newDummyFormatArguments(call *callExpr) []cty.Value {
	return slices.Repeat([]cty.Value{cty.StringVal("0")}, len(call.operandList)-1)
}

func estimateFormat(call *callExpr, args []*input.Value) costEstimate {
	maxArgumentSize := 0
	for _, arg := range args[1:] {
		maxArgumentSize = max(maxArgumentSize, arg.Size(), estimateDecimalExpansion(arg))
	}
	return costEstimate{
		cost:       estimateCtyCall(call, args).cost + multiplySaturating(call.verbCount, input.ConversionCost+input.UnicodeCost(maxArgumentSize)),
		resultSize: call.totalWidth + multiplySaturating(call.verbCount, maxArgumentSize),
	}
}

// estimateDecimalExpansion returns the number of decimal digits in a string such
// as "1e999999", plus a quadratic term for the time that formatting them takes.
// It returns 0 for any other arg.
func estimateDecimalExpansion(arg *input.Value) int {
	if arg.Type != wire.String {
		return 0
	}
	match := exponentNotationRegexp.FindStringSubmatch(arg.Text())
	if match == nil {
		return 0
	}
	exponent, _ := strconv.ParseInt(match[1], 10, 32)
	return int(min(exponent+exponent*exponent/1000, maxEstimate))
}
