package decode_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/decode"
)

// BenchmarkDecode measures the provider alone. Each row is one user's grant on one repository.
func BenchmarkDecode(b *testing.B) {
	for _, workload := range []struct {
		name, typeConstraint string
		format               decode.Format
		// The text is prefix, then rowsPerItem rows from each use of item, then suffix.
		prefix, item, suffix string
		rowsPerItem          int
	}{
		{"yaml", teamsType, decode.YAML, "", "team-%d:\n  owner: user-%[1]d\n  repos:\n    site: [user-a, user-b]\n    docs:\n      - user-c\n      - user-d\n", "", 4},
		{"json", teamsType, decode.JSON, "{", `"team-%d": {"owner": "user-%[1]d", "repos": {"site": ["user-a", "user-b"], "docs": ["user-c", "user-d"]}},` + "\n", `"last": {}}`, 4},
		{"csv", grantsType, decode.CSV, "user,groups,active\n", "user-%d,\"web, ops\",TRUE\n", "", 1},
	} {
		for _, rowCount := range []int{10_000, 100_000} {
			var text strings.Builder
			text.WriteString(workload.prefix)
			for i := range rowCount / workload.rowsPerItem {
				fmt.Fprintf(&text, workload.item, i)
			}
			text.WriteString(workload.suffix)
			b.Run(fmt.Sprintf("%s/%d", workload.name, rowCount), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := decodeText(b.Context(), workload.format, text.String(), workload.typeConstraint); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
