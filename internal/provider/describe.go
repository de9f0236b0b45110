package provider

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/helper"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// The descriptions in the schema are Markdown. Editors show them, and the
// reference pages are generated from them.

func describeFunction(h *helper.Helper) string {
	var text strings.Builder
	text.WriteString(strings.TrimSpace(h.Description))
	if len(h.Options) > 0 {
		text.WriteString("\n\n### Options\n")
	}
	for _, option := range h.Options {
		fmt.Fprintf(&text, "\n- `%s`: %s", option.Name, describeParam(option))
	}
	if h.UnknownsDescription != "" {
		text.WriteString("\n\n### Unknown values\n\n" + h.UnknownsDescription)
	}
	text.WriteString("\n\n## Return Type\n\n" + cmp.Or(h.ReturnDescription, describeRows(&h.Declaration)))
	return text.String()
}

func describeBlock(h *declaration.Declaration) string {
	var sensitive strings.Builder
	for _, column := range h.Row {
		if column.Sensitive {
			fmt.Fprintf(&sensitive, "\n\n`%s` is always sensitive here, and `key` may not use it. `nonsensitive()` shows it.", column.Name)
		}
	}
	return fmt.Sprintf("%s\n\n%s\n\n### Result\n\n%s%s", h.Summary, h.Description, describeRows(h), &sensitive)
}

func describeParam(param declaration.Param) string {
	switch {
	case param.Default == "":
		return param.Description
	case param.Type == wire.String:
		return fmt.Sprintf("%s Default: `%q`.", param.Description, param.Default)
	default:
		return fmt.Sprintf("%s Default: `%s`.", param.Description, param.Default)
	}
}

func describeRows(h *declaration.Declaration) string {
	var text strings.Builder
	if h.Row.ResultType() != wire.Dynamic {
		text.WriteString("A map of rows by key.")
	} else {
		text.WriteString("The rows by key, as a map or an object. `for_each` accepts either.")
	}
	if h.Row != nil {
		text.WriteString("\n\n| Row attribute | Type | Meaning |\n|---|---|---|")
	}
	for _, column := range h.Row {
		fmt.Fprintf(&text, "\n| `%s` | %s | %s |", column.Name, describeType(column.Type), column.Description)
	}
	return text.String()
}

func describeType(t wire.Type) string {
	switch t.Kind() {
	case wire.KindDynamic:
		return "any"
	case wire.KindList:
		return "list of " + describeType(t.ElementType())
	default:
		return strings.Trim(string(t), `"`)
	}
}
