package subnet

import (
	"fmt"
	"math/big"
	"slices"
	"testing"
)

func findCloud(name string) *Cloud {
	return &Clouds[slices.IndexFunc(Clouds, func(c Cloud) bool { return c.Name == name })]
}

func TestCloud_Limits(t *testing.T) {
	for name, expected := range map[string]string{
		"aws":   "251 in a /24; /28 /27 /27 for 11, 12 and 27; /16 to /28; /44 to /64, in steps of 4",
		"azure": "251 in a /24; /28 /27 /27 for 11, 12 and 27; /2 to /29; only /64",
		"gcp":   "252 in a /24; /28 /28 /27 for 11, 12 and 27; /4 to /29; not checked",
	} {
		c := findCloud(name)
		findLength := func(hostCount int64) int { return c.FindPrefixLength(big.NewInt(hostCount)) }
		actual := fmt.Sprintf("%s in a /24; /%d /%d /%d for 11, 12 and 27; %s; %s", c.CountUsableHosts(Size{24, IPv4Bits}),
			findLength(11), findLength(12), findLength(27), c.DescribeSizes(IPv4Bits), c.DescribeSizes(IPv6Bits))
		if actual != expected {
			t.Errorf("%s:\nactual   %s\nexpected %s", name, actual, expected)
		}
	}
}

func TestCloud_AllowsSize(t *testing.T) {
	for size, expected := range map[Size]bool{
		{40, IPv6Bits}: false, {44, IPv6Bits}: true, {46, IPv6Bits}: false, {64, IPv6Bits}: true, {68, IPv6Bits}: false, {24, IPv6Bits}: false,
		{24, UnknownLength}: true, {64, UnknownLength}: true, {30, UnknownLength}: false, {UnknownLength, IPv4Bits}: true,
	} {
		if actual := findCloud("aws").AllowsSize(size); actual != expected {
			t.Errorf("%v: actual %t, expected %t", size, actual, expected)
		}
	}
}

func TestCloud_HostCountBounds(t *testing.T) {
	aws := findCloud("aws")
	if actual := aws.FindPrefixLength(big.NewInt(0)); actual != 28 {
		t.Errorf("0 hosts: actual /%d, expected /28", actual)
	}
	if actual := aws.FindPrefixLength(big.NewInt(1 << 32)); actual >= 0 {
		t.Errorf("2^32 hosts: actual /%d, expected a negative length", actual)
	}
	if actual := aws.CountUsableHosts(Size{31, IPv4Bits}); actual.Sign() != 0 {
		t.Errorf("a /31: actual %s usable hosts, expected 0", actual)
	}
}
