package replacement

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

var (
	poolGuard   = Guard[int64]{ResourceNoun: "number pool", ValueNoun: "number"}
	layoutGuard = Guard[string]{ResourceNoun: "subnet layout", ValueNoun: "CIDR block"}
)

func TestCheckCreate(t *testing.T) {
	type numbers = map[string]int64
	for name, testCase := range map[string]struct {
		update, create numbers
		expectedDetail string
	}{
		"no known value in the update": {update: numbers{}, create: numbers{"a": 1}},
		"equal values":                 {update: numbers{"a": 1 << 53}, create: numbers{"a": 1 << 53}},
		"unknown only in the update":   {update: numbers{"a": 1}, create: numbers{"a": 1, "b": 2}},
		"unknown only in the create":   {numbers{"a": 0}, numbers{}, `the number of "a", 0, may change.`},
		"one changed value":            {numbers{"a": 1, "b": 3}, numbers{"a": 1, "b": 2}, `the number of "b", 3, would become 2.`},
		"swapped values":               {numbers{"a": 2, "b": 1}, numbers{"a": 1, "b": 2}, `"a", 2, would become 1 (2 keys are affected).`},
	} {
		t.Run(name, func(t *testing.T) {
			actual := poolGuard.CheckCreate(poolGuard.RecordUpdate(testCase.update), testCase.create)
			if (actual == nil) != (testCase.expectedDetail == "") || actual != nil && !strings.Contains(actual.Detail, testCase.expectedDetail) {
				t.Errorf("actual %v, expected %q", actual, testCase.expectedDetail)
			}
		})
	}
}

func TestCheckCreate_Message(t *testing.T) {
	private := layoutGuard.RecordUpdate(map[string]string{"web": "10.0.0.0/24", "db": "10.0.2.0/24"})
	actual := layoutGuard.CheckCreate(private, map[string]string{"web": "10.0.1.0/24", "db": "10.0.2.0/24"})
	expected := Diagnostic{
		Summary: "Replacing the subnet layout would change its CIDR blocks",
		Detail: `Drop -replace or replace_triggered_by: every edit updates a subnet layout in place. A replacement discards the state, so the CIDR block of "web", "10.0.0.0/24", would become "10.0.1.0/24".

To replace the subnet layout and keep its CIDR blocks, set:

  pinned = {
    "db" = "10.0.2.0/24"
    "web" = "10.0.0.0/24"
  }

To start over with new CIDR blocks, remove the subnet layout from the state with "terraform state rm".`,
	}
	if actual == nil || *actual != expected {
		t.Errorf("actual %v, expected %v", actual, expected)
	}
}

func TestCheckCreate_InvalidPrivateState(t *testing.T) {
	if actual := poolGuard.CheckCreate([]byte(`{"a":"b"}`), nil); actual == nil || !strings.Contains(actual.Detail, "private state") {
		t.Errorf("actual %v, expected an error about the private state", actual)
	}
}

func TestFormatDestroyWarning(t *testing.T) {
	if actual := poolGuard.FormatDestroyWarning(nil); actual != nil {
		t.Errorf("actual %v, expected no warning for an empty pool", actual)
	}
	actual := poolGuard.FormatDestroyWarning(map[string]int64{"a": -1})
	if actual == nil || !strings.Contains(actual.Detail, "moved block") || !strings.HasSuffix(actual.Detail, "  pinned = {\n    \"a\" = -1\n  }") {
		t.Errorf("actual %v, expected a warning with the pinned map", actual)
	}
}

// Every key of up to five of these characters must parse back to itself.
func TestFormatPinned_RoundTrip(t *testing.T) {
	keys, expected := []string{""}, map[string]int64{"for": 1, "\a\v\x7f\u2028\U000e0001é😀": 2}
	for range 5 {
		var longerKeys []string
		for _, key := range keys {
			for _, character := range "$%{\\\"\na" {
				longerKeys = append(longerKeys, key+string(character))
				expected[key+string(character)] = int64(len(expected)) + 1
			}
		}
		keys = longerKeys
	}
	for key, number := range expected {
		source := FormatPinned(map[string]int64{key: number})
		file, diagnostics := hclsyntax.ParseConfig([]byte(source), "main.tf", hcl.InitialPos)
		if diagnostics.HasErrors() {
			t.Fatalf("%q is formatted as %s: %v", key, source, diagnostics)
		}
		actual, diagnostics := file.Body.(*hclsyntax.Body).Attributes["pinned"].Expr.Value(nil)
		if diagnostics.HasErrors() || !actual.RawEquals(cty.ObjectVal(map[string]cty.Value{key: cty.NumberIntVal(number)})) {
			t.Fatalf("%q is formatted as %s, which evaluates to %#v", key, source, actual)
		}
	}
}
