package helper_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/seeded"
)

func TestUnnest_Explain(t *testing.T) {
	formatReport := func(rowCount string, lines ...string) string {
		summary := "options: unnest would return " + rowCount + " rows. Remove explain to get them."
		if rowCount == "1" {
			summary = "options: unnest would return 1 row. Remove explain to get it."
		}
		return summary + "\n  " + strings.Join(lines, "\n  ")
	}
	runTestCases(t, []testCase{
		{
			name: "filtered, absent and null",
			call: `unnest({ web = { stage = "live", repos = ["a", "b"] }, ops = { stage = "live" }, qa = { stage = "live" }, lab = { stage = "live", repos = null }, old = { stage = "secret" } },
				"{name, team}.repos?.{repo}", "{name}/{repo}", { explain = true, where = { "team.stage" = "live" } })`,
			expectedError: formatReport("2",
				`{name, team}  5 entries; 1 rejected by where "team.stage": input["old"]`,
				`repos?        1 found; 2 absent: input["ops"], input["qa"]; 1 null: input["lab"].repos`,
				`{repo}        2 entries`),
		},
		{
			name: "empty collections, null elements and more than three paths",
			call: `unnest({ a = [], b = "", c = {}, d = [], e = [null, 1], f = null }, "{k}.{x}", "{k}", { explain = true })`,
			expectedError: formatReport("1",
				`{k}  6 entries`,
				`{x}  2 entries; 4 empty: input["a"], input["b"], input["c"], …; 1 null: input["f"]; 1 null, skipped: input["e"][0]`),
		},
		{
			name: "a lookup reports the unmatched reference",
			call: `unnest({ refs = ["a", "secret"], table = [{ id = "a", l = [1] }] }, ["refs.{r}", "table[id = r]?.l.{x}"], "{x}", { explain = true })`,
			expectedError: formatReport("1",
				`refs       1 found`, `{r}        2 entries`, `table      2 found`, `[id = r]?  1 found; 1 absent: input.refs[1]`, `l          1 found`, `{x}        1 entry`),
		},
		{
			name: "an alias keeps a null, and a call gives an empty list",
			call: `unnest({ a = { n = 0 }, b = { n = 1, zone = "z" }, c = { n = 1 } }, ["{k, v}.zone? as zone", "range(v.n).{i}"], "{k}", { explain = true, except = { zone = "z" } })`,
			expectedError: formatReport("1",
				`{k, v}      3 entries`,
				`zone?       1 found; 2 absent, kept as null: input["a"], input["c"]`,
				`as zone     3 values; 1 rejected by except "zone": input["b"]`,
				`range(v.n)  2 results`,
				`{i}         1 entry; 1 empty: range(input["a"].n)`),
		},
		{
			name: "a product reports each path once", call: `unnest({ a = [1, 2], b = [] }, ["a.{x}", "b.{y}"], "k", { explain = true })`,
			expectedError: formatReport("0", `a    1 found`, `{x}  2 entries`, `b    2 found`, `{y}  0 entries; 2 empty: input.b`),
		},
		{
			name: "a repeated primitive", call: `unnest(["a", "a"], "{x}", "{x}", { explain = true })`,
			expectedError: formatReport("1", `{x}  2 entries`, `key  2 matches; 1 dropped as duplicate: input[1]`),
		},
		{
			name: "last drops the earlier duplicates", call: `unnest([1, 2, 3], "{x}", "k", { explain = true, on_duplicate = "last" })`,
			expectedError: formatReport("1", `{x}  3 entries`, `key  3 matches; 2 dropped as duplicate: input[0], input[1]`),
		},
		{name: "a null input", call: `unnest(null, "{x}", "k", { explain = "yes" })`, expectedError: formatReport("0", `input  0 values; 1 null: input`, `{x}    0 entries`)},
		{
			name: "a filter without variables", call: `unnest([1], "{x}", "k", { explain = true, where = { "1 == 2" = true } })`,
			expectedError: formatReport("0", `input  1 value; 1 rejected by where "1 == 2": input`, `{x}    0 entries`),
		},
		{name: "a disabled call", call: `unnest([1], unknown.string, "k", { explain = true, enabled = false })`, expectedError: formatReport("0", `enabled = false, so the input is not read`)},
		{name: "an unknown value outside the keys", call: `unnest({ a = unknown.any }, "{k, v}", "{k}", { explain = true })`, expectedError: formatReport("1", `{k, v}  1 entry`)},
		{name: "unknown keys", call: `unnest({ a = unknown.list }, "{k}.{x}", "{k}", { explain = true })`, unknownDependency: `input["a"]`},
		{name: "an unknown enabled", call: `unnest([1], "{x}", "k", { explain = true, enabled = unknown.bool })`, unknownDependency: `options.enabled`},
		{name: "an unknown explain", call: formatUnnestKeys(`[1], "{x}", "{x}", { explain = unknown.bool }`), expected: `"1"`},
		{name: "false", call: formatUnnestKeys(`[1], "{x}", "{x}", { explain = false }`), expected: `"1"`},
	})
}

