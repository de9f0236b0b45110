package rows_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
)

// newRecord returns an object whose attribute v is a row's cell. A set orders
// such objects by id. other lets the object contain an unknown value outside the cell.
func newRecord(id string, cell, other cty.Value) cty.Value {
	return cty.ObjectVal(map[string]cty.Value{"id": cty.StringVal(id), "other": other, "v": cell})
}

func newRecordList(cells ...cty.Value) cty.Value {
	var records []cty.Value
	for _, cell := range cells {
		records = append(records, newRow(cell))
	}
	return cty.TupleVal(records)
}

func TestOnDuplicate(t *testing.T) {
	const (
		rejected = "Two rows have the key \"k\": input[0] and input[1].\nFix it."
		unequal  = "Two rows have the key \"k\": input[0] and input[%d].\n" +
			`They differ in "v". Make them equal or, if they are different resources, rename the newer entry.`
	)
	one, stringC := cty.NumberIntVal(1), cty.StringVal("c")
	knownSet := cty.SetVal([]cty.Value{newRecord("1", stringA, stringA), newRecord("2", stringB, stringA)})
	setWithUnknown := func(first, second cty.Value) cty.Value {
		return cty.SetVal([]cty.Value{newRecord("1", stringA, first), newRecord("2", stringB, second)})
	}
	for _, tc := range []struct {
		name   string
		policy rows.OnDuplicate
		// Each element of sources gives a row with the key "k". Its cell is the
		// element's attribute v, or the element itself if that is a primitive.
		sources       cty.Value
		expectedCell  cty.Value
		expectsObject bool
		expectedError string
	}{
		{name: "reject: different rows", sources: newRecordList(stringA, stringB), expectedError: rejected},
		{name: "reject: equal objects", sources: newRecordList(stringA, stringA), expectedError: rejected},
		{name: "reject: different primitives", sources: newTuple(stringA, stringB), expectedError: rejected},
		{name: "reject: unknown primitives", sources: newTuple(unknownString, unknownString), expectedError: rejected},
		{
			name: "reject: equal primitives in a map", sources: cty.MapVal(map[string]cty.Value{"x": stringA, "y": stringA}),
			expectedError: "Two rows have the key \"k\": input[\"x\"] and input[\"y\"].\nFix it.",
		},
		{name: "reject: a repeated primitive is allowed", sources: newTuple(stringA, stringA), expectedCell: stringA},
		{name: "reject: a repeat of another type is allowed", sources: newTuple(one, cty.StringVal("1")), expectedCell: one, expectsObject: true},

		{name: "first", policy: rows.KeepFirst, sources: newRecordList(stringA, stringB, stringC), expectedCell: stringA},
		{name: "first: a dropped row's type counts", policy: rows.KeepFirst, sources: newRecordList(stringA, one), expectedCell: stringA, expectsObject: true},
		{name: "first: a list with an unknown is ordered", policy: rows.KeepFirst, sources: newRecordList(stringA, unknownString), expectedCell: stringA},
		{name: "first: a known set is ordered", policy: rows.KeepFirst, sources: knownSet, expectedCell: stringA},
		{name: "first: an unknown in the first set element", policy: rows.KeepFirst, sources: setWithUnknown(unknownString, stringA), expectedCell: unknownString},
		{name: "first: an unknown in the second set element", policy: rows.KeepFirst, sources: setWithUnknown(stringA, unknownString), expectedCell: unknownString},

		{name: "last", policy: rows.KeepLast, sources: newRecordList(stringA, stringB, stringC), expectedCell: stringC},
		{name: "last: a known set is ordered", policy: rows.KeepLast, sources: knownSet, expectedCell: stringB},
		{
			name: "last: a known element after one with an unknown", policy: rows.KeepLast, expectedCell: unknownString,
			sources: cty.SetVal([]cty.Value{newRecord("1", stringA, stringA), newRecord("2", stringB, unknownString), newRecord("3", stringC, stringA)}),
		},

		{name: "equal", policy: rows.KeepEqual, sources: newRecordList(stringA, stringA), expectedCell: stringA},
		{name: "equal: different values", policy: rows.KeepEqual, sources: newRecordList(stringA, stringB), expectedError: fmt.Sprintf(unequal, 1)},
		{name: "equal: different types", policy: rows.KeepEqual, sources: newRecordList(one, cty.StringVal("1")), expectedError: fmt.Sprintf(unequal, 1)},
		{name: "equal: an unknown may be equal", policy: rows.KeepEqual, sources: newRecordList(stringA, unknownString), expectedCell: unknownString},
		{name: "equal: different values around an unknown", policy: rows.KeepEqual, sources: newRecordList(stringA, unknownString, stringB), expectedError: fmt.Sprintf(unequal, 2)},
		{name: "equal: different values after an unknown", policy: rows.KeepEqual, sources: newRecordList(unknownString, stringA, stringB), expectedError: fmt.Sprintf(unequal, 2)},

		{name: "unknown policy: identical cells", policy: rows.KeepUnknown, sources: newRecordList(stringA, stringA), expectedCell: stringA},
		{name: "unknown policy: different values", policy: rows.KeepUnknown, sources: newRecordList(stringA, stringB), expectedCell: unknownString},
		{name: "unknown policy: different types", policy: rows.KeepUnknown, sources: newRecordList(stringA, one), expectedCell: cty.DynamicVal, expectsObject: true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			collector := newCollector(t, dynamicColumns)
			collector.OnDuplicate = tc.policy
			var err error
			for source := range newInput(tc.sources).All() {
				cell := source
				if source.Kind().IsMapOrObject() {
					cell = source.LookupAttribute("v")
				}
				err = cmp.Or(err, collector.AddRowWithKey("k", []*input.Value{cell}, source))
			}
			if assertError(t, err, tc.expectedError); err != nil {
				return
			}
			expectedRows := map[string]cty.Value{"k": newRow(tc.expectedCell)}
			if tc.expectsObject {
				assertResult(t, collector, cty.ObjectVal(expectedRows))
			} else {
				assertResult(t, collector, cty.MapVal(expectedRows))
			}
		})
	}
}

