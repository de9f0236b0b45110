package decode_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

// An editableFile has the placeholder VALUE for each value, and keys that match keyPattern.
type editableFile struct{ function, typeConstraint, template string }

var (
	editableFiles = []editableFile{
		{"decode_yaml", teamsType, "web:\n  owner: VALUE\n  repos:\n    site:\n      - VALUE\n      - VALUE\n    docs: [VALUE, VALUE]\nops:\n  repos:\n    dns: VALUE\n  owner: 'VALUE'\nlab: {owner: VALUE}\n"},
		{"decode_yaml", "list(" + teamsType + ")", "- web:\n    owner: VALUE\n  ops:\n    repos:\n      site:\n      - VALUE\n      - VALUE\n- lab:\n    owner: \"VALUE\"\n"},
		{"decode_json", teamsType, "{\n\"web\": {\n\"owner\": \"VALUE\",\n\"repos\": {\n\"site\": [\"VALUE\"],\n\"docs\": [\"VALUE\"]\n}},\n\"lab\": {\"owner\": \"VALUE\"},\n\"ops\": {}\n}\n"},
		{"decode_csv", "list(object({ owner = string, site = optional(string), repos = list(string) }))", "owner,site,repos\nVALUE,,VALUE\nVALUE,VALUE,\"VALUE, VALUE\"\n"},
	}
	keyPattern   = regexp.MustCompile(`web|ops|lab|owner|repos|site|docs|dns`)
	valuePattern = regexp.MustCompile(`hunter\d+`)
)

// fillValues replaces each placeholder with a distinct value.
func fillValues(template string) string {
	for i := 0; strings.Contains(template, "VALUE"); i++ {
		template = strings.Replace(template, "VALUE", fmt.Sprintf("hunter%d", i), 1)
	}
	return template
}

func drawCarelessEdit(t *rapid.T, template string) string {
	lines := slices.Collect(strings.Lines(template))
	index := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
	switch seeded.DrawOneOf(t, "duplicate", "rename", "indent") {
	case "duplicate":
		lines = slices.Insert(lines, rapid.IntRange(index, len(lines)).Draw(t, "destination"), lines[index])
	case "rename":
		key := seeded.DrawOneOf(t, keyPattern.FindAllStringIndex(template, -1)...)
		return template[:key[0]] + seeded.DrawOneOf(t, "web", "ops", "owner", "repos", "site", "repo", "Owner", "other") + template[key[1]:]
	default:
		lines[index] = strings.Repeat(" ", rapid.IntRange(0, 8).Draw(t, "indentation")) + strings.TrimLeft(lines[index], " ")
	}
	return strings.Join(lines, "")
}

func TestDecode_CarelessEditLosesNoValue(t *testing.T) {
	var accepted, rejected seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		file := seeded.DrawOneOf(t, editableFiles...)
		text := fillValues(drawCarelessEdit(t, file.template))
		response := inprocess.CallFunction(file.function, cty.StringVal(text), cty.StringVal(file.typeConstraint))
		accepted.RecordCase(response.Err == nil)
		if rejected.RecordCase(response.Err != nil); response.Err != nil {
			requireCleanError(t, text, response)
			return
		}
		result := encodeJSON(t, response.Result)
		for _, value := range valuePattern.FindAllString(text, -1) {
			if !strings.Contains(result, `"`+value+`"`) {
				t.Fatalf("%s is not in the result of\n%s\n%s", value, text, result)
			}
		}
	})
	accepted.RequireCoverage(t, "accepted")
	rejected.RequireCoverage(t, "rejected")
}

func requireCleanError(t testingT, text string, response inprocess.Response) {
	if message := response.Err.Error(); strings.Contains(message+response.Log, "hunter") || !strings.HasPrefix(message, "source: source, line ") {
		t.Fatalf("the error for\n%s\nquotes a value or has no line: %s", text, message)
	}
}

func TestDecode_ErrorsQuoteNoValue(t *testing.T) {
	var rejected seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		file := seeded.DrawOneOf(t, editableFiles...)
		// Users type passwords without quotes, whichever characters they contain.
		symbols := rapid.StringOfN(rapid.RuneFrom([]rune("*&!%@`|>[]{},#'\"\\?:; \t")), 0, 2, -1)
		password := symbols.Draw(t, "prefix") + "VALUE" + strings.ReplaceAll(symbols.Draw(t, "suffix"), ":", "") // A colon would make it a key.
		value := seeded.DrawOneOf(t, regexp.MustCompile("VALUE").FindAllStringIndex(file.template, -1)...)
		text := fillValues(file.template[:value[0]] + password + file.template[value[1]:])
		typeConstraint := strings.Replace(file.typeConstraint, "string", seeded.DrawOneOf(t, "string", "number", "bool", "list(bool)"), 1)
		response := inprocess.CallFunction(file.function, cty.StringVal(text), cty.StringVal(typeConstraint))
		if rejected.RecordCase(response.Err != nil); response.Err != nil {
			requireCleanError(t, text, response)
		}
	})
	rejected.RequireCoverage(t, "rejected")
}
