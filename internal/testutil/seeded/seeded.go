// Package seeded has the helpers that the property tests share.
package seeded

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// RunTests runs a package's tests with a fixed seed. Flags on the command line
// override it: -rapid.seed=0 selects a random seed.
func RunTests(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// DrawOneOf draws one of the choices. It shrinks to the first.
func DrawOneOf[T any](t *rapid.T, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, "choice")
}

// A CoverageCounter guards a property against passing vacuously.
type CoverageCounter struct{ coveredCount, totalCount int }

// RecordCase counts one generated case. isCovered is whether it exercised the property.
func (c *CoverageCounter) RecordCase(isCovered bool) {
	c.totalCount++
	if isCovered {
		c.coveredCount++
	}
}

// RequireCoverage fails unless at least 10% of the cases were covered. description
// describes a covered case.
func (c *CoverageCounter) RequireCoverage(t *testing.T, description string) {
	t.Helper()
	if c.coveredCount*10 < c.totalCount {
		t.Errorf("only %d of %d cases were %s", c.coveredCount, c.totalCount, description)
	}
}
