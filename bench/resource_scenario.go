//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// A resourceScenario measures the plan that adds one entry to a resource, against
// a terraform_data that stores the same input and result.
type resourceScenario struct {
	name string
	// config declares one resource, which reads input.json.
	config string
	// entryCount is the size of the resource's result after the addition.
	entryCount int
	// generateInput returns the input for initialCount entries, plus one if hasAddedEntry is set.
	generateInput func(initialCount int, hasAddedEntry bool) any
}

const terraformDataConfig = `
resource "terraform_data" "this" {
  input = { input = jsondecode(file("input.json")), result = tomap(jsondecode(file("result.json"))) }
}`

func (s resourceScenario) getLabelCells() []string {
	return []string{formatName(s.name), formatCount(s.entryCount)}
}

func (s resourceScenario) formatInput(hasAddedEntry bool) string {
	return encodeJSON(s.generateInput(s.entryCount-1, hasAddedEntry))
}

// planResult saves a plan of v as "plan", and returns its resource's result attribute.
func planResult(v *variant) (jsonObject, error) {
	_, planErr := v.runCommand("plan", "-out=plan")
	planJSON, showErr := v.runCommand("show", "-json", "plan")
	var plan struct {
		ResourceChanges [1]struct {
			Change struct {
				After struct{ Result jsonObject }
			}
		} `json:"resource_changes"`
	}
	err := cmp.Or(planErr, showErr, json.Unmarshal([]byte(planJSON), &plan))
	return plan.ResourceChanges[0].Change.After.Result, err
}

// stageAddition applies v's initial input and then writes the input with the added
// entry. It returns the applied and the planned result, and checks that the only
// difference between them is one new entry.
func (s resourceScenario) stageAddition(v *variant) (applied, planned jsonObject, err error) {
	if applied, err = planResult(v); err != nil {
		return nil, nil, err
	}
	_, applyErr := v.runCommand("apply", "plan")
	writeErr := cli.WriteFiles(v.directory, map[string]string{"input.json": s.formatInput(true)})
	planned, planErr := planResult(v)
	if err = cmp.Or(applyErr, writeErr, planErr); err != nil {
		return nil, nil, err
	}
	if len(applied) != s.entryCount-1 || len(planned) != s.entryCount {
		return nil, nil, fmt.Errorf("the result grows from %d to %d entries, expected %d to %d", len(applied), len(planned), s.entryCount-1, s.entryCount)
	}
	for key, value := range applied {
		if !reflect.DeepEqual(planned[key], value) {
			return nil, nil, fmt.Errorf("the addition changes result[%q]", key)
		}
	}
	return applied, planned, nil
}

func (s resourceScenario) measurePlans(runner lineRunner) ([]string, error) {
	files := map[string]string{"main.tf": s.config, "input.json": s.formatInput(false)}
	measured, err := runner.initVariant("measured", runner.measured, files)
	if err != nil {
		return nil, err
	}
	applied, planned, err := s.stageAddition(measured)
	if err != nil {
		return nil, err
	}

	baseline, err := runner.initVariant("baseline", runner.measured, map[string]string{
		"main.tf": terraformDataConfig, "input.json": s.formatInput(false), "result.json": encodeJSON(applied),
	})
	if err != nil {
		return nil, err
	}
	_, applyErr := baseline.runCommand("apply", "-auto-approve")
	if err := cmp.Or(applyErr, cli.WriteFiles(baseline.directory, map[string]string{"input.json": s.formatInput(true), "result.json": encodeJSON(planned)})); err != nil {
		return nil, err
	}

	reference := runner.initReference(s.name, files, func(v *variant) error {
		_, referencePlanned, err := s.stageAddition(v)
		if err == nil && !reflect.DeepEqual(referencePlanned, planned) {
			return errors.New("its result differs from the measured provider's")
		}
		return err
	})

	roundCount := defaultRoundCount
	if s.entryCount > 1_000 {
		roundCount = slowRoundCount
	}
	if err := timeRounds(cmp.Or(runner.roundCountOverride, roundCount), baseline, measured, reference); err != nil {
		return nil, err
	}
	return runner.appendReferenceCell([]string{measured.formatMedianTime(), measured.formatRatio(baseline)}, measured, reference), nil
}
