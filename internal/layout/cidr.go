package layout

import (
	"fmt"
	"net/netip"
	"regexp"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

var (
	// addressPattern matches a string that resembles a CIDR block, and so is safe to quote in an error.
	addressPattern = regexp.MustCompile(`^([0-9]+\.[0-9.]+|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*)(/[0-9]*)?$`)
	// cidrsubnets parses 010 as decimal 10, and netip rejects it.
	leadingZerosPattern = regexp.MustCompile(`\b0+([0-9])`)
)

// DecodeCIDR decodes v, which must be known. It keeps any host bits.
func DecodeCIDR(v *input.Value) (netip.Prefix, error) {
	const expected = `a CIDR block such as "10.0.0.0/16" or "2001:db8::/56"`
	if v.Type != wire.String {
		return netip.Prefix{}, v.NewTypeError(expected)
	}
	text := strings.TrimSpace(v.Text())
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		prefix, err = netip.ParsePrefix(leadingZerosPattern.ReplaceAllString(text, "$1"))
	}
	switch {
	case err == nil:
		return prefix, nil
	case addressPattern.MatchString(text):
		return prefix, v.Errorf("%s is %q, which is not a valid CIDR. It must be %s.", v, text, expected)
	default:
		return prefix, v.Errorf("%s is not a CIDR. It must be %s.", v, expected)
	}
}

// DecodePin decodes v, which must be known, as the CIDR block that owner is pinned to.
func DecodePin(v *input.Value, owner fmt.Stringer) (netip.Prefix, error) {
	pin, err := DecodeCIDR(v)
	if err == nil && pin != pin.Masked() {
		err = v.Errorf("%s is pinned to %s, which is not aligned: the /%d that contains that address is %s.", owner, pin, pin.Bits(), pin.Masked())
	}
	return pin, err
}
