package helper_test

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// drawSecret draws one of a few strings that are equal, similar or different, so
// that a reference may have one match, several, a typo or none.
func drawSecret(t *rapid.T) cty.Value {
	return stringVal(drawOneOf(t, secretMarker, secretMarker, secretMarker+"-b", strings.ToUpper(secretMarker), secretMarker+"s "))
}

func drawIDsByNameCallWithSecrets(t *rapid.T) functionCall {
	groups := drawOneOf(t, drawMap, drawList)(t, func() cty.Value { return drawOneOf(t, drawSecret(t), stringVal("a"), stringVal("b")) })
	nics := cty.ObjectVal(attributeMap{"nic": cty.ObjectVal(attributeMap{"asg_ids": groups})})
	vms := cty.ObjectVal(attributeMap{"vm": cty.ObjectVal(attributeMap{"networks": nics})})
	idsByName := drawMap(t, func() cty.Value { return drawOneOf(t, drawSecret(t), cty.ObjectVal(attributeMap{"id": drawSecret(t)})) })
	return functionCall{"nic_asg_pairs", []cty.Value{vms, cty.ObjectVal(attributeMap{"ids_by_name": idsByName})}}
}

// drawLookupCallWithSecrets draws an unnest call in which every string value, in
// the input and in the filters, is a secret. Its keys use only map keys.
func drawLookupCallWithSecrets(t *rapid.T, isExplained bool) functionCall {
	drawSecretList := func() cty.Value { return drawList(t, func() cty.Value { return drawSecret(t) }) }
	drawRecord := func() cty.Value {
		record := attributeMap{"name": drawNullable(t, drawSecret(t)), "members": drawSecretList()}
		if drawOneInSix(t) {
			delete(record, drawOneOf(t, "name", "members"))
		}
		return cty.ObjectVal(record)
	}
	document := cty.ObjectVal(attributeMap{
		"users": drawMap(t, drawRecord), "teams": drawOneOf(t, drawList, drawMap)(t, drawRecord), "names": drawSecretList(),
	})
	lookup := drawOneOf(t, "teams[name = user.name?]", "teams[name? = user.name?]", "names[_ = user.name?]", "users[user.name?]") + drawOneOf(t, "", "?", "??")
	patterns := []cty.Value{stringVal("users.{id, user}"), stringVal(lookup + " as match")}
	options := attributeMap{"on_duplicate": stringVal(drawOneOf(t, "first", "equal", "error"))}
	if isExplained {
		patterns = append(patterns, stringVal("{user}.members?.{member}"))
		options["explain"] = cty.True
		options[drawOneOf(t, "where", "except")] = drawAttributeSubset(t, attributeMap{"user.name??": drawSecret(t), "member??": drawSecretList()})
	}
	return functionCall{"unnest", []cty.Value{document, cty.TupleVal(patterns), stringVal("{id}"), cty.ObjectVal(options)}}
}

// A reference and the value that it matches look like names, but both are values
// and may be sensitive.
func TestProperty_NoReferenceInErrorsOrLogs(t *testing.T) {
	for _, tc := range []struct {
		name     string
		drawCall func(*rapid.T) functionCall
		// coveredErrorText is part of the errors that the case must produce.
		coveredErrorText string
	}{
		{"ids_by_name", drawIDsByNameCallWithSecrets, "ids_by_name"},
		{"lookups", func(t *rapid.T) functionCall { return drawLookupCallWithSecrets(t, false) }, "input.teams"},
		{"explain", func(t *rapid.T) functionCall { return drawLookupCallWithSecrets(t, true) }, "unnest would return"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			var coverage seeded.CoverageCounter
			rapid.Check(t, func(t *rapid.T) {
				coverage.RecordCase(strings.Contains(requireNoSecretInOutput(t, tc.drawCall(t)), tc.coveredErrorText))
			})
			coverage.RequireCoverage(t, "errors that contain "+tc.coveredErrorText)
		})
	}
}
