package provider

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

type panickingServer struct{ tfprotov6.ProviderServer }

func (panickingServer) PlanResourceChange(context.Context, *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	panic("index out of range")
}

func TestPlanResourceChange_FrameworkPanicBecomesError(t *testing.T) {
	s := &server{ProviderServer: panickingServer{}}
	_, err := s.PlanResourceChange(t.Context(), &tfprotov6.PlanResourceChangeRequest{TypeName: numberPoolTypeName})
	if !strings.HasPrefix(fmt.Sprint(err), "the helpers provider has a bug: index out of range") {
		t.Errorf("actual error %v", err)
	}
}
