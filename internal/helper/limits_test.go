package helper_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	buildNestedObject := func(levels int) string {
		return fmt.Sprintf("jsondecode(%q)", strings.Repeat(`{"a":`, levels)+"1"+strings.Repeat("}", levels))
	}
	buildPattern := func(n int) string { return `"` + strings.Repeat("a.", n-1) + `{x}"` }
	const (
		oneMiBString    = `format("%1048576s", "")`
		nestingHint     = ".\nReduce the nesting depth"
		sizeHint        = ".\nInclude fewer values in each row, or split the input across several calls"
		productPatterns = `["n.{a}", "n.{b}", "n.{c}"]`
	)
	runTestCases(t, []testCase{
		{
			name: "rows", call: `unnest({ n = range(1000) }, ` + productPatterns + `, "{a}-{b}-{c}")`,
			expectedError: "input: The limit of 250,000 rows is exceeded at input.n[0].\nSplit the input across several calls",
		},
		{
			name: "visits that give no rows", call: `unnest({ n = range(1000) }, ` + productPatterns + `, "k", { where = { c = [] } })`,
			expectedError: "input: The limit of 10,000,000 elements visited is exceeded at input.n.\n" +
				`Function calls, filters and long keys count too. Use a lookup instead of a Cartesian product, or split the input across several calls`,
		},
		{
			name: "visits that an unknown filter may avoid", unknownDependency: `options.where["a"]`,
			call: `unnest({ n = range(1000) }, ` + productPatterns + `, "k", { where = { a = unknown.number, c = [] } })`,
		},
		{
			name: "values", call: `unnest({ g = { l = range(1000), n = range(4) } }, ["{k, g}", "g.l as whole", "g.l.{a}", "g.n.{b}"], "{a}-{b}", { keep = ["a", "whole"] })`,
			expectedError: "input: The limit of 3,000,000 values in a result is exceeded at input.g.n[2].\nInclude fewer values in each row, or split the input across several calls.\n" +
				`Most of them are in "whole", which every row includes in full. In unnest, omit it from keep`,
		},
		{
			name: "patterns", call: `unnest(null, [for n in range(101) : "{x${n}}"], "k")`,
			expectedError: "pattern: The limit of 100 patterns is exceeded at pattern.\nCompute the other values from the rows, in HCL",
		},
		{name: "maximum patterns with maximum steps", call: formatUnnestKeys(`["a"], [for n in range(100) : join(".", [for m in range(100) : "{_, x${n}_${m}}"])], "{x99_99}"`), expected: `"a"`},
		{
			name: "an expression over the limit", call: `unnest(null, "{x}", "{` + strings.Repeat("lower(", 101) + "x" + strings.Repeat(")", 101) + `}")`,
			expectedError: "key: The limit of 100 levels of nesting is exceeded at key.\nReduce the nesting depth",
		},
		{
			name: "2,000 by 2,000 with one == filter fits", expected: `2000`,
			call: `length(unnest(concat([for n in range(1000) : { id = "a${n}" }], [for n in range(1000) : { id = "b${n}" }]), ["{a}", "{b}"], "{a.id}", { where = { "lower(a.id) == lower(b.id)" = true }, keep = [] }))`,
		},
		{
			name: "filters count as visits", call: `unnest(range(1000), ["{a}", "{b}"], "k", { except = { for n in range(100) : format("%${n + 1}s", "b") => -1 }, on_duplicate = "first" })`,
			expectedError: "input: The limit of 10,000,000 elements visited is exceeded at input[42].\n" +
				`Function calls, filters and long keys count too. Use a lookup instead of a Cartesian product, or split the input across several calls`,
		},
		{
			name: "long keys count as visits", call: `unnest(range(1000), ["{a}", "{b}"], replace(format("%1000s", ""), " ", "名"), { on_duplicate = "first" })`,
			expectedError: "key: The limit of 10,000,000 elements visited is exceeded at key.\n" +
				`Function calls, filters and long keys count too. Use a lookup instead of a Cartesian product, or split the input across several calls`,
		},
		{
			name: "a range counts as visits", call: formatExpressionCall(`1e30`, `range(x)`),
			expectedError: "input: The limit of 10,000,000 elements visited is exceeded at input[\"k\"].\n" +
				`Function calls, filters and long keys count too. Use a lookup instead of a Cartesian product, or split the input across several calls`,
		},
		{
			name: "a computed value", call: formatExpressionCall(`format("%1000s", "")`, `replace(replace(x, ' ', x), ' ', x)`),
			expectedError: "input: The limit of 128 MiB of result or of one computed value is exceeded at replace(input[\"k\"]).\n" +
				`Include fewer values in each row, or split the input across several calls`,
		},
		{
			name: "a format's width", call: `unnest(null, "{x}", "{format('%999999999999s', x)}")`,
			expectedError: "key: key is not valid:\n  {format('%999999999999s', x)}\n   ^\nThe limit of 128 MiB of result or of one computed value is exceeded at key.\n" +
				`Include fewer values in each row, or split the input across several calls`,
		},
		{
			name: "a number with a huge decimal expansion", call: formatExpressionCall(`"1e999999999"`, `format('%d', x)`),
			expectedError: "input: The limit of 128 MiB of result or of one computed value is exceeded at input[\"k\"].\n" +
				`Include fewer values in each row, or split the input across several calls`,
		},
		{name: "an expression at the limit", call: formatUnnestKeys(`["A"], "{x}", "{` + strings.Repeat("lower(", 100) + "x" + strings.Repeat(")", 100) + `}"`), expected: `"a"`},
		{name: "a tree at the limit", call: `length(keys(flatten_tree(` + buildNestedObject(100) + `)))`, expected: `100`},
		{name: "a tree over the limit", call: `flatten_tree(` + buildNestedObject(101) + `)`, expectedError: "input: The limit of 100 levels of nesting is exceeded at input" + strings.Repeat(`["a"]`, 101) + nestingHint},
		{name: "a row value at the limit", call: `unnest([` + buildNestedObject(100) + `], "{x}", "k").k.x`, expected: buildNestedObject(100)},
		{name: "a row value over the limit", call: `unnest([` + buildNestedObject(101) + `], "{x}", "k")`, expectedError: "input: The limit of 100 levels of nesting is exceeded at input[0]" + nestingHint},
		{name: "a deep value that no row includes", call: formatUnnestKeys(`{ k = ` + buildNestedObject(101) + ` }, "{x}", "{x}"`), expected: `"k"`},
		{name: "a pattern at the limit", call: formatUnnestKeys(buildNestedObject(100) + `, ` + buildPattern(100) + `, "{x}"`), expected: `"a"`},
		{name: "a pattern over the limit", call: formatUnnestKeys(`null, ` + buildPattern(101) + `, "{x}"`), expectedError: "pattern: The limit of 100 levels of nesting is exceeded at pattern" + nestingHint},
		{
			name: "size of the values", call: `unnest({ s = [` + oneMiBString + `], n = range(1000) }, ["s.{s}", "n.{n}"], "{n}")`,
			expectedError: "input: The limit of 128 MiB of result or of one computed value is exceeded at input.n[127]" + sizeHint,
		},
		{
			name: "size of the keys", call: `unnest({ n = range(1000) }, "n.{n}", "{n}${` + oneMiBString + `}")`,
			expectedError: "input: The limit of 128 MiB of result or of one computed value is exceeded at input.n[127]" + sizeHint,
		},
		{
			name: "size of the types", call: `unnest({ s = { a = true ? null : { (` + oneMiBString + `) = 1 } }, n = range(1000) }, ["s.{_, s}", "n.{n}"], "{n}")`,
			expectedError: "input: The limit of 128 MiB of result or of one computed value is exceeded at input.n[127]" + sizeHint,
		},
	})
}
