package provider

import (
	"errors"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/declaration"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// buildDiagnostics returns the diagnostics of a data source or a resource. err may be nil.
func buildDiagnostics(err error, warnings ...declaration.Warning) (diagnostics []*tfprotov6.Diagnostic) {
	for _, warning := range warnings {
		diagnostics = append(diagnostics, &tfprotov6.Diagnostic{Severity: tfprotov6.DiagnosticSeverityWarning, Summary: warning.Summary, Detail: warning.Detail})
	}
	if err == nil {
		return diagnostics
	}
	diagnostic := &tfprotov6.Diagnostic{Severity: tfprotov6.DiagnosticSeverityError, Summary: "Cannot compute the result", Detail: err.Error()}
	if inputErr, ok := errors.AsType[*input.Error](err); ok {
		diagnostic.Summary = "Invalid value for " + inputErr.Subject.ArgumentName()
		diagnostic.Attribute = buildAttributePath(inputErr.Subject)
	} else {
		// A Go error is a clause, and a diagnostic's detail is a sentence.
		diagnostic.Detail = strings.ToUpper(diagnostic.Detail[:1]) + diagnostic.Detail[1:] + "."
	}
	return append(diagnostics, diagnostic)
}

// buildAttributePath returns the path of v in the configuration of a block.
func buildAttributePath(v *input.Value) *tftypes.AttributePath {
	path := tftypes.NewAttributePath().WithAttributeName(v.ArgumentName())
	for _, step := range v.PathSteps() {
		switch step.ContainerKind {
		case wire.KindObject:
			path = path.WithAttributeName(step.Name)
		case wire.KindMap:
			path = path.WithElementKeyString(step.Name)
		default:
			path = path.WithElementKeyInt(step.Index)
		}
	}
	return path
}

// findErrorArgument returns the name of the argument that caused err, or "".
func findErrorArgument(err error) string {
	if inputErr, ok := errors.AsType[*input.Error](err); ok {
		return inputErr.Subject.ArgumentName()
	}
	return ""
}
