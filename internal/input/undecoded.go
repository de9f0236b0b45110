package input

import (
	"encoding/json"
	"strings"
	"unicode"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// CheckDecoded returns an error if v, an argument that takes nested data, is the
// undecoded text of a YAML, JSON or CSV document. Without this check the text
// would be read as a list of one string.
func (v *Value) CheckDecoded() error {
	if v.Type != wire.String || !v.IsPresent() || !isSerializedDocument(v.Text()) {
		return nil
	}
	return v.Errorf("%s is a string of undecoded text, but must be a map or a list.\n"+
		"Decode the text with decode_yaml, decode_json or decode_csv. "+
		"If it is the value of a variable, as Terragrunt passes inputs, declare the variable with type = any.\n"+
		"Only if the string is a single value, put it in a list: [x].", v)
}

// isSerializedDocument reports whether text, without surrounding whitespace and
// byte-order marks, has a line break or is a JSON object or array.
func isSerializedDocument(text string) bool {
	text = strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == typo.ByteOrderMark })
	return strings.ContainsAny(text, "\r\n") || strings.IndexAny(text, "{[") == 0 && json.Valid([]byte(text))
}
