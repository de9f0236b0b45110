package tests

import (
	"path/filepath"
	"strings"
	"testing"
)

// Each directory is a scenario: its files are cases, applied in order over one
// state. A header "# After: terraform COMMAND ADDRESS" runs that command first.
// No step may replace a subnet whose CIDR block it keeps.
func TestSubnetGuide_ScenariosReplaceNoSubnet(t *testing.T) {
	for _, firstStep := range globFiles(t, "../examples/guides/layouts/*/1-*.tf") {
		directory := filepath.Dir(firstStep)
		t.Run(filepath.Base(directory), func(t *testing.T) {
			t.Parallel()
			module := newModule(t, map[string]string{
				"subnets.tf": readFile(t, directory, "../subnets.tf"),
				"ids.tf":     `output "ids" { value = { for subnet in terraform_data.subnet : subnet.triggers_replace => subnet.id } }`,
			})
			var previousIDs map[string]any
			for _, path := range globFiles(t, directory+"/*.tf") {
				source := readFile(t, path)
				for _, header := range getHeaders(source, "After") {
					command, address, _ := strings.CutLast(strings.TrimPrefix(header, "terraform "), " ")
					module.runCommand(command, address)
				}
				if !module.runCase(source) {
					continue
				}
				ids := module.readOutput("ids").(map[string]any)
				keptCount := 0
				for cidr, previousID := range previousIDs {
					if ids[cidr] == previousID {
						keptCount++
					} else if ids[cidr] != nil {
						t.Errorf("%s replaces the subnet at %s", path, cidr)
					}
				}
				if previousIDs != nil && keptCount == 0 {
					t.Errorf("%s keeps no subnet", path)
				}
				previousIDs = ids
			}
		})
	}
}
