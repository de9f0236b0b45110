package subnet

import (
	"fmt"
	"math/big"
	"net/netip"
)

// The lengths of an address, in bits.
const (
	IPv4Bits = 32
	IPv6Bits = 128
)

// UnknownLength is a prefix length or an address length that is unknown until apply.
const UnknownLength = -1

// A Size is the size of a prefix. Either field may be UnknownLength.
type Size struct{ PrefixLength, AddressLength int }

// GetSize returns the size of prefix.
func GetSize(prefix netip.Prefix) Size { return Size{prefix.Bits(), prefix.Addr().BitLen()} }

// A Cloud is one cloud provider's rules for subnets.
type Cloud struct {
	Name string
	// ReservedAddressCount is the number of addresses in each subnet that hosts cannot use.
	ReservedAddressCount int64
	// CanResize is set if the cloud can change the size of an existing subnet.
	CanResize bool

	ipv4, ipv6 prefixLengths
	// maxPrefixLengths has the longest IPv4 prefix of each subnet name that the cloud treats specially.
	maxPrefixLengths map[string]int
}

// Clouds lists the supported clouds, sorted by name.
var Clouds = []Cloud{
	{Name: "aws", ReservedAddressCount: 5, ipv4: prefixLengths{16, 28, 1}, ipv6: prefixLengths{44, 64, 4}},
	{
		Name: "azure", ReservedAddressCount: 5, CanResize: true, ipv4: prefixLengths{2, 29, 1}, ipv6: prefixLengths{64, 64, 1},
		maxPrefixLengths: map[string]int{"AzureBastionSubnet": 26, "AzureFirewallSubnet": 26, "AzureFirewallManagementSubnet": 26},
	},
	// No source confirms GCP's IPv6 sizes, so they are not checked.
	{Name: "gcp", ReservedAddressCount: 4, CanResize: true, ipv4: prefixLengths{4, 29, 1}, ipv6: allPrefixLengths},
}

// AllowsSize reports whether the cloud accepts a subnet of size, or may accept
// it once its unknown fields are known. A nil cloud accepts every size.
func (c *Cloud) AllowsSize(size Size) bool {
	return c == nil || size.PrefixLength == UnknownLength ||
		size.AddressLength != IPv6Bits && c.ipv4.contains(size.PrefixLength) ||
		size.AddressLength != IPv4Bits && c.ipv6.contains(size.PrefixLength)
}

// DescribeSizes returns the prefix lengths that the cloud accepts for addresses
// of addressLength bits, which may be UnknownLength.
func (c *Cloud) DescribeSizes(addressLength int) string {
	switch addressLength {
	case IPv4Bits:
		return c.ipv4.String()
	case IPv6Bits:
		return c.ipv6.String()
	default:
		return fmt.Sprintf("%s in IPv4, and in IPv6 %s", c.ipv4, c.ipv6)
	}
}

// GetMaxPrefixLength returns the longest IPv4 prefix that the cloud accepts for
// a new subnet named subnetName, if it has a rule for that name. c may be nil.
func (c *Cloud) GetMaxPrefixLength(subnetName string) (prefixLength int, found bool) {
	if c != nil {
		prefixLength, found = c.maxPrefixLengths[subnetName]
	}
	return prefixLength, found
}

// CountUsableHosts returns the number of addresses that hosts can use in a
// subnet of size, which must be known.
func (c *Cloud) CountUsableHosts(size Size) *big.Int {
	usable := new(big.Int).Lsh(one, uint(size.AddressLength-size.PrefixLength))
	if usable.Sub(usable, big.NewInt(c.ReservedAddressCount)).Sign() < 0 {
		return new(big.Int)
	}
	return usable
}

// FindPrefixLength returns the longest IPv4 prefix length, up to the cloud's
// maximum, with hostCount usable addresses. It is negative if a /0 has too few.
func (c *Cloud) FindPrefixLength(hostCount *big.Int) int {
	highestOffset := new(big.Int).Add(hostCount, big.NewInt(c.ReservedAddressCount-1))
	return min(IPv4Bits-highestOffset.BitLen(), c.ipv4.longest)
}

// prefixLengths is the lengths from shortest to longest, in increments of step.
type prefixLengths struct{ shortest, longest, step int }

var allPrefixLengths = prefixLengths{0, IPv6Bits, 1}

func (l prefixLengths) contains(length int) bool {
	return l.shortest <= length && length <= l.longest && (length-l.shortest)%l.step == 0
}

func (l prefixLengths) String() string {
	switch {
	case l == allPrefixLengths:
		return "not checked"
	case l.shortest == l.longest:
		return fmt.Sprintf("only /%d", l.shortest)
	case l.step > 1:
		return fmt.Sprintf("/%d to /%d, in steps of %d", l.shortest, l.longest, l.step)
	default:
		return fmt.Sprintf("/%d to /%d", l.shortest, l.longest)
	}
}
