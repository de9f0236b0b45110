package layout_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/layout"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A testCase decodes subnets in the base 10.0.0.0/24.
type testCase struct {
	name string
	// subnets and options are HCL expressions.
	subnets, options string
	// isFunction selects the function's rules instead of the resource's.
	isFunction bool
	// expected has one formatEntry for each entry, separated by "; ".
	expected, expectedError string
}

// formatEntry returns the name, zones and size of e. An unknown value is "?".
func formatEntry(e *layout.Entry, size subnet.Size) string {
	formatLabel := func(v *input.Value) string {
		switch {
		case v == nil:
			return "null"
		case !v.IsKnown():
			return "?"
		}
		return v.Text()
	}
	text := formatLabel(e.Name)
	if e.HasZones {
		var zones []string
		for _, zone := range e.Zones {
			zones = append(zones, formatLabel(zone))
		}
		text += fmt.Sprint(zones)
	}
	if size.PrefixLength == subnet.UnknownLength {
		return text + " /?"
	}
	return fmt.Sprintf("%s /%d", text, size.PrefixLength)
}

func decodeTestCase(t *testing.T, tc testCase) (entries []string, err error) {
	args := declaration.Arguments{}
	defaults := `{ key = "{name}", zone_key = "{name}/{zone}", cloud = null, ignored_attributes = null, base = "10.0.0.0/24", subnets = ` + tc.subnets + ` }`
	for name, v := range inprocess.Eval("merge(" + defaults + ", " + cmp.Or(tc.options, "{}") + ")").Result.AsValueMap() {
		args[name] = input.NewArgument(name, wire.FromCty(v))
	}
	evalContext := input.NewEvalContext(t.Context())
	options, err := layout.DecodeOptions(evalContext, args, layout.OwnerColumns)
	if err != nil {
		return nil, err
	}
	if tc.isFunction {
		err = layout.AllocateSequentially(evalContext, args["base"], args["subnets"], options, func(e *layout.AllocatedEntry) error {
			entries = append(entries, formatEntry(e.Entry, e.GetAllocation(0).Size))
			return nil
		})
		return entries, err
	}
	sizing := layout.NewSizingContext(options, args["base"])
	sizing.BasePrefixLength, sizing.LargestBase, sizing.BaseDescription = 24, subnet.Size{PrefixLength: 24, AddressLength: subnet.IPv4Bits}, "the base"
	err = layout.DecodeResourceEntries(evalContext, args["subnets"], options, func(e *layout.Entry) error {
		size, _, err := sizing.ComputeSize(e)
		entries = append(entries, formatEntry(e, size))
		return err
	}, func(*input.Value) { entries = append(entries, "?") })
	return entries, err
}

func runTestCases(t *testing.T, testCases []testCase) {
	t.Helper()
	for _, tc := range testCases {
		t.Run(tc.name, func(t *testing.T) {
			entries, err := decodeTestCase(t, tc)
			if (err != nil || tc.expectedError != "") && fmt.Sprint(err) != tc.expectedError {
				t.Errorf("actual error:\n%v\nexpected:\n%s", err, tc.expectedError)
			}
			if actual := strings.Join(entries, "; "); err == nil && actual != tc.expected {
				t.Errorf("actual %s, expected %s", actual, tc.expected)
			}
		})
	}
}

func TestDecode_Names(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "a map key overrides name", subnets: `{ a = { name = "b", newbits = 1 } }`, expected: "a /25"},
		{name: "a number is converted", subnets: `[{ name = 7, newbits = 1 }]`, expected: "7 /25"},
		{name: "an unnamed disabled entry is skipped", subnets: `[{ enabled = false }, { name = "a", newbits = 1 }]`, expected: "a /25"},
		{name: "unknown names and entries", subnets: `[{ name = unknown.any, newbits = 1 }, unknown.any]`, expected: "? /25; ?"},
		{name: "entries with zones share a name", subnets: `[for z in ["x", "y"] : { name = "a", newbits = 2, zones = z }]`, expected: "a[x] /26; a[y] /26"},
		{name: "the function allows a disabled duplicate", isFunction: true, subnets: `[for on in [false, true] : { name = "a", newbits = 2, enabled = on }]`, expected: "a /26"},
		{
			name: "the resource rejects a disabled duplicate", subnets: `[for on in [false, true] : { name = "a", newbits = 2, enabled = on }]`,
			expectedError: "Two entries are both \"a\": subnets[0] and subnets[1].\n" +
				`Rename the newer one.`,
		},
		{
			name: "a shared name needs zones in both", subnets: `[{ name = "a", newbits = 2, zones = "x" }, { name = "a", newbits = 2 }]`,
			expectedError: "Two enabled subnets have the name \"a\": subnets[0] and subnets[1].\n" +
				`Rename the newer one. Entries may share a name only if each has zones.`,
		},
		{name: "a missing name", subnets: `[{ newbits = 2 }]`, expectedError: "subnets[0] has no attribute \"name\".\n" +
			`Every enabled subnet needs a name.`},
		{name: "an entry that is not an object", subnets: `{ a = 24 }`, expectedError: `subnets["a"] is a number, but must be an object such as { name = "app", newbits = 4 }.`},
	})
}

