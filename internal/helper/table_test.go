package helper_test

import (
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/inprocess"
)

// A testCase is an HCL expression and exactly one expected outcome.
type testCase struct {
	name, call string
	// expected is an expression with the same value, type and refinements.
	expected string
	// expectedError is the whole message, after the name of the argument that it points at.
	expectedError string
	// unknownDependency is the path that the warning about an unknown result names.
	unknownDependency string
	// expectedWarning is the plan's complete warning, if there is one.
	expectedWarning string
}

func runTestCases(t *testing.T, testCases []testCase) {
	t.Helper()
	for _, tc := range testCases {
		t.Run(tc.name, func(t *testing.T) {
			actual := inprocess.Eval(tc.call)
			if warning := strings.Join(actual.Warnings, "\n"); warning != tc.expectedWarning {
				t.Errorf("actual warning:\n%s\nexpected:\n%s", warning, tc.expectedWarning)
			}
			switch {
			case tc.expectedError != "":
				if actual.Err == nil || actual.Err.Error() != tc.expectedError {
					t.Errorf("actual error:\n%v\nexpected:\n%s", actual.Err, tc.expectedError)
				}
			case actual.Err != nil:
				t.Errorf("unexpected error: %v", actual.Err)
			case actual.UnknownDependency != tc.unknownDependency:
				t.Errorf("the warning names %q, expected %q", actual.UnknownDependency, tc.unknownDependency)
			case tc.unknownDependency != "":
				if actual.Result.IsKnown() {
					t.Errorf("actual %#v, expected an unknown value", actual.Result)
				}
			default:
				if expected := inprocess.Eval(tc.expected).Result; !actual.Result.RawEquals(expected) {
					t.Errorf("actual   %#v\nexpected %#v", actual.Result, expected)
				}
			}
		})
	}
}

// selectColumn returns an expression for one attribute of each row of a call, by key.
func selectColumn(attribute, call string) string {
	return "{ for k, r in " + call + " : k => r." + attribute + " }"
}
