package layout

import (
	"fmt"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/subnet"
)

// DescribeEntries returns the Markdown reference for the attributes of an entry.
// extraRows are the table rows that differ between the function and the resource.
func DescribeEntries(extraRows ...string) string {
	var text strings.Builder
	text.WriteString("### Entry attributes\n\n" +
		"Each entry of `subnets` needs exactly one size: `newbits`, `prefix_length`, `min_hosts` or `cidr`. An attribute that is null or `\"\"` is absent.\n\n" +
		"| Attribute | Meaning |\n|---|---|\n" +
		"| `name` | Required unless the entry is disabled. In a map, the key is the name. Enabled entries may share a name only if each has zones and no zone is in two of them. |\n" +
		"| `enabled` | Default: `true`. A disabled entry has no row, but keeps its address space. |\n" +
		"| `newbits` | The number of bits to add to the base's prefix length, as in `cidrsubnet`. |\n" +
		"| `prefix_length` | The number after the slash, such as `24`. |\n" +
		"| `min_hosts` | The number of usable addresses needed. Selects the smallest size that the cloud allows. IPv4 only, and needs `cloud`. |\n" +
		strings.Join(extraRows, "\n") + "\n\n" +
		"Any other attribute is an error, whatever its value, so a typo cannot change the result unnoticed. List your own attributes in `ignored_attributes`. " +
		"While that list is unknown, the check waits until apply.\n\n" +
		"Zones are distinct strings or numbers. One string, such as a CSV cell, is split at commas and semicolons, and a part with whitespace inside it is an error. " +
		"So is a name or zone with leading or trailing whitespace.\n\n" +
		"### Cloud limits\n\n" +
		"| `cloud` | Reserved addresses | IPv4 sizes | IPv6 sizes |\n|---|---|---|---|")
	for _, cloud := range subnet.Clouds {
		fmt.Fprintf(&text, "\n| `%s` | %d | %s | %s |", cloud.Name, cloud.ReservedAddressCount, cloud.DescribeSizes(subnet.IPv4Bits), cloud.DescribeSizes(subnet.IPv6Bits))
	}
	return text.String()
}
