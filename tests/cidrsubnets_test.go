package tests

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"
)

// The CLI's cidrsubnets is the reference. One apply evaluates all the seeded layouts.
func TestEnabledSubnets_AgreesWithCidrsubnets(t *testing.T) {
	const layoutCount = 300
	generator := rapid.Custom(func(t *rapid.T) map[string]any {
		return map[string]any{
			"base":    rapid.SampledFrom([]string{"10.1.2.0/24", "10.9.8.7/12", "010.001.000.00/16", "0.0.0.0/1", "255.255.0.0/16", "2001:db8:0:100::/56", "fd00::/100"}).Draw(t, "base"),
			"newbits": rapid.SliceOfN(rapid.IntRange(1, 8), 1, 10).Draw(t, "newbits"),
		}
	})
	layouts := make([]map[string]any, layoutCount)
	for seed := range layouts {
		layouts[seed] = generator.Example(seed)
	}
	encoded, err := json.Marshal(layouts)
	requireNoError(t, err)

	module := newModule(t, map[string]string{"layouts.json": string(encoded), "main.tf": `
		locals {
		  layouts = [for l in jsondecode(file("layouts.json")) : l if can(cidrsubnets(l.base, l.newbits...))]
		  rows    = [for l in local.layouts : provider::helpers::enabled_subnets(l.base, [for i, n in l.newbits : { name = i, newbits = n }])]
		}
		output "expected" { value = [for l in local.layouts : cidrsubnets(l.base, l.newbits...)] }
		output "actual" { value = [for rows in local.rows : [for row in rows : row.cidr]] }`})
	module.runApply()
	expected := module.readOutput("expected").([]any)
	if len(expected) < layoutCount/4 {
		t.Errorf("cidrsubnets accepted only %d layouts", len(expected))
	}
	assertEqual(t, module.readOutput("actual"), expected)
}
