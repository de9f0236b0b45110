package decode_test

import (
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

var documentTypes = []string{"any", teamsType, organization, "list(set(number))", "tuple([bool, map(any)])"}

func FuzzYAML(f *testing.F) {
	fuzzDecoder(f, "decode_yaml", documentTypes, "a: &a [1, *a]", "x-a: &a {org: x}\n<<: [*a]\n---\nadmins:\n- #b\n- c\n  - d", "%YAML 1.2\n---\n? a\n: !!int 0x1\nb: {c, d: 'e'}\nf: |\n  g")
}

func FuzzJSON(f *testing.F) {
	fuzzDecoder(f, "decode_json", documentTypes, `[true, {"a": null, "\u00e9": [1.5e3]}]`, `{"a": 1, /* b */ "a": [],}`)
}

func FuzzCSV(f *testing.F) {
	fuzzDecoder(f, "decode_csv", []string{grantsType, pairsType, numbersType}, "title\r\nuser;groups;\r\nu1; \"a,\nb\";", "a\tb\n1\t\nb\ta", "n,ports\n1.5,\"1,000\"")
}

// fuzzDecoder checks that every call returns a value that go-cty can decode, or
// an error about the source. The provider reports a panic as another error.
func fuzzDecoder(f *testing.F, function string, typeConstraints []string, seeds ...string) {
	for _, file := range editableFiles {
		if file.function == function {
			seeds = append(seeds, fillValues(file.template))
		}
	}
	for _, seed := range seeds {
		for i := range typeConstraints {
			f.Add(seed, uint8(i), i%2 == 0)
		}
	}
	f.Fuzz(func(t *testing.T, text string, typeIndex uint8, merge bool) {
		source, typeConstraint := cty.StringVal(strings.ToValidUTF8(text, "?")), typeConstraints[int(typeIndex)%len(typeConstraints)]
		response := inprocess.CallFunction(function, source, cty.StringVal(typeConstraint), cty.ObjectVal(map[string]cty.Value{"merge": cty.BoolVal(merge)}))
		if response.Err != nil && !strings.HasPrefix(response.Err.Error(), "source: source") {
			t.Fatalf("the error is not about the source: %v\n%s", response.Err, response.Log)
		}
		if response.Err == nil && !response.Result.IsWhollyKnown() {
			t.Fatalf("the result contains an unknown: %#v", response.Result)
		}
	})
}
