package input

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// AsString returns v as a string value, converting a number or a bool. An
// unknown of any type becomes an unknown string, and null is an error.
func (v *Value) AsString() (*Value, error) {
	switch {
	case v.Type == wire.String && !v.IsNull():
		return v, nil
	case !v.IsKnown():
		return v.ReplaceValue(wire.UnknownLike(v.Value, wire.String)), nil
	}
	text, err := v.AsText()
	if err != nil {
		return nil, err
	}
	return v.ReplaceValue(wire.NewString(text)), nil
}

// AsText converts a known string, number or bool to a Go string.
func (v *Value) AsText() (string, error) {
	if v.IsNull() || !v.Kind().IsPrimitive() {
		return "", v.NewTypeError("a string")
	}
	return v.Text(), nil
}

// AsChoice returns the known value v as a string, which must be one of choices.
func (v *Value) AsChoice(choices ...string) (string, error) {
	text, err := v.AsText()
	if err == nil && !slices.Contains(choices, text) {
		err = v.Errorf("%s is not a valid choice.%s\nThe choices are %s.", v, typo.FormatSuggestion(text, choices), JoinQuoted(choices, "and"))
	}
	return text, err
}

// AsTristate converts the non-null value v to a bool, in any spelling that ParseBool accepts.
func (v *Value) AsTristate() (Tristate, error) {
	if !v.IsKnown() {
		return Unknown, nil
	}
	if v.Kind().IsPrimitive() {
		if parsed := ParseBool(v.Text()); parsed != Unknown {
			return parsed, nil
		}
	}
	return Unknown, v.NewTypeError(ExpectedBool)
}

// ExpectedBool describes a bool for NewTypeError.
const ExpectedBool = "a bool: true, yes, y, on or 1, or false, no, n, off or 0"

// ParseBool parses the spellings of a bool that YAML and spreadsheets use, in any
// letter case. It returns Unknown for any other text.
func ParseBool(text string) Tristate {
	if value, ok := typo.ParseBool(text); ok {
		return NewTristate(value)
	}
	return Unknown
}

// maxIntegerBits is the bit length at which AsInteger saturates. It exceeds the
// size of any address space, and avoids expanding a number such as "1e999999999".
const maxIntegerBits = 256

// AsIntegerAtLeast is AsInteger for a value that must not be less than minimum.
func (v *Value) AsIntegerAtLeast(minimum int64) (*big.Int, error) {
	integer, err := v.AsInteger()
	if err == nil && integer.Cmp(big.NewInt(minimum)) < 0 {
		return nil, v.Errorf("%s must be an integer, %d or greater.", v, minimum)
	}
	return integer, err
}

// AsInteger converts the known, non-null number or numeric string v to an integer.
func (v *Value) AsInteger() (*big.Int, error) {
	if !v.Kind().IsPrimitive() {
		return nil, v.NewTypeError("an integer")
	}
	if smallInteger, err := strconv.ParseInt(v.Text(), 10, 64); err == nil {
		return big.NewInt(smallInteger), nil
	}
	number := ParseNumber(v.Text())
	switch {
	case number == nil:
		return nil, v.NewTypeError("an integer")
	case !number.IsInt():
		return nil, v.Errorf("%s must be an integer.", v)
	case number.MantExp(nil) > maxIntegerBits:
		return new(big.Int).Lsh(big.NewInt(int64(number.Sign())), maxIntegerBits), nil
	}
	integer, _ := number.Int(nil)
	return integer, nil
}

// ParseNumber parses a number as Terraform does. It returns nil if text is not a number.
func ParseNumber(text string) *big.Float {
	text = strings.TrimSpace(text)
	if smallInteger, err := strconv.ParseInt(text, 10, 64); err == nil {
		return new(big.Float).SetInt64(smallInteger)
	}
	number, err := cty.ParseNumberVal(text)
	if err != nil {
		return nil
	}
	return number.AsBigFloat()
}
