//go:build unix

package main

import (
	"fmt"
	"strings"
)

const (
	userType       = "object({ team = string, uid = number })"
	csvType        = "list(object({ name = string, team = string, uid = number }))"
	csvDefaultType = `list(object({ name = string, team = optional(string, "none"), uid = number }))`
	// groupCount is the number of teams, and so the number of instances that a
	// grouped workload creates when it is inline in for_each.
	groupCount = 10
)

// A user is one row of a decoder's input. The strings are short, so that 100,000
// rows are within the size limit of one YAML file.
type user struct {
	name, team string
	uid        int
}

func generateUsers(rowCount int) []user {
	users := make([]user, rowCount)
	for i := range users {
		users[i] = user{fmt.Sprint("u", i), fmt.Sprint("t", i*groupCount/rowCount), 1000 + i}
	}
	return users
}

// formatYAML returns users as a mapping by name, nested in a mapping by team if isGrouped is set.
func formatYAML(users []user, isGrouped bool) string {
	var source strings.Builder
	indent := ""
	for i, u := range users {
		if isGrouped && (i == 0 || u.team != users[i-1].team) {
			fmt.Fprintf(&source, "%s:\n", u.team)
			indent = "  "
		}
		fmt.Fprintf(&source, "%[1]s%[2]s:\n%[1]s  team: %[3]s\n%[1]s  uid: %[4]d\n", indent, u.name, u.team, u.uid)
	}
	return source.String()
}

// indexUsers returns the value that formatYAML describes.
func indexUsers(users []user, isGrouped bool) jsonObject {
	root := jsonObject{}
	for _, u := range users {
		parent := root
		if isGrouped {
			if root[u.team] == nil {
				root[u.team] = jsonObject{}
			}
			parent = root[u.team].(jsonObject)
		}
		parent[u.name] = jsonObject{"team": u.team, "uid": u.uid}
	}
	return root
}

func formatJSON(users []user, isGrouped bool) string { return encodeJSON(indexUsers(users, isGrouped)) }

func generateCSV(rowCount int) any {
	var source strings.Builder
	source.WriteString("name,team,uid\n")
	for _, u := range generateUsers(rowCount) {
		fmt.Fprintf(&source, "%s,%s,%d\n", u.name, u.team, u.uid)
	}
	return source.String()
}

// newDecoderWorkload compares decode_yaml or decode_json with the built-in decoder of format.
func newDecoderWorkload(format string, formatSource func([]user, bool) string, isGrouped bool) workload {
	typeConstraint := "map(" + userType + ")"
	if isGrouped {
		typeConstraint = "map(" + typeConstraint + ")"
	}
	return workload{
		name:          fmt.Sprintf("decode_%s, against `%[1]sdecode`", format),
		generateInput: func(rowCount int) any { return formatSource(generateUsers(rowCount), isGrouped) },
		call:          fmt.Sprintf("provider::helpers::decode_%s(local.input, %q)", format, typeConstraint),
		plainHCL:      format + "decode(local.input)",
		isGrouped:     isGrouped,
	}
}

var csvWorkload = workload{
	name:                 "decode_csv, against `csvdecode` into a typed variable",
	generateInput:        generateCSV,
	call:                 fmt.Sprintf("provider::helpers::decode_csv(local.input, %q)", csvType),
	plainHCL:             "csvdecode(local.input)",
	baselineVariableType: csvType,
}

// csvDefaultWorkload has a default in its type, with which Terraform takes quadratic
// time to convert a variable's list.
var csvDefaultWorkload = workload{
	name:                 "decode_csv, against `csvdecode` into a typed variable, with a default in the type",
	generateInput:        generateCSV,
	call:                 fmt.Sprintf("provider::helpers::decode_csv(local.input, %q)", csvDefaultType),
	plainHCL:             "csvdecode(local.input)",
	baselineVariableType: csvDefaultType,
}

// newInlineCSVWorkload returns a workload that converts the decoded list to the map
// that for_each needs. An inline baseline cannot use a variable, so it calls tonumber.
func newInlineCSVWorkload(isGrouped bool) workload {
	entryFormat := "row.name => %s"
	if isGrouped {
		entryFormat = "row.team => %s..."
	}
	forExpressionFormat := "{ for row in %s : " + entryFormat + " }"
	return workload{
		name:          "decode_csv, against `csvdecode`",
		generateInput: generateCSV,
		call:          fmt.Sprintf(forExpressionFormat, csvWorkload.call, "row"),
		plainHCL:      fmt.Sprintf(forExpressionFormat, csvWorkload.plainHCL, "{ name = row.name, team = row.team, uid = tonumber(row.uid) }"),
		isGrouped:     isGrouped,
	}
}

var strictConvertWorkload = workload{
	name:                 "strict_convert, against a typed variable",
	generateInput:        func(rowCount int) any { return indexUsers(generateUsers(rowCount), false) },
	call:                 `provider::helpers::strict_convert(local.input, "map(` + userType + `)")`,
	plainHCL:             "local.input",
	baselineVariableType: "map(" + userType + ")",
}

// decoderWorkloads has one workload for each decoder.
var decoderWorkloads = []workload{
	newDecoderWorkload("yaml", formatYAML, false), newDecoderWorkload("json", formatJSON, false), csvWorkload, strictConvertWorkload,
}

// listInlineDecoderWorkloads returns a workload for each file format whose result is valid in for_each.
func listInlineDecoderWorkloads(isGrouped bool) []workload {
	return []workload{newDecoderWorkload("yaml", formatYAML, isGrouped), newDecoderWorkload("json", formatJSON, isGrouped), newInlineCSVWorkload(isGrouped)}
}

const unnestGrantsFormat = `provider::helpers::unnest(%s, "{team}.repos.{repo}.{user}", "{repo}/{user}")`

// unnestYAMLWorkload is the whole path from a YAML file to rows. Its baseline calls unnest too.
var unnestYAMLWorkload = workload{
	name: "unnest of `decode_yaml`, against `unnest(yamldecode(…))`",
	generateInput: func(rowCount int) any {
		var source strings.Builder
		forEachChunk(rowCount, 19, func(teamIndex, start, end int) {
			fmt.Fprintf(&source, "team-%d:\n  account_id: \"%012d\"\n  repos:\n", teamIndex, teamIndex)
			forEachChunk(end-start, 5, func(repoIndex, userStart, userEnd int) {
				fmt.Fprintf(&source, "    repo-%d-%d:\n", teamIndex, repoIndex)
				for userIndex := userStart; userIndex < userEnd; userIndex++ {
					fmt.Fprintf(&source, "      - user-%d\n", start+userIndex)
				}
			})
		})
		return source.String()
	},
	call:     fmt.Sprintf(unnestGrantsFormat, `provider::helpers::decode_yaml(local.input, "map(object({ account_id = string, repos = optional(map(list(string)), {}) }))")`),
	plainHCL: fmt.Sprintf(unnestGrantsFormat, "yamldecode(local.input)"),
}