var (
	reportSummaryRegexp = regexp.MustCompile(`^options: unnest would return (\d+) rows?\.`)
	reportLineRegexp    = regexp.MustCompile(`^  (.*?) {2,}(\d+) (entr|found|result|value|match)`)
	reportReasonRegexp  = regexp.MustCompile(`; (\d+) (rejected by|dropped as duplicate|null, skipped|(?:null|absent), kept as null|null|absent|empty)`)
)

// countReportLine returns the numbers of matches that reach and leave the step
// that line describes. For a loop, both are unrelated, because one match gives
// any number of entries: arrivalCount counts only the matches that give none.
func countReportLine(t *rapid.T, line string) (arrivalCount, departureCount int, isLoop bool) {
	fields := reportLineRegexp.FindStringSubmatch(line)
	if fields == nil {
		t.Fatalf("the report line %q is malformed", line)
	}
	departureCount, _ = strconv.Atoi(fields[2])
	if isLoop = fields[3] == "entr"; !isLoop {
		arrivalCount = departureCount
	}
	for _, reason := range reportReasonRegexp.FindAllStringSubmatch(line, -1) {
		count, _ := strconv.Atoi(reason[1])
		switch reason[2] {
		case "null", "absent", "empty":
			arrivalCount += count
		case "null, kept as null", "absent, kept as null":
			arrivalCount, departureCount = arrivalCount+count, departureCount+count
		default:
			departureCount -= count
		}
	}
	return arrivalCount, departureCount, isLoop
}

// The report's row count must be the call's, every match that leaves a step must
// reach the next, and a real error must be returned unchanged.
func TestUnnest_ExplainCountsAreConsistent(t *testing.T) {
	var endedMatchCoverage seeded.CoverageCounter
	rapid.Check(t, func(t *rapid.T) {
		call := callGenerators["unnest"](t, false)
		options := attributeMap{}
		maps.Copy(options, call.args[3].AsValueMap())
		options["explain"] = cty.True
		expected := call.invoke()
		explained := functionCall{"unnest", append(slices.Clone(call.args[:3]), cty.ObjectVal(options))}.invoke()
		if explained.Err == nil {
			t.Fatalf("%#v\nreturned rows despite explain", call)
		}
		report := explained.Err.Error()
		endedMatchCoverage.RecordCase(expected.Err == nil && strings.Contains(report, ";"))
		if expected.Err != nil {
			if report != expected.Err.Error() {
				t.Fatalf("%#v\nactual error %s\nexpected %v", call, report, expected.Err)
			}
			return
		}
		rowCount := expected.Result.LengthInt()
		if summary := reportSummaryRegexp.FindStringSubmatch(report); summary == nil || summary[1] != strconv.Itoa(rowCount) {
			t.Fatalf("%#v\nhas %d rows, but the report is:\n%s", call, rowCount, report)
		}
		matchCount := 1
		for _, line := range strings.Split(report, "\n")[1:] {
			arrivalCount, departureCount, isLoop := countReportLine(t, line)
			isConsistent := arrivalCount == matchCount
			if isLoop {
				// Each remaining match has at least one entry, and there are no entries without one.
				entryCount, _ := strconv.Atoi(reportLineRegexp.FindStringSubmatch(line)[2])
				nonEmptyCount := matchCount - arrivalCount
				isConsistent = nonEmptyCount >= 0 && entryCount >= nonEmptyCount && (entryCount == 0) == (nonEmptyCount == 0)
			}
			if !isConsistent || departureCount < 0 {
				t.Fatalf("%#v\n%d matches reach the line %q of:\n%s", call, matchCount, line, report)
			}
			matchCount = departureCount
		}
		if matchCount != rowCount {
			t.Fatalf("%#v\n%d matches leave the last step of:\n%s", call, matchCount, report)
		}
	})
	endedMatchCoverage.RequireCoverage(t, "reports with a match that ends")
}
