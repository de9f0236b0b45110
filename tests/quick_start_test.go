package tests

import (
	"strings"
	"testing"
)

// The README shows these errors.
func TestQuickStart_EditErrors(t *testing.T) {
	t.Parallel()
	module := copyExample(t, testCLI, "quick-start")
	module.runCommand("init")
	teams := readFile(t, module.directory, "teams.yaml")
	for _, edit := range []struct{ oldText, newText, expectedError string }{
		{"ops:\n  repos:", "ops:\n  repo:", `line 5: \["ops"\] has an undeclared attribute "repo"\. Did you mean "repos"\?`},
		{"ops:", "web:", `line 4: duplicate key "web"\. It is first defined on line 1`},
		{"infra: [user3]", "site: [user1]", `Two rows have the key "site/user1"`},
	} {
		module.writeFiles(map[string]string{"teams.yaml": strings.Replace(teams, edit.oldText, edit.newText, 1)})
		assertMatches(t, module.planErrors(), edit.expectedError)
	}
}
