package pattern

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func parseTestPattern(t testing.TB, texts ...string) (*Pattern, error) {
	values := make([]wire.Value, len(texts))
	for i, text := range texts {
		values[i] = wire.NewString(text)
	}
	return Parse(input.NewEvalContext(t.Context()), input.NewArgument("pattern", wire.NewTuple(values...)))
}

// formatPath returns the canonical pattern that ends in the step at stepIndex.
func (p *Pattern) formatPath(stepIndex int) string {
	if stepIndex == rootIndex {
		return ""
	}
	current := &p.steps[stepIndex]
	prefix, suffix := p.formatPath(current.parentIndex), strings.Repeat("?", int(current.field.Presence))
	switch current.kind {
	case lookupStep:
		return prefix + "[" + current.text + "]" + suffix
	case aliasStep:
		return prefix + " as " + current.text
	case callStep:
		return current.text
	}
	if parent := &p.steps[current.parentIndex]; parent.kind == aliasStep {
		prefix = "{" + parent.text + "}"
	}
	if prefix != "" {
		prefix += "."
	}
	if current.kind == loopStep {
		return prefix + current.formatBraces()
	}
	return prefix + expr.QuoteAttributeName(current.text) + suffix
}

// formatLeafPaths returns formatPath of each alias and of each step without children.
func (p *Pattern) formatLeafPaths() (paths []string) {
	for stepIndex := rootIndex + 1; stepIndex < len(p.steps); stepIndex++ {
		hasChild := slices.ContainsFunc(p.steps, func(child step) bool { return child.parentIndex == stepIndex })
		if p.steps[stepIndex].kind == aliasStep || !hasChild {
			paths = append(paths, p.formatPath(stepIndex))
		}
	}
	return paths
}

func TestParse(t *testing.T) {
	for _, testCase := range []struct {
		name     string
		patterns []string
		// expected is the leaf paths, then the omittedPaths of each step.
		expected string
	}{
		{"whitespace and quotes", []string{" 'a' ?? . 'it''s' ? . { k , v } "}, "[a??.'it''s'?.{k, v}] []"},
		{"punctuation that needs no quotes", []string{"k8s/role.a-b:c.{x}"}, "[k8s/role.a-b:c.{x}] []"},
		{"a shared step keeps its first presence", []string{"a?.{x}.b.{y}", "'a'.{x}.c.{z}"}, "[a?.{x}.b.{y} a?.{x}.c.{z}] [x:[[b] [c]]]"},
		{"a pattern continues from a variable", []string{"a.{k, v}", "{k}.s.l.{y}"}, "[a.{k, v}.s.l.{y}] [k:[[s l]]]"},
		{"a lookup before a loop omits its table", []string{"{k}.t[ lower( k ) ]?.l.{y}"}, "[{k}.t[lower(k)]?.l.{y}] [k:[[t]]]"},
		{"a lookup before an alias omits nothing", []string{"{k}.t[k] as one"}, "[{k}.t[k] as one] []"},
		{"a pattern continues from an alias", []string{"{k}.s as s", "{s}.l.{y}"}, "[{k}.s as s {s}.l.{y}] [k:[[s l]] s:[[l]]]"},
		{"a function call", []string{"{n}", "range(n).{i}"}, "[{n} range(n).{i}] []"},
	} {
		t.Run(testCase.name, func(t *testing.T) {
			pattern, err := parseTestPattern(t, testCase.patterns...)
			if err != nil {
				t.Fatal(err)
			}
			var omittedPaths []string
			for _, current := range pattern.steps {
				if current.omittedPaths != nil {
					omittedPaths = append(omittedPaths, fmt.Sprintf("%s:%v", current.text, current.omittedPaths))
				}
			}
			if actual := fmt.Sprint(pattern.formatLeafPaths(), omittedPaths); actual != testCase.expected {
				t.Errorf("actual   %s\nexpected %s", actual, testCase.expected)
			}
		})
	}
}

// FuzzParse checks that any two patterns are either rejected with an error about
// the pattern argument, or round-trip through their canonical form and can be evaluated.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"{vm}.networks.{nic_name, nic}", " 'a.b' ? . 'it''s' . { _ , v } ", "{k}[k.a?.'b c']??.{x}", "größe.{名前}", "{a}.b as c", "range(a.n).{i}",
		"concat([a, 'x'], null) as all", "", "{", "{a,", "a..{b}", "'open", "{a}.[a].{b}", "{a}.{a}", "{a}?", "*", "\xff.{\t}",
	} {
		f.Add("a.{a}", seed)
	}
	root, err := wire.DecodeJSON([]byte(`{"value": {"a": [{"b": [1], "n": 2}]}, "type": ["map", ["list", ["object", {"b": ["list", "number"], "n": "number"}]]]}`), wire.Dynamic)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, firstText, secondText string) {
		pattern, err := parseTestPattern(t, firstText, secondText)
		if err != nil {
			if inputErr, ok := errors.AsType[*input.Error](err); !ok || inputErr.Subject.ArgumentName() != "pattern" || inputErr.Error() == "" {
				t.Fatalf("the error is not about the pattern argument: %v", err)
			}
			return
		}
		names := pattern.Scope.ListVariableNames()
		if distinctNames := slices.Compact(slices.Sorted(slices.Values(names))); len(distinctNames) != len(names) {
			t.Fatalf("a name is bound twice: %q", names)
		}
		canonicalTexts := pattern.formatLeafPaths()
		reparsed, err := parseTestPattern(t, canonicalTexts...)
		if err != nil || !slices.Equal(reparsed.formatLeafPaths(), canonicalTexts) {
			t.Fatalf("the patterns do not round-trip through their canonical form %q: %v", canonicalTexts, err)
		}
		errStopIteration := errors.New("stop after the first match")
		err = pattern.ForEachMatch(input.NewArgument("input", root), func(match *Match) error {
			if slices.Contains(match.Bindings, nil) {
				t.Fatalf("a match binds only some of %q", names)
			}
			return errStopIteration
		})
		if _, isInputErr := errors.AsType[*input.Error](err); err != nil && !isInputErr && !errors.Is(err, errStopIteration) {
			t.Fatal(err)
		}
	})
}
