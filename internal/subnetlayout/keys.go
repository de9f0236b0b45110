package subnetlayout

import (
	"maps"
	"net/netip"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
)

// buildKeys sets the key of each subnet, and rejects duplicates among the enabled ones.
func (c *config) buildKeys() (err error) {
	enabledKeys := rows.NewCollector(c.evalContext, nil, layout.DuplicateKeyMessage)
	hasPins := c.args["pinned"].HasContent()
	for _, s := range c.subnets {
		if !s.isEnabled() && !hasPins {
			s.key, s.hasKey = c.renderOptionalKey(s.entry.Name, s.zone)
			continue
		}
		s.key, s.hasKey, err = c.options.SelectKeyTemplate(s.zone).BuildKey(c.cells.BuildOwnerCells(s.entry.Name, s.zone))
		if s.hasKey && s.isEnabled() {
			err = enabledKeys.ReserveKey(s.key, s.getSource())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// renderOptionalKey returns a key that is used only in a diagnostic. It is
// neither an error nor an unknown dependency if the template gives none.
func (c *config) renderOptionalKey(name, zone *input.Value) (key string, ok bool) {
	key, unknown, err := c.options.SelectKeyTemplate(zone).RenderKey(c.cells.BuildOwnerCells(name, zone))
	return key, unknown == nil && err == nil
}

// decodePinned sets the pin of each subnet that the attribute pinned names.
func (c *config) decodePinned() (err error) {
	pinned := c.args["pinned"]
	if !pinned.IsKnown() {
		for _, s := range c.subnets {
			s.pinValue = pinned
		}
	}
	if !pinned.HasContent() {
		return nil
	}
	subnetsByKey := make(map[string][]*subnetConfig, len(c.subnets))
	for _, s := range c.subnets {
		if s.hasKey {
			subnetsByKey[s.key] = append(subnetsByKey[s.key], s)
		}
	}
	for v := range pinned.All() {
		switch matches := subnetsByKey[v.Name()]; {
		case v.IsNull() || v.IsEmptyString():
		case len(matches) > 1:
			err = v.Errorf("%s could mean %s or %s, which have the same key. Rename the one that is disabled.", v, matches[0], matches[1])
		case len(matches) == 1:
			err = matches[0].decodePin(v)
		case v.IsKnown() && c.findUnknownSubnet() == nil:
			err = v.Errorf("%s has the key %q, but no subnet has that key.%s\nUse the key of a row, which includes its zone if it has one. If the subnet was removed, remove its pin.",
				pinned, v.Name(), typo.FormatSuggestion(v.Name(), slices.Sorted(maps.Keys(subnetsByKey))))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *subnetConfig) decodePin(v *input.Value) (err error) {
	s.pinValue = v
	if !v.IsKnown() {
		return nil
	}
	if s.pin, err = layout.DecodePin(v, s); err == nil && s.entry.Pin.IsValid() && s.entry.Pin != s.pin {
		return v.Errorf("%s is pinned to %s, but has cidr = %q.\nKeep the one that is its current CIDR block.", s, s.pin, s.entry.Pin)
	}
	return err
}

// buildPinnedMap returns the known CIDR blocks of held as a value for the attribute pinned.
func (c *config) buildPinnedMap(held map[subnet.Owner]netip.Prefix) map[string]string {
	cidrByKey := make(map[string]string, len(held))
	for _, s := range c.subnets {
		// A disabled subnet may have the key of an enabled one.
		if prefix, isKnown := held[s.owner]; isKnown && s.hasKey && (s.isEnabled() || cidrByKey[s.key] == "") {
			cidrByKey[s.key] = prefix.String()
		}
	}
	return cidrByKey
}
