package decode

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// The bounds of a number. Terraform's numbers hold 154 decimal digits, and it
// writes out every digit that an exponent implies.
const (
	maxDigitCount = 150
	maxExponent   = 308

	numberTooLargeMessage = "exceeds the limit of 150 digits and an exponent of ±308 for a number. If it is an identifier, declare it as a string."
)

type numberStatus uint8

const (
	numberValid numberStatus = iota
	numberInvalid
	numberTooLarge
)

// parseNumber validates text and returns it in decimal. With allowRadixPrefix it
// also accepts YAML's 0x and 0o forms.
func parseNumber(text string, allowRadixPrefix bool) (decimal string, status numberStatus) {
	if allowRadixPrefix {
		if digits, ok := strings.CutPrefix(text, "0x"); ok {
			return parseRadixDigits(digits, 16, "0123456789abcdefABCDEF")
		}
		if digits, ok := strings.CutPrefix(text, "0o"); ok {
			return parseRadixDigits(digits, 8, "01234567")
		}
	}
	mantissa, exponent := trimSign(text), "0"
	if i := strings.IndexAny(mantissa, "eE"); i >= 0 {
		mantissa, exponent = mantissa[:i], trimSign(mantissa[i+1:])
	}
	integer, fraction, _ := strings.Cut(mantissa, ".")
	digitCount := len(integer) + len(fraction)
	if digitCount == 0 || exponent == "" || !hasOnlyDigits(integer) || !hasOnlyDigits(fraction) || !hasOnlyDigits(exponent) {
		return "", numberInvalid
	}
	if magnitude, err := strconv.Atoi(exponent); err != nil || magnitude > maxExponent || digitCount > maxDigitCount {
		return "", numberTooLarge
	}
	return text, numberValid
}

func parseRadixDigits(digits string, radix int, alphabet string) (decimal string, status numberStatus) {
	if digits == "" || strings.Trim(digits, alphabet) != "" {
		return "", numberInvalid
	}
	if len(digits) > maxDigitCount {
		return "", numberTooLarge
	}
	n, _ := new(big.Int).SetString(digits, radix)
	return parseNumber(n.String(), false)
}

func trimSign(text string) string {
	if text != "" && (text[0] == '+' || text[0] == '-') {
		return text[1:]
	}
	return text
}

func hasOnlyDigits(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

// hasLeadingZero reports whether a valid number starts with a zero that converting it would drop.
func hasLeadingZero(number string) bool {
	digits := trimSign(number)
	return len(digits) > 1 && digits[0] == '0' && hasOnlyDigits(digits[1:2])
}

var (
	commaGroupedNumber  = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	periodGroupedNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	decimalCommaNumber  = regexp.MustCompile(`^[+-]?\d+,\d+$`)
)

const groupedNumberMessage = "is an ambiguous number: its %s may be a thousands separator or a decimal separator. " +
	"Remove the digit grouping from an integer. Write a fraction with a period and a fourth decimal digit."

func (c *converter) writeNumber(n *node) {
	decimal, status := parseNumber(n.text, n.hasFlag(flagYAML))
	switch {
	case n.value != nil && n.kind == kindNumber && status != numberInvalid:
		// A Terraform number is within Terraform's own bounds. Only an infinity is invalid.
		c.writer.WriteValue(*n.value)
	case n.hasFlag(flagPeriodGroupsDigits) && strings.Contains(n.text, ".") && periodGroupedNumber.MatchString(n.text):
		c.reportAtPath(n.position, groupedNumberMessage, "period")
	case status == numberTooLarge:
		c.reportAtPath(n.position, numberTooLargeMessage)
	case status == numberValid:
		c.writeDecimal(decimal)
	case commaGroupedNumber.MatchString(n.text):
		c.reportAtPath(n.position, groupedNumberMessage, "comma")
	case decimalCommaNumber.MatchString(n.text):
		c.reportAtPath(n.position, "has a decimal comma, but must be a number with a decimal point. Replace the comma with a period.")
	default:
		c.reportAtPath(n.position, "must be a number. Write it in decimal digits, with no unit, spaces or digit grouping.")
	}
}

func (c *converter) writeDecimal(decimal string) {
	if hasOnlyDigits(trimSign(decimal)) {
		if integer, err := strconv.ParseInt(decimal, 10, 64); err == nil {
			c.writer.WriteInt(integer)
			return
		}
	}
	c.writer.WriteDecimal(decimal)
}
