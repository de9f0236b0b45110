package subnetlayout

import (
	"context"
	"maps"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Plan is the planned change to a layout.
type Plan struct {
	// Computed has the result and the attributes that the variable Computed declares.
	Computed declaration.Attributes
	// Pinned has each known CIDR block, as a value for the attribute pinned.
	Pinned   map[string]string
	Warnings []declaration.Warning
	// UnknownDependency is the path of the unknown value that made the result unknown, or "".
	UnknownDependency string
}

// ValidateConfig reports the errors in a configuration that do not depend on the state.
func ValidateConfig(ctx context.Context, configAttributes declaration.Attributes) error {
	c, err := decodeConfig(ctx, configAttributes)
	if err != nil {
		return err
	}
	requests, err := c.buildRequests(subnet.UnknownLength)
	if err != nil {
		return err
	}
	// The state may hold subnets that validation cannot see, so only pins are assigned.
	requests.HasUnknownSubnet = true
	_, err = subnet.Allocate(subnet.State{}, requests)
	return c.formatAllocationError(err, requests)
}

// PlanChange returns the state that follows priorAttributes, which is nil for a
// create, under a configuration. An error in the configuration is an *input.Error.
func PlanChange(ctx context.Context, priorAttributes, configAttributes declaration.Attributes) (plan Plan, err error) {
	var prior *storedState
	var priorState subnet.State
	if priorAttributes != nil {
		if prior, err = decodeState(priorAttributes); err != nil {
			return Plan{}, err
		}
		priorState = prior.State
	}
	c, err := decodeConfig(ctx, configAttributes)
	if err != nil {
		return Plan{}, err
	}
	if unknown := c.evalContext.UnknownDependency(); prior != nil && unknown != nil {
		return Plan{}, newUnknownError(unknown, "the keys of the result depend on it")
	}
	priorState, renamedBlocks, err := c.applyRenames(priorState)
	if err != nil {
		return Plan{}, err
	}
	newbitsFrom := c.selectNewbitsFrom(prior)
	requests, err := c.buildRequests(newbitsFrom)
	if err != nil {
		return Plan{}, err
	}
	requests.Network = c.compareNetwork(prior)
	result, err := subnet.Allocate(priorState, requests)
	if err != nil {
		return Plan{}, c.formatAllocationError(err, requests)
	}
	if err := c.checkNamedSubnetSizes(priorState, requests, result); err != nil {
		return Plan{}, err
	}
	result.IsRetiredKnown = result.IsRetiredKnown || prior == nil

	plan = Plan{
		Computed: c.encodeState(result, newbitsFrom), Pinned: c.buildPinnedMap(result.Held),
		Warnings: c.buildWarnings(result, requests.Network, renamedBlocks),
	}
	if unknown := c.evalContext.UnknownDependency(); unknown != nil {
		plan.Computed[declaration.ResultAttribute], plan.UnknownDependency = wire.UnknownNotNull(layout.Columns.ResultType()), unknown.String()
		return plan, nil
	}
	plan.Computed[declaration.ResultAttribute], err = c.buildRows(requests, result)
	return plan, err
}

// checkNamedSubnetSizes rejects a new, unpinned CIDR block that is too small for
// a name that the cloud treats specially. An existing subnet keeps its size.
func (c *config) checkNamedSubnetSizes(priorState subnet.State, requests subnet.Requests, result subnet.Result) error {
	for i, s := range c.subnets {
		request := &requests.Subnets[i]
		maxLength, hasRule := c.options.Cloud.GetMaxPrefixLength(s.owner.Name)
		previous, planned := priorState.Held[s.owner], result.Held[s.owner]
		mayBeKept := previous.IsValid() && (planned == previous || !planned.IsValid())
		if !hasRule || mayBeKept || request.Pin.IsValid() || request.HasUnknownPin {
			continue
		}
		length := request.Size.PrefixLength
		if planned.IsValid() {
			length = planned.Bits()
		}
		if length > maxLength && length <= subnet.IPv4Bits {
			return s.entry.Source.Errorf("%s would get a /%d, but %s requires a /%d or larger for %s.\nReplace its size with prefix_length = %[4]d. If the subnet already exists, pin its CIDR block.",
				s, length, c.options.Cloud.Name, maxLength, s.owner.Name)
		}
	}
	return nil
}

func (c *config) buildRows(requests subnet.Requests, result subnet.Result) (wire.Value, error) {
	collector := rows.NewCollector(c.evalContext, layout.Columns, layout.DuplicateKeyMessage)
	for i, s := range c.subnets {
		if !s.isEnabled() {
			continue
		}
		allocation := layout.Allocation{UnknownDependency: c.args["subnets"], Size: requests.Subnets[i].Size}
		if prefix, isKnown := result.Held[s.owner]; isKnown {
			allocation = layout.NewAllocation(prefix)
		} else if s.entry.SizeAttribute == layout.MinHosts {
			// At apply it may keep, reuse or be pinned to a larger CIDR block.
			allocation.Size.PrefixLength = subnet.UnknownLength
		}
		if err := collector.AddRowWithKey(s.key, c.cells.BuildCells(s.entry, s.zone, allocation), s.getSource()); err != nil {
			return wire.Value{}, err
		}
	}
	return collector.BuildResult()
}

// BuildPinnedFromState returns the CIDR blocks that a state holds, as a value for the attribute pinned.
func BuildPinnedFromState(ctx context.Context, stateAttributes declaration.Attributes) (map[string]string, error) {
	state, err := decodeState(stateAttributes)
	if err != nil {
		return nil, err
	}
	// The stored entries are not decoded, because an earlier release may have accepted what this one rejects.
	c, err := decodeOptions(ctx, stateAttributes)
	if err != nil {
		return nil, err
	}
	cidrByKey := map[string]string{}
	source := c.args["subnets"]
	for _, owner := range slices.SortedFunc(maps.Keys(state.Held), subnet.Owner.Compare) {
		var zone *input.Value
		if owner.Zone != "" {
			zone = source.ReplaceValue(wire.NewString(owner.Zone))
		}
		if key, ok := c.renderOptionalKey(source.ReplaceValue(wire.NewString(owner.Name)), zone); ok {
			cidrByKey[key] = state.Held[owner].String()
		}
	}
	// A disabled subnet may have the key of a row, which takes precedence.
	for row := range input.NewArgument(declaration.ResultAttribute, stateAttributes[declaration.ResultAttribute]).All() {
		cidrByKey[row.Name()] = row.LookupAttribute("cidr").Text()
	}
	return cidrByKey, nil
}
