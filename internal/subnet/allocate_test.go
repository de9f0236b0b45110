package subnet

import (
	"errors"
	"math/big"
	"net/netip"
	"slices"
	"testing"
)

var testOwner = Owner{Name: "app"}

// newMinHostsRequests requests 20 hosts, a /27, from 10.0.0.0/8 under aws.
func newMinHostsRequests() Requests {
	return Requests{
		Subnets: []Request{{Owner: testOwner, Size: Size{27, IPv4Bits}, MinHosts: big.NewInt(20), IsEnabled: true}},
		Bases:   parsePrefixes("10.0.0.0/8"), Cloud: findCloud("aws"),
	}
}

func parsePrefixes(cidrs ...string) (prefixes []netip.Prefix) {
	for _, cidr := range cidrs {
		prefixes = append(prefixes, netip.MustParsePrefix(cidr))
	}
	return prefixes
}

func TestAllocate_ReusesRetiredPrefixOnlyIfCloudAllowsIt(t *testing.T) {
	for retired, expected := range map[string]string{"10.2.0.0/16": "10.2.0.0/16", "10.2.0.0/15": "10.0.0.0/27"} {
		prior := State{Retired: []RetiredPrefix{{netip.MustParsePrefix(retired), &testOwner}}}
		result, err := Allocate(prior, newMinHostsRequests())
		if actual := result.Held[testOwner].String(); err != nil || actual != expected {
			t.Errorf("with %s retired: actual %s, %v; expected %s", retired, actual, err, expected)
		}
	}
}

func TestAllocate_MinHostsAcceptsOnlyIPv4Pins(t *testing.T) {
	for pin, expectedReason := range map[string]Reason{"10.0.0.0/27": "", "10.0.0.0/24": "", "10.0.0.0/28": PinSizeMismatch, "fd00::/24": PinSizeMismatch} {
		requests := newMinHostsRequests()
		requests.Bases, requests.HasUnknownBase, requests.Cloud = nil, true, findCloud("gcp")
		requests.Subnets[0].Pin = netip.MustParsePrefix(pin)
		var actualReason Reason
		_, err := Allocate(State{}, requests)
		if requestErr, ok := errors.AsType[*RequestError](err); ok {
			actualReason = requestErr.Reason
		}
		if actualReason != expectedReason {
			t.Errorf("pin %s: actual %q, expected %q", pin, actualReason, expectedReason)
		}
	}
}

func TestSelectLargest(t *testing.T) {
	actual := SelectLargest(parsePrefixes("10.0.9.0/24", "10.0.0.0/25", "10.1.0.0/16", "10.0.1.0/24"), 2)
	if expected := parsePrefixes("10.0.1.0/24", "10.1.0.0/16"); !slices.Equal(actual, expected) {
		t.Errorf("actual %v, expected %v", actual, expected)
	}
}
