package subnetlayout_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

func TestState_DamagedIsRejected(t *testing.T) {
	valid := string(inprocess.EncodeLayoutState(applyConfigs(`subnets = { a = { newbits = 2 }, b = { newbits = 2 }, c = { newbits = 2 } }`, subnetsAAndB).Result))
	for _, tc := range []struct{ original, damaged, expected string }{
		{`10.0.0.64/26`, `10.0.0.0/25`, `10.0.0.0/25 (held by "b") overlaps 10.0.0.0/26 (held by "a")`},
		{`10.0.0.64/26`, `10.0.0.0/26`, `10.0.0.0/26 (held by "a") overlaps 10.0.0.0/26 (held by "b")`},
		{`10.0.0.128/26`, `10.0.0.64/27`, `10.0.0.64/26 (held by "b") overlaps 10.0.0.64/27 (retired[0])`},
		{`10.0.0.64/26`, `ten`, `held["b"][""] is not an aligned CIDR`},
		{`10.0.0.64/26`, `10.0.0.65/26`, `held["b"][""] is not an aligned CIDR`},
		{`"cidr":"10.0.0.64/26"`, `"cidr":"10.0.0.0/26"`, `result["b"].cidr is 10.0.0.0/26, which held does not have for "b"`},
		{`,"b":{"":"10.0.0.64/26"}`, ``, `result["b"].cidr is 10.0.0.64/26, which held does not have for "b"`},
		{`"newbits_from":24,`, ``, `newbits_from is missing`},
		{`"newbits_from":24`, `"newbits_from":240`, `newbits_from is not a prefix length`},
		{`"newbits_from":24`, `"newbits_from":[]`, "it does not conform to the schema"},
	} {
		if !strings.Contains(valid, tc.original) {
			t.Fatalf("the state has no %s: %s", tc.original, valid)
		}
		err := inprocess.NewLayoutRequests([]byte(strings.ReplaceAll(valid, tc.original, tc.damaged)), parseConfig(subnetsAAndB)).PlanChange().Err
		if !strings.HasPrefix(fmt.Sprint(err), "The state of this layout is damaged: "+tc.expected) {
			t.Errorf("with %s: actual %v, expected %s", tc.damaged, err, tc.expected)
		}
	}
}

func TestState_NewerSchemaVersionIsRejected(t *testing.T) {
	requests := inprocess.NewLayoutRequests(inprocess.EncodeLayoutState(applyConfigs(subnetA).Result), parseConfig(subnetA))
	requests.SchemaVersion = 1
	if err := requests.PlanChange().Err; !strings.Contains(fmt.Sprint(err), "schema version 1, so a newer release") {
		t.Errorf("actual error: %v", err)
	}
}

func TestPlan_ReplacementPinsTheRowOfASharedKey(t *testing.T) {
	const disabled = `b = { newbits = 2, enabled = false }`
	config := `key = "k", subnets = { a = { newbits = 2 }, ` + disabled + ` }`
	requests := inprocess.NewLayoutRequests(inprocess.EncodeLayoutState(applyConfigs(`subnets = { `+disabled+` }`, config).Result), parseConfig(config))
	requests.IsReplacement = true
	if err, expected := requests.PlanChange().Err, `"k" = "10.0.0.64/26"`; !strings.Contains(fmt.Sprint(err), expected) {
		t.Errorf("actual error: %v\nexpected it to contain %s", err, expected)
	}
}
