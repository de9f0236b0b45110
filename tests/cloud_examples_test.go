//go:build clouds

package tests

import (
	"os"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// The AWS and Azure providers supply only their schemas. They call no cloud API,
// because every test file mocks them.
func TestCloudExamples(t *testing.T) {
	cloudMirrorDirectory := os.Getenv("CLOUD_PROVIDERS")
	if cloudMirrorDirectory == "" {
		t.Fatal("CLOUD_PROVIDERS must name a mirror of the AWS and Azure providers; make test-clouds installs one")
	}
	cloudCLI, err := testCLI.WithConfig(t.TempDir(), cli.FormatMirrorConfig(mirrorDirectory, cloudMirrorDirectory))
	requireNoError(t, err)
	runExampleTests(t, true, func(t *testing.T, name string) rootModule {
		for _, path := range globFiles(t, "../examples/"+name+"/*.tftest.hcl") {
			if !strings.HasPrefix(readFile(t, path), "mock_provider ") {
				t.Fatalf("%s must start with mock_provider", path)
			}
		}
		return copyExample(t, cloudCLI, name)
	})
}
