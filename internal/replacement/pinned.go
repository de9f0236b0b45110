package replacement

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// FormatPinned returns the HCL for a pinned attribute with these values, sorted
// by key. Every line is indented, because Terraform wraps the other lines of a diagnostic.
func FormatPinned[V Value](values map[string]V) string {
	var text strings.Builder
	text.WriteString("  pinned = {\n")
	for _, key := range slices.Sorted(maps.Keys(values)) {
		fmt.Fprintf(&text, "    %s = %s\n", formatValue(key), formatValue(values[key]))
	}
	text.WriteString("  }")
	return text.String()
}

// formatValue returns value as an HCL literal.
func formatValue[V Value](value V) string {
	if text, isString := any(value).(string); isString {
		return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes())
	}
	return fmt.Sprint(value)
}
