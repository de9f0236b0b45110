package decode_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/decode"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// decodeText bypasses go-cty, which would take longer over a large result than the decoder.
func decodeText(ctx context.Context, format decode.Format, text, typeConstraint string) (wire.Value, error) {
	source, constraint := input.NewArgument("source", wire.NewString(text)), input.NewArgument("type", wire.NewString(typeConstraint))
	return format.DecodeSource(ctx, source, constraint, decode.Options{Merge: input.False, AllowEmpty: input.False})
}

func nestText(prefix, innermost, suffix string, depth int) string {
	return strings.Repeat(prefix, depth) + innermost + strings.Repeat(suffix, depth)
}

// chainAnchors returns anchors a0 to aN. In template, PREVIOUS is an alias of the one before and INDEX the anchor's number.
func chainAnchors(first, template string, count int) string {
	lines := []string{"a0: &a0 " + first}
	for i := 1; i <= count; i++ {
		lines = append(lines, fmt.Sprintf("a%d: &a%[1]d ", i)+strings.NewReplacer("PREVIOUS", fmt.Sprintf("*a%d", i-1), "INDEX", fmt.Sprint(i)).Replace(template))
	}
	return strings.Join(lines, "\n")
}

func TestLimits(t *testing.T) {
	const (
		values  = "3,000,000 values"
		size    = "128 MiB of result"
		nesting = "100 levels of nesting"
	)
	tenAliases := "[" + strings.Repeat("PREVIOUS, ", 10) + "]"
	longScalar := strings.Repeat("x", 1<<20)
	for _, c := range []struct {
		name                 string
		format               decode.Format
		text, typeConstraint string
		// expectedLimit is empty if the text is within every limit.
		expectedLimit string
	}{
		{"nested aliases", decode.YAML, chainAnchors("[x]", tenAliases, 9), "any", values},
		{"nested aliases of empty elements", decode.YAML, chainAnchors("\n"+strings.Repeat("-\n", 1000), "[]", 0) + "\nb: [" + strings.Repeat("*a0,", 4000) + "]", "map(list(list(string)))", values},
		{"chain of merge keys", decode.YAML, chainAnchors("{}", "{<<: PREVIOUS, kINDEX: 1}", 5000), "any", values},
		{"aliases of a long string", decode.YAML, "- &a " + longScalar + strings.Repeat("\n- *a", 1000), "list(string)", size},
		{"aliases of a long invalid number", decode.YAML, "- &a " + longScalar + strings.Repeat("\n- *a", 100_000), "list(number)", size},
		{"aliases of a long key", decode.YAML, "- &a " + longScalar + strings.Repeat("\n- *a : 1", 100_000), "any", values},
		{"defaults", decode.JSON, "[" + strings.Repeat("{},", 4000) + "{}]", "list(object({ a = optional(list(number), [" + strings.Repeat("1,", 1000) + "]) }))", values},
		{"nested defaults", decode.JSON, "{}", nestText("object({ a = optional(list(", "object({})", "), [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}]) })", 12), values},
		{"JSON values", decode.JSON, "[" + strings.Repeat("1,", 15<<20) + "1]", "any", values},
		{"CSV values", decode.CSV, "a\n" + strings.Repeat("1\n", 15<<20), pairsType, values},
		{"CSV list cell", decode.CSV, "n,ports\n1,\"" + strings.Repeat("1\n", 15<<20) + `"`, numbersType, values},
		{"CSV cells in one row", decode.CSV, "a,b" + strings.Repeat(",", 31<<20), pairsType, values},
		{"YAML at the nesting limit", decode.YAML, nestText("[", "1", "]", 100), "any", ""},
		{"YAML flow nesting", decode.YAML, nestText("[", "1", "]", 1<<20), "any", nesting},
		{"YAML block nesting", decode.YAML, nestText("- ", "1", "", 1<<20), "any", nesting},
		{"YAML block and flow nesting", decode.YAML, strings.Repeat("- ", 50) + nestText("[", "1", "]", 51), "any", nesting},
		{"nesting through aliases", decode.YAML, chainAnchors("[]", "[PREVIOUS]", 100), "any", nesting},
		{"JSON at the nesting limit", decode.JSON, nestText("[", "1", "]", 100), nestText("list(", "number", ")", 100), ""},
		{"JSON nesting", decode.JSON, nestText("[", "1", "]", 101), "any", nesting},
		{"type nesting", decode.JSON, "[]", nestText("list(", "any", ")", 101), nesting},
		{"type brackets", decode.JSON, "[]", nestText("(", "any", ")", 100_000), nesting},
		{"type size", decode.JSON, "[]", strings.Repeat("-", 1<<20), "256 KiB in a type"},
		{"YAML at the size limit", decode.YAML, strings.Repeat("x", 4<<20), "string", ""},
		{"YAML size", decode.YAML, strings.Repeat("x", 4<<20+1), "string", "4 MiB in one YAML text"},
		{"source size", decode.JSON, strings.Repeat("1", 32<<20+1), "string", "32 MiB of source"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := decodeText(t.Context(), c.format, c.text, c.typeConstraint)
			if (err == nil) != (c.expectedLimit == "") || err != nil && !strings.Contains(err.Error(), "the limit of "+c.expectedLimit) {
				t.Errorf("the error is %v, but the expected limit is %q", err, c.expectedLimit)
			}
		})
	}
}

func TestLimits_TotalSourceSize(t *testing.T) {
	text := wire.NewString(strings.Repeat("x", 4<<20))
	names := strings.Split("abcdefghi", "")
	texts := []wire.Value{text, text, text, text, text, text, text, text, text}
	source := input.NewArgument("source", wire.NewMap(wire.String, names, texts))
	_, err := decode.YAML.DecodeSource(t.Context(), source, input.NewArgument("type", wire.NewString("any")), decode.Options{Merge: input.False, AllowEmpty: input.False})
	const expected = `source["i"]: the limit of 32 MiB of source in one call is exceeded. Split the input across several calls.`
	if err == nil || err.Error() != expected {
		t.Errorf("the error is %v, but expected %s", err, expected)
	}
}

func TestLimits_ValueNesting(t *testing.T) {
	runErrorCases(t, []errorCase{
		{"past the limit", callConvert(nestText("[", "1", "]", 101), "any"), "value: value: the limit of 100 levels of nesting is exceeded. Reduce the nesting depth"},
	})
	runValueCases(t, []valueCase{{"at the limit", callConvert(nestText("[", "1", "]", 100), "any"), nestText("[", "1", "]", 100)}})
}

func TestDecode_StopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := decodeText(ctx, decode.JSON, "["+strings.Repeat("1,", 10_000)+"1]", "any"); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v, but expected a cancellation", err)
	}
}
