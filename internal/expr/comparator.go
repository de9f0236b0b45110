package expr

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A comparator compares primitives, with the type conversions that ==, contains and filters share.
type comparator struct {
	budget *input.Budget
	// canonicalNumbers caches the canonical form of each text that needed
	// input.ParseNumber. It holds "" for text that is not a number.
	canonicalNumbers map[string]string
}

func newComparator(budget *input.Budget) *comparator {
	return &comparator{budget: budget, canonicalNumbers: map[string]string{}}
}

// selectComparisonKind returns the kind to which two primitives are converted
// before they are compared: bool over number, and number over string. Two
// strings are not converted, so "1.10" does not equal "1.1".
func selectComparisonKind(a, b wire.Kind) wire.Kind { return max(a, b) }

// compareElements is the equality of contains. It converts two primitives, and
// compares any other values as Terraform does.
func (c *comparator) compareElements(left, right *input.Value) (input.Tristate, error) {
	if !left.IsPresent() || !right.IsPresent() || !left.Kind().IsPrimitive() || !right.Kind().IsPrimitive() {
		return c.budget.CompareValues(left, right)
	}
	isEqual, err := c.comparePrimitives(left, right)
	return input.NewTristate(isEqual), err
}

// comparePrimitives reports whether two known, non-null primitives are equal. A
// value that cannot be converted is unequal.
func (c *comparator) comparePrimitives(left, right *input.Value) (bool, error) {
	kind := selectComparisonKind(left.Kind(), right.Kind())
	leftText, isLeftConvertible, err := c.canonicalizeValue(left, kind)
	if err != nil {
		return false, err
	}
	rightText, isRightConvertible, err := c.canonicalizeValue(right, kind)
	if err != nil {
		return false, err
	}
	cost := input.StepCost + input.TextCost(min(len(leftText), len(rightText)))
	return isLeftConvertible && isRightConvertible && leftText == rightText, c.budget.ChargeCost(left, cost)
}

// canonicalizeValue converts a primitive to kind, and returns text that is
// identical for equal values of that kind.
func (c *comparator) canonicalizeValue(value *input.Value, kind wire.Kind) (text string, isConvertible bool, err error) {
	switch kind {
	case wire.KindBool:
		parsed := input.ParseBool(value.Text())
		return strconv.FormatBool(parsed == input.True), parsed != input.Unknown, nil
	case wire.KindNumber:
		text, err = c.canonicalizeNumber(value)
		return text, text != "", err
	default:
		return value.Text(), true, nil
	}
}

// canonicalizeNumber returns "" if value is not convertible to a number.
func (c *comparator) canonicalizeNumber(value *input.Value) (string, error) {
	const maxInt64Digits, leadingCharacters = 19, "+-.0123456789iI"
	text := value.Text()
	if value.Type == wire.Number && len(text) < maxInt64Digits && !strings.Contains(text, ".") {
		return text, nil
	}
	text = strings.TrimSpace(text)
	if text == "" || strings.IndexByte(leadingCharacters, text[0]) < 0 {
		return "", nil
	}
	canonicalText, isCached := c.canonicalNumbers[text]
	if !isCached {
		if err := c.budget.ChargeCost(value, estimateNumberParsing(text)); err != nil {
			return "", err
		}
		canonicalText = formatCanonicalNumber(input.ParseNumber(text))
		c.canonicalNumbers[text] = canonicalText
	}
	return canonicalText, c.budget.ChargeCost(value, input.TextCost(len(text)))
}

// estimateNumberParsing returns the cost of input.ParseNumber, which is quadratic in len(text).
func estimateNumberParsing(text string) int {
	return input.ConversionCost + multiplySaturating(len(text), input.TextCost(len(text))/input.ConversionCost)
}

func formatCanonicalNumber(number *big.Float) string {
	if number == nil {
		return ""
	}
	if integer, accuracy := number.Int64(); accuracy == big.Exact {
		return strconv.FormatInt(integer, 10)
	}
	// Hexadecimal notation is exact, and is short however large the exponent is.
	return number.Text('p', 0)
}

// checkConvertibleToBool returns an error if value, which source compares only
// with bools, is neither a bool nor blank. Otherwise a typo of "false" would
// not match, and its row would be kept.
func checkConvertibleToBool(value, source *input.Value) error {
	if text := value.Text(); input.ParseBool(text) == input.Unknown && strings.TrimSpace(text) != "" {
		return value.Errorf("%s is %s, but %s compares it with a bool, so it must be %s.", value, value.DescribeType(), source, input.ExpectedBool)
	}
	return nil
}

func newNotComparableError(collection, source *input.Value) error {
	return collection.TypeErrorf("%s is %s, which %s can compare only with null.\nTest an attribute of it, or length(…) or contains(…).",
		collection, collection.DescribeType(), source)
}

// A refinedValue is a value with its refinements decoded, for repeated comparisons.
type refinedValue struct {
	*input.Value
	mayBeNull bool
	// knownPrefix is the prefix refinement of an unknown string.
	knownPrefix string
}

func readRefinements(value *input.Value) refinedValue {
	refined := refinedValue{Value: value, mayBeNull: value.MayBeNull()}
	if !value.IsKnown() {
		refined.knownPrefix = value.KnownPrefix()
	}
	return refined
}

// compareWithUnknown returns False if the refinements of unknown prove that it
// differs from other, and otherwise Unknown.
func compareWithUnknown(unknown, other refinedValue) input.Tristate {
	// A string that converts to a number or a bool contains only these characters.
	const numberAndBoolCharacters = "0123456789+-._ \t\r\ntruefalsyonip"
	var mayBeEqual bool
	switch {
	case other.IsNull():
		mayBeEqual = unknown.mayBeNull
	case !other.IsKnown():
		mayBeEqual = unknown.mayBeNull && other.mayBeNull || arePrefixesCompatible(unknown.knownPrefix, other.knownPrefix)
	case other.Type == wire.String:
		mayBeEqual = strings.HasPrefix(other.Text(), unknown.knownPrefix)
	default:
		mayBeEqual = strings.Trim(strings.ToLower(unknown.knownPrefix), numberAndBoolCharacters) == ""
	}
	if mayBeEqual {
		return input.Unknown
	}
	return input.False
}

// arePrefixesCompatible reports whether one string can start with both a and b.
func arePrefixesCompatible(a, b string) bool {
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}
