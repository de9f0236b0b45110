package rows_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/rows"
)

// addRowsUntilError adds rows with distinct keys and the same cells. It returns
// the number that were added before the first error, or before maxCount.
func addRowsUntilError(collector *rows.Collector, maxCount int, cells ...*input.Value) (rowCount int, err error) {
	for ; rowCount < maxCount; rowCount++ {
		if err = collector.AddRowWithKey(strconv.Itoa(rowCount), cells, cells[0]); err != nil {
			break
		}
	}
	return rowCount, err
}

func assertRowCount(t *testing.T, actual, expected int) {
	t.Helper()
	if actual != expected {
		t.Errorf("actual row count %d, expected %d", actual, expected)
	}
}

// newListOfValueCount returns a list that counts as valueCount values, itself included.
func newListOfValueCount(valueCount int) *input.Value {
	return newInput(cty.ListVal(slices.Repeat([]cty.Value{cty.True}, valueCount-1)))
}

func TestRowLimit(t *testing.T) {
	collector, cell := newCollector(t, stringColumns), newInput(stringA)
	assertError(t, collector.ReserveKey("reserved keys are not rows", cell), "")
	rowCount, err := addRowsUntilError(collector, 300_000, cell)
	assertRowCount(t, rowCount, 250_000)
	assertError(t, err, input.RowLimit.NewExceededError(cell).Error())
}

func TestValueLimit_NamesLargestColumn(t *testing.T) {
	columns := slices.Concat(stringColumns, dynamicColumns, stringColumns)
	columns[0].Name, columns[1].Name = "name", "members"
	cell := newInput(stringA)
	rowCount, err := addRowsUntilError(newCollector(t, columns), 4000, cell, newListOfValueCount(998), nil)
	assertRowCount(t, rowCount, 3000)
	assertError(t, err, input.ValueLimit.NewExceededError(cell).Error()+
		"\nMost of them are in \"members\", which every row includes in full. In unnest, omit it from keep.")
}

func TestValueLimit_ExcludesReplacedRows(t *testing.T) {
	collector, cell := newCollector(t, dynamicColumns), newListOfValueCount(1000)
	collector.OnDuplicate = rows.KeepLast
	for range 4000 {
		assertError(t, addRow(collector, "0", cell), "")
	}
	rowCount, _ := addRowsUntilError(collector, 4000, cell)
	assertRowCount(t, rowCount, 3000)
}

func TestSizeLimit(t *testing.T) {
	oneMiB := strings.Repeat("x", 1<<20)
	largeType := newInput(cty.NullVal(cty.Object(map[string]cty.Type{oneMiB: cty.String})))
	for _, tc := range []struct {
		name             string
		cell             *input.Value
		forcesObject     bool
		expectedRowCount int
	}{
		{name: "values", cell: newInput(cty.StringVal(oneMiB)), expectedRowCount: 127},
		{name: "an object repeats the row type", cell: largeType, forcesObject: true, expectedRowCount: 127},
		{name: "a map has the row type once", cell: largeType, expectedRowCount: 200},
	} {
		t.Run(tc.name, func(t *testing.T) {
			collector := newCollector(t, dynamicColumns)
			if tc.forcesObject {
				collector.ForceObject()
			}
			rowCount, err := addRowsUntilError(collector, 200, tc.cell)
			assertRowCount(t, rowCount, tc.expectedRowCount)
			if tc.expectedRowCount < 200 {
				assertError(t, err, input.SizeLimit.NewExceededError(tc.cell).Error())
			}
		})
	}
}

// JSON writes a control character in an object type's key as six bytes.
func TestSizeLimit_CountsEscapedKeys(t *testing.T) {
	collector, cell := newCollector(t, dynamicColumns), newInput(stringA)
	collector.ForceObject()
	assertError(t, addRow(collector, strings.Repeat("\x01", 19<<20), cell), "")
	_, err := collector.BuildResult()
	assertError(t, err, input.SizeLimit.NewExceededError(cell).Error())
}

func TestNestingLimit(t *testing.T) {
	for depth, expectedError := range map[int]string{
		100: "",
		101: "The limit of 100 levels of nesting is exceeded at input[1].\nReduce the nesting depth.",
	} {
		nested := stringA
		for range depth {
			nested = newTuple(nested)
		}
		collector := newCollector(t, dynamicColumns)
		for cell := range newInput(newTuple(stringA, nested)).All() {
			assertError(t, addRow(collector, cell.String(), cell), "")
		}
		_, err := collector.BuildResult()
		assertError(t, err, expectedError)
	}
}
