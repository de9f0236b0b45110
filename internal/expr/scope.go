package expr

import (
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Variable is a name that an expression can reference.
type Variable struct {
	Name string
	// Type is wire.Dynamic for a variable that holds arbitrary input values.
	Type wire.Type
	// AccessTree collects the attributes that expressions read from the variable.
	AccessTree *input.AccessTree
	// IsRevisited is set if the variable can return to an earlier value, as the
	// inner loop of a Cartesian product does.
	IsRevisited bool
	// MapKeyHint is appended to the error for reading an attribute of the
	// variable while it holds a map key.
	MapKeyHint string
}

// A Scope holds the variables that expressions can reference.
type Scope struct {
	// HasPatterns is set if the user can bind more variables with patterns, so that errors may suggest one.
	HasPatterns bool

	evalContext *input.EvalContext
	variables   []Variable
	indexByName map[string]int
	comparator  *comparator
}

// NewScope returns an empty scope whose expressions are evaluated in evalContext.
func NewScope(evalContext *input.EvalContext) *Scope {
	return &Scope{evalContext: evalContext, indexByName: map[string]int{}, comparator: newComparator(evalContext.Budget)}
}

// DeclareVariable adds variable to the scope and returns its index in Bindings.
func (s *Scope) DeclareVariable(variable Variable) int {
	if variable.AccessTree == nil {
		variable.AccessTree = &input.AccessTree{}
	}
	s.indexByName[variable.Name] = len(s.variables)
	s.variables = append(s.variables, variable)
	return len(s.variables) - 1
}

// LookupVariable returns the index of the variable with the given name.
func (s *Scope) LookupVariable(name string) (index int, found bool) {
	index, found = s.indexByName[name]
	return index, found
}

// ListVariableNames returns the names of the variables, by index.
func (s *Scope) ListVariableNames() []string {
	names := make([]string, len(s.variables))
	for i, variable := range s.variables {
		names[i] = variable.Name
	}
	return names
}
