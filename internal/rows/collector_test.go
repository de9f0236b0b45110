package rows_test

import (
	"context"
	"errors"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var (
	dynamicColumns = rows.Columns{{Name: "v", Type: wire.Dynamic}}
	stringColumns  = rows.Columns{{Name: "v", Type: wire.String}}
	testMessage    = rows.DuplicateKeyMessage{Subject: "rows have the key", Hint: "Fix it."}

	stringA, stringB = cty.StringVal("a"), cty.StringVal("b")
	unknownString    = cty.UnknownVal(cty.String)
)

func newCollector(t *testing.T, columns rows.Columns) *rows.Collector {
	return rows.NewCollector(input.NewEvalContext(t.Context()), columns, testMessage)
}

func newInput(value cty.Value) *input.Value { return input.NewArgument("input", wire.FromCty(value)) }

func newTuple(elements ...cty.Value) cty.Value { return cty.TupleVal(elements) }

// newRow returns the row whose only column, v, is cell.
func newRow(cell cty.Value) cty.Value { return cty.ObjectVal(map[string]cty.Value{"v": cell}) }

// addRow adds a row whose only cell is also its source.
func addRow(collector *rows.Collector, key string, cell *input.Value) error {
	return collector.AddRowWithKey(key, []*input.Value{cell}, cell)
}

// assertError fails unless err has the expected message. "" expects no error.
func assertError(t *testing.T, err error, expected string) {
	t.Helper()
	actual := ""
	if err != nil {
		actual = err.Error()
	}
	if actual != expected {
		t.Fatalf("actual error:\n%s\nexpected:\n%s", actual, expected)
	}
}

func assertResult(t *testing.T, collector *rows.Collector, expected cty.Value) {
	t.Helper()
	result, err := collector.BuildResult()
	assertError(t, err, "")
	if actual := result.ToCty(); !actual.RawEquals(expected) {
		t.Errorf("actual   %#v\nexpected %#v", actual, expected)
	}
}

func TestBuildResult_MapOrObject(t *testing.T) {
	type entries = map[string]cty.Value
	one := cty.NumberIntVal(1)
	for _, tc := range []struct {
		name          string
		columns       rows.Columns
		forcesObject  bool
		cellsByKey    entries
		expectsObject bool
	}{
		{name: "a fixed type", columns: stringColumns, cellsByKey: entries{"x": stringA, "y": unknownString}},
		{name: "a fixed type ignores ForceObject", columns: stringColumns, forcesObject: true, cellsByKey: entries{"x": stringA}},
		{name: "equal dynamic types", columns: dynamicColumns, cellsByKey: entries{"x": stringA, "y": unknownString}},
		{name: "ForceObject", columns: dynamicColumns, forcesObject: true, cellsByKey: entries{"x": stringA, "y": stringB}, expectsObject: true},
		{name: "the first type differs", columns: dynamicColumns, cellsByKey: entries{"x": one, "y": stringA, "z": stringB}, expectsObject: true},
		{name: "the last type differs", columns: dynamicColumns, cellsByKey: entries{"x": stringA, "y": stringB, "z": one}, expectsObject: true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			collector, expectedRows := newCollector(t, tc.columns), entries{}
			if tc.forcesObject {
				collector.ForceObject()
			}
			for cell := range newInput(cty.ObjectVal(tc.cellsByKey)).All() {
				assertError(t, addRow(collector, cell.Name(), cell), "")
				expectedRows[cell.Name()] = newRow(cell.ToCty())
			}
			if tc.expectsObject {
				assertResult(t, collector, cty.ObjectVal(expectedRows))
			} else {
				assertResult(t, collector, cty.MapVal(expectedRows))
			}
		})
	}
}

func TestBuildResult_NoRows(t *testing.T) {
	assertResult(t, newCollector(t, stringColumns), cty.MapValEmpty(newRow(stringA).Type()))
	assertResult(t, newCollector(t, dynamicColumns), cty.EmptyObjectVal)
	assertResult(t, newCollector(t, nil), cty.EmptyObjectVal)
}

func TestBuildResult_NilCellIsNullOfColumnType(t *testing.T) {
	collector, cell := newCollector(t, dynamicColumns), newInput(stringA)
	assertError(t, collector.AddRowWithKey("x", []*input.Value{nil}, cell), "")
	assertError(t, addRow(collector, "y", cell), "")
	assertResult(t, collector, cty.MapVal(map[string]cty.Value{"x": newRow(cty.NullVal(cty.String)), "y": newRow(stringA)}))
}

func TestColumns_ResultType(t *testing.T) {
	if actual, expected := stringColumns.ResultType(), wire.FromCty(cty.MapValEmpty(newRow(stringA).Type())).Type; actual != expected {
		t.Errorf("actual %s, expected %s", actual, expected)
	}
	for _, columns := range []rows.Columns{nil, {{Name: "a", Type: wire.String}, {Name: "b", Type: wire.Dynamic}}} {
		if actual := columns.ResultType(); actual != wire.Dynamic {
			t.Errorf("%v: actual %s, expected a dynamic type", columns, actual)
		}
	}
}

func TestAddRowWithKey_CopiesItsSlices(t *testing.T) {
	collector, elements := newCollector(t, stringColumns), newInput(newTuple(stringA, stringB)).Entries()
	buffer := []*input.Value{&elements[0]}
	assertError(t, collector.AddRowWithKey("k", buffer, buffer...), "")
	buffer[0] = &elements[1]
	assertResult(t, collector, cty.MapVal(map[string]cty.Value{"k": newRow(stringA)}))
	assertError(t, collector.AddRowWithKey("k", buffer, buffer...), "Two rows have the key \"k\": input[0] and input[1].\nFix it.")
}

func TestReserveKey(t *testing.T) {
	collector, elements := newCollector(t, stringColumns), newInput(newTuple(stringA, stringB)).Entries()
	assertError(t, collector.ReserveKey("k", &elements[0]), "")
	assertResult(t, collector, cty.MapValEmpty(newRow(stringA).Type()))
	assertError(t, addRow(collector, "k", &elements[1]), "Two rows have the key \"k\": input[0] and input[1].\nFix it.")
}

type stubKeyBuilder struct {
	key string
	err error
}

func (b stubKeyBuilder) BuildKey([]*input.Value) (key string, isKnown bool, err error) {
	return b.key, b.key != "", b.err
}

func TestAddRow_AddsOnlyKnownKeys(t *testing.T) {
	collector, cells := newCollector(t, stringColumns), []*input.Value{newInput(stringA)}
	assertError(t, collector.AddRow(stubKeyBuilder{}, cells, cells...), "")
	assertError(t, collector.AddRow(stubKeyBuilder{err: errors.New("invalid key")}, cells, cells...), "invalid key")
	assertError(t, collector.AddRow(stubKeyBuilder{key: "k"}, cells, cells...), "")
	assertResult(t, collector, cty.MapVal(map[string]cty.Value{"k": newRow(stringA)}))
}

func TestAddRowWithKey_StopsWhenCanceled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	collector, cell := rows.NewCollector(input.NewEvalContext(ctx), stringColumns, testMessage), newInput(stringA)
	collector.OnDuplicate = rows.KeepFirst
	var err error
	for i := 0; i < 10_000 && err == nil; i++ {
		err = addRow(collector, "k", cell)
	}
	if !errors.Is(err, context.Canceled) {
		t.Errorf("actual error %v, expected context.Canceled", err)
	}
}
