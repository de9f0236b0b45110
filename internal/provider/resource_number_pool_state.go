package provider

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/numberpool"
)

var numberMapType = tftypes.Map{ElementType: tftypes.Number}

// decodeNumberPoolState returns the zero State for a null rawState. Its error is
// a clause that says how the state is damaged.
func decodeNumberPoolState(rawState tftypes.Value) (numberpool.State, error) {
	if rawState.IsNull() {
		return numberpool.State{}, nil
	}
	attributes := unwrapValue[map[string]tftypes.Value](rawState)
	pathsByNumber := map[int64]numberPoolPath{}
	decodeNumbers := func(attribute string) (map[string]int64, error) {
		if attributes[attribute].IsNull() {
			return nil, fmt.Errorf("%s is null", attribute)
		}
		elements := unwrapValue[map[string]tftypes.Value](attributes[attribute])
		numbers := make(map[string]int64, len(elements))
		for _, key := range slices.Sorted(maps.Keys(elements)) {
			path := numberPoolPath{attribute, key}
			number, isValid := convertToPoolNumber(elements[key])
			if !isValid {
				return nil, fmt.Errorf("%s is not an integer within ±2^53", path)
			}
			if otherPath, isDuplicate := pathsByNumber[number]; isDuplicate {
				return nil, fmt.Errorf("%s and %s are both %d", otherPath, path, number)
			}
			numbers[key], pathsByNumber[number] = number, path
		}
		return numbers, nil
	}
	held, err := decodeNumbers("result")
	if err != nil {
		return numberpool.State{}, err
	}
	retired, err := decodeNumbers("retired")
	if err != nil {
		return numberpool.State{}, err
	}
	// A stored key without a number would otherwise be allocated a new one.
	var stored numberPoolConfig
	if err := stored.decodeKeys(attributes); err != nil {
		return numberpool.State{}, errors.New("the list of keys is invalid")
	}
	for _, key := range stored.Keys {
		if _, isHeld := held[key]; !isHeld {
			return numberpool.State{}, fmt.Errorf("result has no number for the key %q", key)
		}
		if _, isRetired := retired[key]; isRetired {
			return numberpool.State{}, fmt.Errorf("the key %q is in both result and retired", key)
		}
	}
	return numberpool.State{Held: held, Retired: retired}, nil
}

// encodeNumberPoolPlan returns rawConfig with the computed attributes set. plannedState is the result of planNumberPool.
func encodeNumberPoolPlan(rawConfig tftypes.Value, config numberPoolConfig, priorState, plannedState numberpool.State) tftypes.Value {
	attributes := maps.Clone(unwrapValue[map[string]tftypes.Value](rawConfig))
	attributes["result"] = encodeNumberMap(slices.Values(config.Keys), plannedState.Held)
	attributes["retired"] = encodeNumberMap(maps.Keys(plannedState.Retired), plannedState.Retired)
	if config.hasUnknownKeys {
		attributes["result"] = tftypes.NewValue(numberMapType, tftypes.UnknownValue)
	}
	if config.firstUnknown != nil && len(priorState.Retired) > 0 {
		attributes["retired"] = tftypes.NewValue(numberMapType, tftypes.UnknownValue)
	}
	return tftypes.NewValue(rawConfig.Type(), attributes)
}

// encodeNumberMap returns a map of keys in which a key that numbers lacks is unknown.
func encodeNumberMap(keys iter.Seq[string], numbers map[string]int64) tftypes.Value {
	elements := make(map[string]tftypes.Value, len(numbers))
	for key := range keys {
		if number, isKnown := numbers[key]; isKnown {
			elements[key] = tftypes.NewValue(tftypes.Number, number)
		} else {
			elements[key] = tftypes.NewValue(tftypes.Number, tftypes.UnknownValue)
		}
	}
	return tftypes.NewValue(numberMapType, elements)
}
