package helper_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/helper"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

// drawTypo misspells a name in one of the ways that typo.IsTypo detects.
func drawTypo(t *rapid.T, name string) string {
	typos := []string{strings.ToUpper(name), name + " ", "\ufeff" + name, name + "s", name + "d", strings.TrimSuffix(name, "s"), strings.ReplaceAll(name, "_", "-")}
	if letters := strings.ReplaceAll(name, "_", ""); len(letters) >= 5 && !strings.ContainsAny(name, "0123456789") {
		i := rapid.IntRange(1, len(letters)-1).Draw(t, "letter")
		typos = append(typos, letters[:i]+letters[i+1:], letters[:i]+"x"+letters[i:], letters[:i]+"q"+letters[i+1:], letters[:i-1]+letters[i:i+1]+letters[i-1:i]+letters[i+1:])
	}
	return drawOneOf(t, slices.DeleteFunc(typos, func(misspelled string) bool { return misspelled == name })...)
}

// transformStrings applies editKey to each key in v and editText to each string.
// It converts collections to tuples and objects, which accept any element type.
func transformStrings(v cty.Value, editKey, editText func(string) string) cty.Value {
	switch {
	case v.IsNull() || !v.IsKnown():
		return v
	case v.Type() == cty.String:
		return stringVal(editText(v.AsString()))
	case v.Type().IsPrimitiveType():
		return v
	}
	keys, values := inprocess.ListEntries(v)
	entries := attributeMap{}
	for i := range values {
		if values[i] = transformStrings(values[i], editKey, editText); isMapOrObject(v) {
			entries[editKey(keys[i].AsString())] = values[i]
		}
	}
	if isMapOrObject(v) {
		return cty.ObjectVal(entries)
	}
	return cty.TupleVal(values)
}

func keepText(text string) string { return text }

// toStructuralTypes converts the collections in c to tuples and objects.
func (c functionCall) toStructuralTypes() functionCall {
	return functionCall{c.function, transformStrings(cty.TupleVal(c.args), keepText, keepText).AsValueSlice()}
}

var (
	attributeNameRegexp = regexp.MustCompile(`^[a-z_]{2,}[0-9]?$`)
	// A name that the call reads follows a dot, starts a pattern, or is an option's whole value.
	nameInCallRegexp = regexp.MustCompile(`(?:^|\.)([a-z_]{4,}[0-9]?)(?:[^a-z_0-9(]|$)`)
)

// misspellInData renames one attribute, in the input or among the options.
func misspellInData(t *rapid.T, c functionCall) (_ functionCall, name, misspelled string) {
	paths := c.findPaths(func(path indexPath, v, _ cty.Value) bool {
		// An empty attribute is never reported as a typo, because ignoring it loses no row.
		keys, _ := inprocess.ListEntries(v)
		return attributeNameRegexp.MatchString(c.getKeyAtPath(path)) && !v.IsNull() && !v.RawEquals(stringVal("")) && (v.Type().IsPrimitiveType() || len(keys) > 0)
	})
	if len(paths) == 0 {
		return c, "", ""
	}
	path := drawOneOf(t, paths...)
	name = c.getKeyAtPath(path)
	misspelled = drawTypo(t, name)
	c, _ = c.replaceAtPath(path[:len(path)-1], func(parent cty.Value) (cty.Value, bool) {
		entries := parent.AsValueMap()
		entries[misspelled] = entries[name]
		delete(entries, name)
		return cty.ObjectVal(entries), true
	})
	return c, name, misspelled
}

// misspellInCall misspells one name wherever patterns, keys, filters and options have it.
func misspellInCall(t *rapid.T, h *helper.Helper, c functionCall) (_ functionCall, name, misspelled string) {
	firstTextArgument := len(h.Params)
	if c.function == "unnest" {
		firstTextArgument = 1
	}
	textArguments := cty.TupleVal(c.args[firstTextArgument:])
	names := map[string]bool{}
	recordNames := func(text string) string {
		for _, match := range nameInCallRegexp.FindAllStringSubmatch(text, -1) {
			names[match[1]] = true
		}
		return text
	}
	transformStrings(textArguments, recordNames, recordNames)
	// These are filter values, not attribute names.
	maps.DeleteFunc(names, func(name string, _ bool) bool { return name == "green" || name == "blue" })
	if len(names) == 0 {
		return c, "", ""
	}
	name = drawOneOf(t, slices.Sorted(maps.Keys(names))...)
	misspelled = drawTypo(t, name)
	nameRegexp := regexp.MustCompile(`(^|\.)` + name + `\b([^(]|$)`)
	misspell := func(text string) string { return nameRegexp.ReplaceAllString(text, "${1}"+misspelled+"${2}") }
	return functionCall{c.function, slices.Concat(c.args[:firstTextArgument], transformStrings(textArguments, misspell, misspell).AsValueSlice())}, name, misspelled
}

