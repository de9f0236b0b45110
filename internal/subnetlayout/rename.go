package subnetlayout

import (
	"fmt"
	"maps"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
)

// typoComparisonCost is the budget cost of comparing two names.
const typoComparisonCost = 4 * input.VisitCost

// A renamer resolves the renamed_from attributes of a configuration against a prior state.
type renamer struct {
	*config
	isHeldName, isEntryName, isSubnetName map[string]bool
	// entryByPreviousName has the first entry that takes over each previous name.
	entryByPreviousName map[string]*layout.Entry
}

// A renamedBlock is a CIDR block that the previous name of entry holds in the prior state.
type renamedBlock struct {
	subnet.OwnedPrefix
	entry *layout.Entry
	// newOwner is the subnet that takes over the block, or the zero Owner if there is none.
	newOwner subnet.Owner
}

// applyRenames returns state with the CIDR blocks of each previous name held by
// its new name, and those blocks sorted by their previous owner.
func (c *config) applyRenames(state subnet.State) (renamed subnet.State, blocks []renamedBlock, err error) {
	if len(state.Held) == 0 || !slices.ContainsFunc(c.entries, func(e *layout.Entry) bool { return e.RenamedFrom != nil }) {
		return state, nil, nil
	}
	r := renamer{c, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]*layout.Entry{}}
	for owner := range state.Held {
		r.isHeldName[owner.Name] = true
	}
	for _, e := range c.entries {
		r.isEntryName[e.Name.Text()] = true
	}
	for _, s := range c.subnets {
		r.isSubnetName[s.owner.Name] = true
	}
	if err := r.collectRenames(); err != nil {
		return state, nil, err
	}
	if err := r.checkIneffectiveRenames(); err != nil {
		return state, nil, err
	}

	newOwners := r.matchOwners(state)
	for _, owner := range slices.SortedFunc(maps.Keys(state.Held), subnet.Owner.Compare) {
		if e := r.entryByPreviousName[owner.Name]; e != nil {
			blocks = append(blocks, renamedBlock{subnet.OwnedPrefix{Prefix: state.Held[owner], Owner: owner}, e, newOwners[owner]})
		}
	}
	return state.RenameOwners(newOwners), blocks, nil
}

// collectRenames records each renamed_from that has an effect.
func (r *renamer) collectRenames() error {
	for _, e := range r.entries {
		name, v := e.Name.Text(), e.RenamedFrom
		if v == nil || r.isHeldName[name] {
			continue
		}
		if !v.IsKnown() {
			return newUnknownError(v, fmt.Sprintf("it decides which CIDR blocks %s takes over", e))
		}
		switch previous := v.Text(); {
		case !r.isHeldName[previous]:
		case r.isEntryName[previous] && !r.isSubnetName[name]:
			// A name without subnets never comes to hold a block, so the error would outlast the apply.
		case r.isEntryName[previous]:
			return v.Errorf("%s is %q, but an entry still has that name, so its CIDR blocks cannot be taken over.\n"+
				"To rename it, remove the entry %[2]q; the name can be used again after this apply. If %[3]s is a new subnet, remove renamed_from.", v, previous, e)
		case r.entryByPreviousName[previous] == nil:
			r.entryByPreviousName[previous] = e
		}
	}
	return nil
}

// checkIneffectiveRenames rejects a renamed_from that competes with an effective
// one, or that is a typo of a removed name.
func (r *renamer) checkIneffectiveRenames() error {
	removedNames := slices.DeleteFunc(slices.Sorted(maps.Keys(r.isHeldName)), func(name string) bool {
		return r.isEntryName[name] || r.entryByPreviousName[name] != nil
	})
	for _, e := range r.entries {
		v := e.RenamedFrom
		if v == nil || !v.IsKnown() {
			continue
		}
		if first := r.entryByPreviousName[v.Text()]; first != nil && first.Name.Text() != e.Name.Text() {
			return v.Errorf("%s and %s both have renamed_from = %q, but only one name can take over its CIDR blocks.\nRemove renamed_from from the entry that does not replace it.", first, e, v.Text())
		}
		if r.isHeldName[e.Name.Text()] || r.isHeldName[v.Text()] {
			continue
		}
		if err := r.evalContext.Budget.ChargeCost(v, typoComparisonCost*len(removedNames)); err != nil {
			return err
		}
		if suggestion := typo.FormatSuggestion(v.Text(), removedNames); suggestion != "" {
			return v.Errorf("%s is %q, which holds no CIDR block, and this plan removes a similar name.%s\nIf %s is a new subnet, remove renamed_from.", v, v.Text(), suggestion, e)
		}
	}
	return nil
}

// matchOwners maps each previous owner to the subnet of its new name in the same
// zone. Of several candidates, a subnet takes the one that its own entry names,
// or else the first by name.
func (r *renamer) matchOwners(state subnet.State) map[subnet.Owner]subnet.Owner {
	candidates := map[subnet.Owner][]subnet.Owner{}
	for previous := range state.Held {
		if e := r.entryByPreviousName[previous.Name]; e != nil {
			owner := subnet.Owner{Name: e.Name.Text(), Zone: previous.Zone}
			candidates[owner] = append(candidates[owner], previous)
		}
	}
	newOwners := map[subnet.Owner]subnet.Owner{}
	for _, s := range r.subnets {
		previousOwners := candidates[s.owner]
		if len(previousOwners) == 0 {
			continue
		}
		slices.SortFunc(previousOwners, subnet.Owner.Compare)
		ownIndex := slices.IndexFunc(previousOwners, func(previous subnet.Owner) bool {
			return s.entry.RenamedFrom != nil && s.entry.RenamedFrom.Text() == previous.Name
		})
		newOwners[previousOwners[max(ownIndex, 0)]] = s.owner
	}
	return newOwners
}
