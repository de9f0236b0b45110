package layout

import (
	"fmt"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func TestDecodeCIDR(t *testing.T) {
	const example = `a CIDR block such as "10.0.0.0/16" or "2001:db8::/56".`
	for text, expected := range map[string]string{
		" 10.0.0.9/24\r":     "10.0.0.9/24",
		"010.001.000.00/016": "10.1.0.0/16",
		"100.10.0.0/020":     "100.10.0.0/20",
		"2001:0DB8:00::/056": "2001:db8::/56",
		"10.0.0.0":           `v is "10.0.0.0", which is not a valid CIDR. It must be ` + example,
		"a password":         `v is not a CIDR. It must be ` + example,
	} {
		prefix, err := DecodeCIDR(input.NewArgument("v", wire.NewString(text)))
		if fmt.Sprint(prefix) != expected && fmt.Sprint(err) != expected {
			t.Errorf("%q: actual %s, %v; expected %s", text, prefix, err, expected)
		}
	}
}