func TestProperty_TypoNeverChangesRows(t *testing.T) {
	checkPropertyForEachHelper(t, helper.All(), "valid calls that a typo made invalid", func(t *rapid.T, h *helper.Helper, drawCall callGenerator) bool {
		validCall := drawCall(t, false).toStructuralTypes()
		expected := validCall.invoke()
		if expected.Err != nil {
			return false
		}
		misspelledCall, name, misspelled := misspellInData(t, validCall)
		if drawOneInThree(t) {
			misspelledCall, name, misspelled = misspellInCall(t, h, validCall)
		}
		actual := misspelledCall.invoke()
		if actual.Err != nil {
			return true
		}
		// A row may include the attribute without reading it.
		restoreName := func(key string) string { return map[bool]string{true: name, false: key}[key == misspelled] }
		if a, b := transformStrings(actual.Result, restoreName, keepText), transformStrings(expected.Result, restoreName, keepText); !areRowsEquivalent(a, b) {
			t.Fatalf("with %q for %q,\n%#v\ngave %#v\nnot  %#v", misspelled, name, misspelledCall, a, b)
		}
		return false
	})
}

// areRowsEquivalent compares two results, ignoring empty attributes. A misspelled
// empty attribute is not traversed, so it remains in the row.
func areRowsEquivalent(a, b cty.Value) bool {
	var formatNonEmpty func(v cty.Value, depth int) string
	formatNonEmpty = func(v cty.Value, depth int) string {
		keys, values := inprocess.ListEntries(v)
		var text strings.Builder
		for i := range keys {
			if childText := formatNonEmpty(values[i], depth+1); childText != "" || depth == 0 {
				fmt.Fprintf(&text, "%#v=(%s)", keys[i], childText)
			}
		}
		if !v.IsNull() && v.Type().IsPrimitiveType() && !v.RawEquals(stringVal("")) {
			return v.GoString()
		}
		return text.String()
	}
	return formatNonEmpty(a, 0) == formatNonEmpty(b, 0)
}

const secretMarker = "hunter2"

// An error may quote a key, whichever values the template puts in it.
var quotedKeyRegexp = regexp.MustCompile(`have the (nic_)?key "[^"]*"`)

// isQuotable reports whether an error may quote the value at path: a name, a CIDR
// block, a pattern or a template.
func (c functionCall) isQuotable(h *helper.Helper, path indexPath) bool {
	for i := range path {
		if slices.Contains([]string{"name", "key", "zones", "keep", "nic_key", "separator", "key_prefix"}, c.getKeyAtPath(path[:i+1])) {
			return true
		}
	}
	if path[0] == len(h.Params) {
		return strings.HasSuffix(c.getKeyAtPath(path), "_attribute")
	}
	return slices.Contains([]string{"pattern", "key", "base_cidr"}, h.Params[path[0]].Name)
}

func TestProperty_NoValueInErrorsOrLogs(t *testing.T) {
	checkPropertyForEachHelper(t, helper.All(), "errors or log lines", func(t *rapid.T, h *helper.Helper, drawCall callGenerator) bool {
		c := drawCall(t, false).toStructuralTypes()
		// Only the first error is reported, so most cases replace only some of the values.
		replacesAll := drawOneInThree(t)
		for _, path := range c.findPaths(func(path indexPath, v, _ cty.Value) bool { return v.Type().IsPrimitiveType() && !c.isQuotable(h, path) }) {
			if replacesAll || drawOneInSix(t) {
				c, _ = c.replaceAtPath(path, func(cty.Value) (cty.Value, bool) {
					secret := stringVal(drawOneOf(t, secretMarker, secretMarker+"s", " "+strings.ToUpper(secretMarker)))
					return drawOneOf(t, secret, secret, secret, secret, cty.TupleVal([]cty.Value{secret}), cty.ObjectVal(attributeMap{"a": secret}), cty.DynamicVal,
						cty.UnknownVal(cty.String).Refine().StringPrefixFull(secretMarker).NewValue()), true
				})
			}
		}
		return requireNoSecretInOutput(t, c) != ""
	})
}

// requireNoSecretInOutput invokes c and returns its log and its error. It fails
// if they contain secretMarker outside a key, or report a panic.
func requireNoSecretInOutput(t *rapid.T, c functionCall) (output string) {
	response := c.invoke()
	output = response.Log
	if response.Err != nil {
		output += quotedKeyRegexp.ReplaceAllString(response.Err.Error(), "")
	}
	if strings.Contains(strings.ToLower(output), secretMarker) || strings.Contains(output, "has a bug") {
		t.Fatalf("%#v\nerror and log: %s", c, output)
	}
	return output
}