func TestDecode_Sizes(t *testing.T) {
	runTestCases(t, []testCase{
		{
			name: "each size attribute", options: `{ cloud = "aws" }`, expected: "a /24; b /32; c /27; d /30",
			subnets: `{ a = { newbits = 0 }, b = { prefix_length = "32" }, c = { min_hosts = 12 }, d = { cidr = "10.0.0.4/30" } }`,
		},
		{name: "null and empty sizes are absent", subnets: `{ a = { newbits = 8, prefix_length = null, cidr = "" } }`, expected: "a /32"},
		{name: "a known size overrides an unknown one", subnets: `{ a = { newbits = unknown.any, prefix_length = 25, cidr = unknown.any } }`, expected: "a /25"},
		{name: "an unknown size", subnets: `{ a = { cidr = unknown.string } }`, expected: "a /?"},
		{name: "min_hosts under an unknown cloud", subnets: `{ a = { min_hosts = 9 } }`, options: `{ cloud = unknown.string }`, expected: "a /?"},
		{name: "newbits past the address length", subnets: `{ a = { newbits = 9 } }`, expectedError: `subnets["a"] does not fit in the base: newbits must be from 0 to 8.`},
		{name: "a prefix shorter than the base", subnets: `{ a = { prefix_length = 23 } }`, expectedError: `subnets["a"] does not fit in the base: prefix_length must be from 24 to 32.`},
	})
}

func TestDecode_Zones(t *testing.T) {
	runTestCases(t, []testCase{
		{name: "a list keeps null and unknown zones", subnets: `{ a = { newbits = 2, zones = [1, null, unknown.any] } }`, expected: "a[1 null ?] /26"},
		{name: "a string is split", subnets: `{ a = { newbits = 2, zones = " x, y;z" } }`, expected: "a[x y z] /26"},
		{name: "the resource accepts a set", subnets: `{ a = { newbits = 2, zones = toset(["y", "x"]) } }`, expected: "a[x y] /26"},
		{name: "an empty string is absent", subnets: `{ a = { newbits = 2, zones = "" } }`, expected: "a /26"},
		{name: "unknown zones without zone_slots are absent", isFunction: true, subnets: `[{ name = "a", newbits = 2, zones = unknown.list }]`, expected: "a /26"},
		{name: "cidr with one zone", subnets: `{ a = { cidr = "10.0.0.0/26", zones = ["x", null] } }`, expected: "a[x null] /26"},
		{name: "cidr with unknown zones", subnets: `{ a = { cidr = "10.0.0.0/26", zones = unknown.list } }`, expected: "a[] /26"},
		{name: "cidr with a second zone that may be null", subnets: `{ a = { cidr = "10.0.0.0/26", zones = ["x", unknown.string] } }`, expected: "a[x ?] /26"},
		{name: "a list element may contain whitespace", subnets: `{ a = { newbits = 2, zones = ["x y"] } }`, expected: "a[x y] /26"},
		{name: "no zone in a disabled entry", subnets: `{ a = { newbits = 2, zones = [], enabled = false } }`, expected: "a[] /26"},
		{name: "no zone in an entry that may be disabled", subnets: `{ a = { newbits = 2, zones = [], enabled = unknown.bool } }`, expected: "a[] /26"},
		{name: "no zone with zone_slots in the function", isFunction: true, subnets: `[{ name = "a", newbits = 2, zones = [], zone_slots = 2 }]`, expected: "a[] /26"},
		{
			name: "no zone with zone_slots in the resource", subnets: `{ a = { newbits = 2, zones = [null], zone_slots = 2 } }`,
			expectedError: "subnets[\"a\"].zones names no zone, which is ambiguous.\n" +
				`For no subnets, set enabled = false. For one subnet without a zone, set zones = null.`,
		},
		{
			name: "no zone in the function", isFunction: true, subnets: `[{ name = "a", newbits = 2, zones = [] }]`,
			expectedError: "subnets[0].zones names no zone, which is ambiguous.\n" +
				`For no subnets, set enabled = false. For one subnet without a zone, set zones = null.`,
		},
		{
			name: "zones separated by spaces", subnets: `{ a = { newbits = 2, zones = "w, x y" } }`,
			expectedError: "subnets[\"a\"].zones has the zone \"x y\", which contains whitespace.\n" +
				`Separate zones with commas. If it is one zone, write zones as a list.`,
		},
		{name: "a bool zone", subnets: `{ a = { newbits = 2, zones = [true] } }`, expectedError: `subnets["a"].zones[0] is a bool, but must be a string or a number.`},
		{
			name: "cidr with two zones", subnets: `{ a = { cidr = "10.0.0.0/26", zones = ["x", "y"] } }`,
			expectedError: "subnets[\"a\"] has cidr and several zones, but each zone needs its own CIDR block.\n" +
				`Write one entry of the same name for each zone. Or set prefix_length instead of cidr, and put each zone's CIDR block in pinned.`,
		},
	})
}
