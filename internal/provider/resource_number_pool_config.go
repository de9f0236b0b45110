package provider

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/numberpool"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
)

const (
	maxPoolKeyCount      = 5000
	maxPoolReservedCount = 1000
	defaultPoolStep      = 10
)

// A numberPoolConfig is the known part of a pool's configuration. Request omits
// unknown keys, pins and reserved numbers, and has the widest value for an unknown bound.
type numberPoolConfig struct {
	numberpool.Request
	// firstUnknown is nil if the configuration is wholly known.
	firstUnknown   *numberPoolPath
	hasUnknownKeys bool
}

// A numberPoolPath is an attribute or, if key is an int or a string, one of its elements.
type numberPoolPath struct {
	attribute string
	key       any
}

func (p numberPoolPath) String() string {
	if p.key == nil {
		return p.attribute
	}
	return fmt.Sprintf("%s[%#v]", p.attribute, p.key)
}

// newError returns an error whose first sentence has p as its subject.
func (p numberPoolPath) newError(format string, args ...any) error {
	return numberpool.NewAttributeError(p.attribute, "%s %s", p, fmt.Sprintf(format, args...))
}

// decodeNumberPoolConfig reports every error that does not depend on the state or on an unknown.
func decodeNumberPoolConfig(rawConfig tftypes.Value) (numberPoolConfig, error) {
	attributes := unwrapValue[map[string]tftypes.Value](rawConfig)
	var config numberPoolConfig
	for _, decodeAttributes := range []func(map[string]tftypes.Value) error{
		config.decodeKeys, config.decodeBounds, config.decodeStep, config.decodePinned, config.decodeReserved,
	} {
		if err := decodeAttributes(attributes); err != nil {
			return config, err
		}
	}
	return config, config.Validate()
}

// checkPresent reports whether value is known and not null, and records path if it is the first unknown.
func (c *numberPoolConfig) checkPresent(value tftypes.Value, path numberPoolPath) bool {
	if !value.IsKnown() {
		c.firstUnknown = cmp.Or(c.firstUnknown, new(path))
	}
	return value.IsKnown() && !value.IsNull()
}

func (c *numberPoolConfig) decodeKeys(attributes map[string]tftypes.Value) error {
	ordered, unordered := numberPoolPath{attribute: "ordered_keys"}, numberPoolPath{attribute: "unordered_keys"}
	c.IsOrdered = c.checkPresent(attributes[ordered.attribute], ordered)
	isUnordered := c.checkPresent(attributes[unordered.attribute], unordered)
	const hint = "Set exactly one: ordered_keys if the numbers must increase along the list, and otherwise unordered_keys."
	switch {
	case c.IsOrdered && isUnordered:
		return ordered.newError("and unordered_keys are both set. %s", hint)
	case isUnordered:
		return c.decodeKeyList(attributes[unordered.attribute], unordered)
	case attributes[ordered.attribute].IsNull() && attributes[unordered.attribute].IsNull():
		return ordered.newError("and unordered_keys are both null. %s An empty list is allowed.", hint)
	case attributes[ordered.attribute].IsNull():
		c.hasUnknownKeys = true
		return nil
	}
	// The type of an unknown may be known, and so may be checked before apply.
	switch list := attributes[ordered.attribute]; list.Type().(type) {
	case tftypes.Set:
		return ordered.newError("is a set, which has no order. Take the keys from the source list, as in rules[*].name. If their order means nothing, use unordered_keys.")
	case tftypes.List, tftypes.Tuple:
	default:
		if !list.Type().Equal(tftypes.DynamicPseudoType) {
			return ordered.newError("must be a list of strings. Take the keys from the source list, as in rules[*].name. " +
				"A map has no order, and keys() sorts alphabetically: if the order means nothing, use unordered_keys.")
		}
	}
	if !c.IsOrdered {
		c.hasUnknownKeys = true
		return nil
	}
	return c.decodeKeyList(attributes[ordered.attribute], ordered)
}

func (c *numberPoolConfig) decodeKeyList(list tftypes.Value, listPath numberPoolPath) error {
	elements := unwrapValue[[]tftypes.Value](list)
	if len(elements) > maxPoolKeyCount {
		return listPath.newError("has %d keys, and the limit is %d. Divide the keys among several pools whose bounds do not overlap.", len(elements), maxPoolKeyCount)
	}
	indexesByKey := make(map[string]int, len(elements))
	for index, element := range elements {
		path := numberPoolPath{listPath.attribute, index}
		if element.IsNull() {
			return path.newError("is null. Give every key a name.")
		}
		if !c.checkPresent(element, path) {
			c.hasUnknownKeys = true
			continue
		}
		key, isPrimitive := convertToPoolKey(element)
		if !isPrimitive {
			return path.newError("must be a string. For a list of objects, select the attribute that names each one, as in rules[*].name.")
		}
		if key == "" {
			return path.newError("is empty. Give every key a name.")
		}
		if otherIndex, isDuplicate := indexesByKey[key]; isDuplicate {
			return numberPoolPath{listPath.attribute, otherIndex}.newError("and %s are duplicates: both are %q. Each key has one number, so rename one of them.", path, key)
		}
		indexesByKey[key] = index
		c.Keys = append(c.Keys, key)
	}
	return nil
}

