//go:build unix

package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// Round counts are odd, so that the median is one of the samples.
const (
	defaultRoundCount         = 11
	defaultBaselineRoundCount = 3
	// slowRoundCount is for plans that take seconds each.
	slowRoundCount = 3
)

// A variant is an initialized module: one of the implementations that a line compares.
type variant struct {
	cli       cli.CLI
	directory string
	// planSeconds has the duration of the variant's plan in each round.
	planSeconds []float64
}

func (v *variant) runCommand(command string, args ...string) (string, error) {
	return v.cli.RunCommand(v.directory, command, args...)
}

// timeRounds plans each non-nil variant once in each of roundCount rounds.
func timeRounds(roundCount int, variants ...*variant) error {
	variants = slices.DeleteFunc(variants, func(v *variant) bool { return v == nil })
	for round := range roundCount {
		for i := range variants {
			// Rotate the order, so that no variant always runs first.
			v := variants[(round+i)%len(variants)]
			startTime := time.Now()
			if _, err := v.runCommand("plan"); err != nil {
				return err
			}
			v.planSeconds = append(v.planSeconds, time.Since(startTime).Seconds())
		}
	}
	return nil
}

func computeMedian(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func (v *variant) formatMedianTime() string {
	return fmt.Sprintf("%.2f s", computeMedian(v.planSeconds))
}

// formatRatio returns the median of v's time divided by other's, over the rounds
// that include other. Dividing within a round cancels slow drift in machine speed.
func (v *variant) formatRatio(other *variant) string {
	ratios := make([]float64, len(other.planSeconds))
	for round := range ratios {
		ratios[round] = v.planSeconds[round] / other.planSeconds[round]
	}
	return fmt.Sprintf("%.2f", computeMedian(ratios))
}