// The outer list is ordered, so its last element decides the row even if the
// order of an earlier set is unknown.
func TestKeepLast_KnownSetAfterUnorderedSet(t *testing.T) {
	collector := newCollector(t, stringColumns)
	collector.OnDuplicate = rows.KeepLast
	sets := newInput(newTuple(
		cty.SetVal([]cty.Value{stringA, unknownString}),
		cty.SetVal([]cty.Value{stringA, stringB}),
	))
	for set := range sets.All() {
		for element := range set.All() {
			assertError(t, collector.AddRowWithKey("k", []*input.Value{element}, set, element), "")
		}
	}
	assertResult(t, collector, cty.MapVal(map[string]cty.Value{"k": newRow(stringB)}))
}

// The first row of the second set replaces the sources too, so that its
// successor is compared with it and not with the row from the first set.
func TestKeepLast_UnorderedSetAfterKnownSet(t *testing.T) {
	collector := newCollector(t, stringColumns)
	collector.OnDuplicate = rows.KeepLast
	sets := newInput(newTuple(
		cty.SetVal([]cty.Value{newRecord("1", stringA, stringA)}),
		cty.SetVal([]cty.Value{newRecord("1", stringA, unknownString), newRecord("2", stringB, stringA)}),
	))
	for set := range sets.All() {
		for record := range set.All() {
			assertError(t, collector.AddRowWithKey("k", []*input.Value{record.LookupAttribute("v")}, set, record), "")
		}
	}
	assertResult(t, collector, cty.MapVal(map[string]cty.Value{"k": newRow(unknownString)}))
}

func TestDuplicateError_NamesInnermostSources(t *testing.T) {
	root := newInput(cty.ObjectVal(map[string]cty.Value{"x": newTuple(stringA, stringB), "y": newTuple(stringA)}))
	xList, yList := root.LookupAttribute("x"), root.LookupAttribute("y")
	collector := rows.NewCollector(input.NewEvalContext(t.Context()), nil, rows.NewDuplicateKeyMessage(`with key = "{x}"`))
	var err error
	for x := range xList.All() {
		err = collector.AddRowWithKey("k", nil, root, xList, x, &yList.Entries()[0])
	}
	assertError(t, err, `Two rows have the key "k": input.x[0] with input.y[0] and input.x[1] with input.y[0].`+"\n"+
		`Rename the newer entry. Or, if nothing is applied yet, distinguish them with key = "{x}"; that changes every key.`)
}
