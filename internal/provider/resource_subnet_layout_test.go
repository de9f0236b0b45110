package provider_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

func TestSubnetLayout_MoveResourceState(t *testing.T) {
	const typeName = "helpers_subnet_layout"
	state := &tfprotov6.RawState{JSON: inprocess.EncodeLayoutState(inprocess.Eval(`layout({ base_cidrs = ["10.0.0.0/24"], subnets = { a = { newbits = 2 } } })`).Result)}
	server := provider.NewServer("test")
	upgraded, err := server.UpgradeResourceState(t.Context(), &tfprotov6.UpgradeResourceStateRequest{TypeName: typeName, RawState: state})
	if err != nil || upgraded.UpgradedState == nil {
		t.Fatal(err, upgraded)
	}
	for _, tc := range []struct {
		sourceTypeName string
		schemaVersion  int64
		expectedError  string
	}{{typeName, 0, ""}, {typeName, 1, "a newer release"}, {"terraform_data", 0, "The source is a terraform_data"}} {
		resp, err := server.MoveResourceState(t.Context(), &tfprotov6.MoveResourceStateRequest{
			SourceProviderAddress: "example.com/fork/helpers", SourceTypeName: tc.sourceTypeName, SourceSchemaVersion: tc.schemaVersion, SourceState: state, TargetTypeName: typeName,
		})
		switch {
		case err != nil:
			t.Fatal(err)
		case tc.expectedError == "" && (resp.Diagnostics != nil || !reflect.DeepEqual(resp.TargetState, upgraded.UpgradedState)):
			t.Errorf("%+v: actual %+v, expected the source state", tc, resp)
		case tc.expectedError != "" && (len(resp.Diagnostics) != 1 || !strings.Contains(resp.Diagnostics[0].Detail, tc.expectedError)):
			t.Errorf("%+v: actual %+v", tc, resp)
		}
	}
}
