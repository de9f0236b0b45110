package subnetlayout

import (
	"fmt"
	"net/netip"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

// buildWarnings returns at most one warning of each kind.
func (c *config) buildWarnings(result subnet.Result, network subnet.NetworkChange, renamedBlocks []renamedBlock) (warnings []declaration.Warning) {
	addWarning := func(summary, introduction string, lines []string, hint string) {
		if len(lines) > 0 {
			warnings = append(warnings, declaration.Warning{Summary: summary, Detail: introduction + "\n  " + strings.Join(lines, "\n  ") + "\n" + hint})
		}
	}
	subnetByOwner := map[subnet.Owner]*subnetConfig{}
	if len(result.Moves)+len(result.Reuses) > 0 {
		for _, s := range c.subnets {
			subnetByOwner[s.owner] = s
		}
	}

	var outsideBaseLines, outsideWithinLines, resizeLines, reuseLines []string
	for _, move := range result.Moves {
		s := subnetByOwner[move.Owner]
		switch {
		case move.Target != move.Prefix:
			resizeLines = append(resizeLines, fmt.Sprintf("%s had %s, and %s", s, move.Prefix, c.describeResizeObstacle(s, move)))
		case move.Obstacle.Kind == subnet.OutsideWithin:
			outsideWithinLines = append(outsideWithinLines, fmt.Sprintf("%s had %s, which is not inside %s", s, move.Prefix, s.entry.Within))
		default:
			outsideBaseLines = append(outsideBaseLines, fmt.Sprintf("%s had %s", s, move.Prefix))
		}
	}
	for _, reuse := range result.Reuses {
		reuseLines = append(reuseLines, fmt.Sprintf("%s gets %s, which overlaps %s, retired by %s",
			subnetByOwner[reuse.Allocated.Owner], reuse.Allocated.Prefix, reuse.Retired.Prefix, reuse.Retired.Owner))
	}

	baseHint := "To keep them, restore their base."
	if network == subnet.NetworkUnchanged {
		baseHint += ` If the base was unknown during plan, this apply stops with "inconsistent final plan" because network_id did not change, and the next apply reallocates them.`
	}
	addWarning("Subnets are outside base_cidrs",
		"None of base_cidrs contains these CIDR blocks any more, so each subnet is reallocated, which replaces it:", outsideBaseLines, baseHint)
	addWarning("Subnets are outside within",
		"These subnets are reallocated inside their within, which replaces them:", outsideWithinLines, "To keep them, enlarge or remove within.")
	addWarning("Subnets cannot be resized in place",
		"These subnets move to new CIDR blocks, so their addresses change:", resizeLines, "To keep them, restore their size.")
	addWarning("A rename releases CIDR blocks",
		"These CIDR blocks of a previous name are released, so their subnets are destroyed:", describeUntakenBlocks(renamedBlocks, result),
		"To keep them, give the renamed entry the same zones as before, and do not pin it to other CIDR blocks.")
	addWarning("Subnets reuse retired CIDR blocks",
		"These CIDR blocks overlap ones that other subnets have released:", reuseLines,
		"After -target or a failed apply, the old subnet may still exist. Check that it was destroyed.")
	return warnings
}

// describeUntakenBlocks returns a line for each of blocks that the new name does
// not have in result. It omits a block in result.Moves, which has its own warning.
func describeUntakenBlocks(blocks []renamedBlock, result subnet.Result) (lines []string) {
	if len(blocks) == 0 {
		return nil
	}
	isMoved := map[subnet.Owner]bool{}
	for _, move := range result.Moves {
		isMoved[move.Owner] = true
	}
	nameByPrefix := make(map[netip.Prefix]string, len(result.Held))
	for owner, prefix := range result.Held {
		nameByPrefix[prefix] = owner.Name
	}
	for _, block := range blocks {
		planned, isKnown := result.Held[block.newOwner]
		mayBeKept := block.newOwner != (subnet.Owner{}) && (!isKnown || planned.Overlaps(block.Prefix))
		if !mayBeKept && !isMoved[block.newOwner] && nameByPrefix[block.Prefix] != block.entry.Name.Text() {
			lines = append(lines, fmt.Sprintf("%s had %s, and %s does not take it", block.Owner, block.Prefix, block.entry))
		}
	}
	return lines
}

// describeResizeObstacle returns a clause that says why s cannot have move.Target.
func (c *config) describeResizeObstacle(s *subnetConfig, move subnet.Move) string {
	var cause string
	switch obstacle := move.Obstacle; obstacle.Kind {
	case subnet.CloudCannotResize:
		return c.options.Cloud.Name + " cannot resize a subnet"
	case subnet.OutsideWithin:
		cause = fmt.Sprintf("is not inside its within, %s", s.entry.Within)
	case subnet.OverlapsHeld:
		cause = fmt.Sprintf("overlaps %s of %s", obstacle.Prefix, obstacle.Owner)
	case subnet.OverlapsReleased:
		cause = fmt.Sprintf("overlaps %s, which %s holds until this plan is applied", obstacle.Prefix, obstacle.Owner)
	case subnet.OverlapsReserved:
		cause = fmt.Sprintf("overlaps %s, which is reserved", obstacle.Prefix)
	case subnet.OverlapsOtherWithin:
		cause = fmt.Sprintf("overlaps %s, which is another entry's within", obstacle.Prefix)
	default:
		cause = "is not inside one of base_cidrs"
	}
	return fmt.Sprintf("%s %s", move.Target, cause)
}