func (c *numberPoolConfig) decodeBounds(attributes map[string]tftypes.Value) (err error) {
	// The framework rejects a null for these required attributes.
	if c.Min, err = c.decodeNumber(attributes["min"], numberPoolPath{attribute: "min"}, -numberpool.MaxMagnitude); err != nil {
		return err
	}
	c.Max, err = c.decodeNumber(attributes["max"], numberPoolPath{attribute: "max"}, numberpool.MaxMagnitude)
	return err
}

func (c *numberPoolConfig) decodeStep(attributes map[string]tftypes.Value) (err error) {
	step, unorderedKeys, path := attributes["step"], attributes["unordered_keys"], numberPoolPath{attribute: "step"}
	if c.checkPresent(step, path) && (attributes["ordered_keys"].IsNull() || unorderedKeys.IsKnown() && !unorderedKeys.IsNull()) {
		return path.newError("applies only to ordered_keys. Remove it: with unordered_keys, a new key takes the lowest free number.")
	}
	if c.Step, err = c.decodeNumber(step, path, defaultPoolStep); err == nil && c.Step < 1 {
		return path.newError("must be at least 1. Set it as large as min and max allow, to leave room for insertions.")
	}
	return err
}

func (c *numberPoolConfig) decodePinned(attributes map[string]tftypes.Value) error {
	if !c.checkPresent(attributes["pinned"], numberPoolPath{attribute: "pinned"}) {
		return nil
	}
	pins := unwrapValue[map[string]tftypes.Value](attributes["pinned"])
	sortedKeys := slices.Sorted(slices.Values(c.Keys))
	c.Pinned = make(map[string]int64, len(pins))
	for _, key := range slices.Sorted(maps.Keys(pins)) {
		path := numberPoolPath{"pinned", key}
		if !c.checkPresent(pins[key], path) {
			continue
		}
		if _, isKey := slices.BinarySearch(sortedKeys, key); !isKey && !c.hasUnknownKeys {
			return path.newError("names no key of the pool.%s Correct the name or, if the key was removed, remove its pin.", typo.FormatSuggestion(key, sortedKeys))
		}
		number, err := c.decodeNumber(pins[key], path, 0)
		if err != nil {
			return err
		}
		c.Pinned[key] = number
	}
	return nil
}

func (c *numberPoolConfig) decodeReserved(attributes map[string]tftypes.Value) error {
	listPath := numberPoolPath{attribute: "reserved"}
	if !c.checkPresent(attributes["reserved"], listPath) {
		return nil
	}
	elements := unwrapValue[[]tftypes.Value](attributes["reserved"])
	if len(elements) > maxPoolReservedCount {
		return listPath.newError("has %d numbers, and the limit is %d. To exclude a whole range, narrow min and max.", len(elements), maxPoolReservedCount)
	}
	for index, element := range elements {
		if path := (numberPoolPath{"reserved", index}); c.checkPresent(element, path) {
			number, err := c.decodeNumber(element, path, 0)
			if err != nil {
				return err
			}
			c.Reserved = append(c.Reserved, number)
		}
	}
	return nil
}

// decodeNumber returns fallback if value is null or unknown.
func (c *numberPoolConfig) decodeNumber(value tftypes.Value, path numberPoolPath, fallback int64) (int64, error) {
	if !c.checkPresent(value, path) {
		return fallback, nil
	}
	number, isValid := convertToPoolNumber(value)
	if !isValid {
		return 0, path.newError("must be an integer from %d to %d (±2^53).", -numberpool.MaxMagnitude, numberpool.MaxMagnitude)
	}
	return number, nil
}

// convertToPoolNumber converts a known number. It is valid if it is an integer within the limit.
func convertToPoolNumber(value tftypes.Value) (number int64, isValid bool) {
	if value.IsNull() {
		return 0, false
	}
	float := unwrapValue[big.Float](value)
	number, accuracy := float.Int64()
	return number, accuracy == big.Exact && -numberpool.MaxMagnitude <= number && number <= numberpool.MaxMagnitude
}

// convertToPoolKey converts a known primitive to a string, as Terraform does for unordered_keys.
func convertToPoolKey(value tftypes.Value) (key string, isPrimitive bool) {
	switch valueType := value.Type(); {
	case valueType.Is(tftypes.String):
		return unwrapValue[string](value), true
	case valueType.Is(tftypes.Number):
		return new(unwrapValue[big.Float](value)).Text('f', -1), true
	case valueType.Is(tftypes.Bool):
		return strconv.FormatBool(unwrapValue[bool](value)), true
	default:
		return "", false
	}
}

// unwrapValue returns the Go value of a known value whose type the schema or the caller has checked.
func unwrapValue[T any](value tftypes.Value) (unwrapped T) {
	if err := value.As(&unwrapped); err != nil {
		panic(err)
	}
	return unwrapped
}
