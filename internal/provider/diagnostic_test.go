package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func TestBuildDiagnostics_AttributePath(t *testing.T) {
	entry := cty.ObjectVal(map[string]cty.Value{
		"zones": cty.ListVal([]cty.Value{cty.StringVal("a"), cty.StringVal("b")}),
		"tags":  cty.SetVal([]cty.Value{cty.ObjectVal(map[string]cty.Value{"value": cty.StringVal("secret")})}),
	})
	subnets := input.NewArgument("subnets", wire.FromCty(cty.MapVal(map[string]cty.Value{"web": entry})))
	web := subnets.LookupEntry("web")
	zones, tags := web.LookupAttribute("zones"), web.LookupAttribute("tags")
	subnetsPath := tftypes.NewAttributePath().WithAttributeName("subnets")
	webPath := subnetsPath.WithElementKeyString("web")

	for name, testCase := range map[string]struct {
		subject  *input.Value
		expected *tftypes.AttributePath
	}{
		"argument":                 {subnets, subnetsPath},
		"list element":             {&zones.Entries()[1], webPath.WithAttributeName("zones").WithElementKeyInt(1)},
		"converted value":          {zones.ReplaceValue(wire.NewInt(1)), webPath.WithAttributeName("zones")},
		"map key":                  {web.Key(), webPath},
		"inside a set":             {tags.Entries()[0].LookupAttribute("value"), webPath.WithAttributeName("tags")},
		"inside a function result": {&web.NewFunctionResult("values", zones.Value).Entries()[0], webPath},
	} {
		t.Run(name, func(t *testing.T) {
			diagnostic := buildDiagnostics(testCase.subject.Errorf("Invalid."))[0]
			if !diagnostic.Attribute.Equal(testCase.expected) || diagnostic.Summary != "Invalid value for subnets" {
				t.Errorf("actual %q at %s, expected the path %s", diagnostic.Summary, diagnostic.Attribute, testCase.expected)
			}
		})
	}
}
