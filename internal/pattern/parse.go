package pattern

import (
	"fmt"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/expr"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// Parse parses source, which is a pattern or a list of patterns. If any of them
// is unknown, Parse marks the keys unknown and returns nil.
func Parse(evalContext *input.EvalContext, source *input.Value) (*Pattern, error) {
	if !source.IsKnown() {
		evalContext.MarkKeysUnknown(source)
		return nil, nil
	}
	switch kind := source.Kind(); {
	case kind == wire.KindSet:
		return nil, source.NewTypeError("a string or a list of strings: the order of patterns matters, and a set has none")
	case source.IsNull() || kind.IsMapOrObject():
		return nil, source.NewTypeError("a string or a list of strings")
	case kind.IsSequence() && source.Len() > input.PatternLimit.Max:
		return nil, input.PatternLimit.NewExceededError(source)
	case len(source.Entries()) == 0:
		return nil, source.Errorf(`%s is empty, but must be a pattern such as "{vm}.disks.{disk}".`, source)
	}
	pattern := &Pattern{
		Scope: expr.NewScope(evalContext), evalContext: evalContext, steps: []step{{kind: rootStep, accessTree: &input.AccessTree{}}},
		stepIndexByKey: map[stepKey]int{}, canonicalIndexByKey: map[stepKey]int{}, firstLoopByCollection: map[int]int{},
	}
	pattern.Scope.HasPatterns = true
	for element := range source.All() {
		if !element.IsKnown() {
			evalContext.MarkKeysUnknown(element)
			return nil, nil
		}
		if err := pattern.parseSteps(element); err != nil {
			return nil, err
		}
	}
	return pattern, nil
}

// parseSteps adds the steps of the single pattern in source.
func (p *Pattern) parseSteps(source *input.Value) error {
	text, err := source.AsText()
	if err != nil {
		return err
	}
	scanner := expr.NewScanner(source, text)
	stepIndex, endsInLoop := rootIndex, false
	for stepCount := 0; stepCount == 0 || !scanner.IsAtEnd(); stepCount++ {
		if stepCount == input.NestingLimit.Max {
			return input.NestingLimit.NewExceededError(source)
		}
		isFirstStep := stepCount == 0
		followsDot := !isFirstStep && scanner.AcceptToken(".")
		offset := scanner.NextOffset()
		endsInLoop = scanner.PeekToken("{")
		switch {
		case scanner.PeekToken("[") && followsDot:
			return scanner.SyntaxErrorf(offset, "A lookup has no dot before it: table[name].")
		case scanner.PeekToken("["):
			stepIndex, err = p.parseLookupStep(scanner, stepIndex)
		case scanner.PeekToken("${"):
			return scanner.SyntaxErrorf(offset, `Braces have no "$" before them: write {name}.`)
		case !isFirstStep && !followsDot:
			return p.parseAliasStep(scanner, stepIndex)
		case scanner.PeekToken("{"):
			stepIndex, err = p.parseLoopStep(scanner, stepIndex, isFirstStep)
		case scanner.PeekFunctionCall() && !isFirstStep:
			return scanner.SyntaxErrorf(offset, `A function can only start a pattern. Make it a pattern of its own: ["{_, pool}", "range(pool.count).{n}"].`)
		case scanner.PeekFunctionCall():
			stepIndex, err = p.parseCallStep(scanner)
		default:
			stepIndex, err = p.parseAttributeStep(scanner, stepIndex)
		}
		if err != nil {
			return err
		}
	}
	if !endsInLoop {
		return scanner.SyntaxErrorf(scanner.NextOffset(), `A pattern ends in braces or in "as". Add ".{item}" for a row for each entry, or " as name" to bind the whole value.`)
	}
	return nil
}

func (p *Pattern) parseAttributeStep(scanner *expr.Scanner, parentIndex int) (int, error) {
	if scanner.PeekToken("*") {
		return 0, scanner.SyntaxErrorf(scanner.NextOffset(), "To iterate over every entry, write {name}, or {_} to bind nothing.")
	}
	name, err := scanner.ScanAttributeStep()
	if err != nil {
		return 0, err
	}
	_, isVariable := p.Scope.LookupVariable(name)
	return p.findOrAppendStep(step{
		parentIndex: parentIndex, kind: attributeStep, text: name, shadowsVariable: isVariable && parentIndex == rootIndex,
		field: input.Field{
			Name: name, Presence: scanner.ScanPresence(), IsUserDefined: true,
			MissingAttributeHint: input.FormatOptionalAttributeHint(fmt.Sprintf("write %q in the pattern", expr.QuoteAttributeName(name)+"?")),
			TypoOverrideHint:     fmt.Sprintf("write %q in the pattern", expr.QuoteAttributeName(name)+"??"),
		},
	}), nil
}

func (p *Pattern) parseCallStep(scanner *expr.Scanner) (int, error) {
	startOffset := scanner.NextOffset()
	call, err := p.Scope.ParseFunctionCall(scanner)
	if err != nil {
		return 0, err
	}
	return p.findOrAppendStep(step{parentIndex: rootIndex, kind: callStep, text: call.String(), sourceText: scanner.GetTextSince(startOffset), expression: call}), nil
}

// parseAliasStep consumes "as name", which is the only step other than a lookup that follows no dot.
func (p *Pattern) parseAliasStep(scanner *expr.Scanner, parentIndex int) error {
	keywordOffset := scanner.NextOffset()
	keyword := scanner.ScanIdentifier()
	nameOffset := scanner.NextOffset()
	name := scanner.ScanIdentifier()
	switch {
	case keyword == "" && scanner.PeekToken("+"):
		return scanner.SyntaxErrorf(keywordOffset, `A sum is not a step. Write it in a key, a filter, a lookup or a function's argument: "{name}-{n + 1}".`)
	case keyword != "as":
		return scanner.SyntaxErrorf(keywordOffset, "Expected a dot between steps. An attribute that contains punctuation or spaces needs single quotes: 'a b'.")
	case name == "" || name == blankName:
		return scanner.SyntaxErrorf(nameOffset, `Expected a name after "as".`)
	case !scanner.IsAtEnd():
		return scanner.SyntaxErrorf(scanner.NextOffset(), `"as %s" ends a pattern. To continue from that value, start another pattern with "{%[1]s}".`, name)
	}
	stepIndex := p.appendStep(step{parentIndex: parentIndex, kind: aliasStep, text: name})
	return p.bindVariable(scanner, stepIndex, name, nameOffset)
}

func (p *Pattern) parseLoopStep(scanner *expr.Scanner, parentIndex int, isFirstStep bool) (int, error) {
	braceOffset := scanner.NextOffset()
	names, nameOffsets, err := scanLoopNames(scanner)
	if err != nil {
		return 0, err
	}
	loop := step{parentIndex: parentIndex, kind: loopStep, text: names[0], secondName: names[1]}
	if stepIndex, found := p.stepIndexByKey[loop.stepKey]; found {
		return stepIndex, nil
	}
	// A pattern that starts with a bound name continues from the step that binds it.
	if variableIndex, isVariable := p.Scope.LookupVariable(loop.text); isVariable && isFirstStep && loop.secondName == "" && !scanner.IsAtEnd() {
		return p.stepIndexByVariable[variableIndex], nil
	}

	stepIndex := p.appendStep(loop)
	for i, nameOffset := range nameOffsets {
		if err := p.bindVariable(scanner, stepIndex, names[i], nameOffset); err != nil {
			return 0, err
		}
	}
	collectionIndex := p.steps[parentIndex].canonicalIndex
	firstLoopIndex, isIteratedTwice := p.firstLoopByCollection[collectionIndex]
	if !isIteratedTwice {
		p.firstLoopByCollection[collectionIndex] = stepIndex
	} else if firstLoop := &p.steps[firstLoopIndex]; firstLoop.bindsNoVariable() || loop.bindsNoVariable() {
		return 0, scanner.SyntaxErrorf(braceOffset, "An earlier pattern iterates over this collection as %s. Iterating over it again as %s would pair every entry with every other.\n"+
			"To mean the same entries, write the same braces in both. For every pair, bind a name in each.", firstLoop.formatBraces(), loop.formatBraces())
	}
	return stepIndex, nil
}

// scanLoopNames consumes {x} or {k, v}. nameOffsets has one element for each name.
func scanLoopNames(scanner *expr.Scanner) (names [2]string, nameOffsets []int, err error) {
	scanner.AcceptToken("{")
	for i := range names {
		nameOffsets = append(nameOffsets, scanner.NextOffset())
		names[i] = scanner.ScanIdentifier()
		if names[i] == "" {
			return names, nil, scanner.SyntaxErrorf(scanner.NextOffset(), `Expected a name, or "_" to bind nothing.`)
		}
		if i == len(names)-1 || !scanner.PeekToken(",") {
			break
		}
		scanner.AcceptToken(",")
	}
	switch {
	case scanner.PeekToken("."):
		return names, nil, scanner.SyntaxErrorf(scanner.NextOffset(), "In a pattern, braces hold only names. To read an attribute, write {%s}.attribute.", names[len(nameOffsets)-1])
	case !scanner.AcceptToken("}"):
		return names, nil, scanner.SyntaxErrorf(scanner.NextOffset(), `Expected "}". Braces hold one name or two: {x} or {key, value}.`)
	case scanner.PeekToken("?"):
		return names, nil, scanner.SyntaxErrorf(scanner.NextOffset(), `Braces need no "?": null and empty collections already give no rows.`)
	}
	return names, nameOffsets, nil
}

// bindVariable declares name as the next variable of the step at stepIndex.
func (p *Pattern) bindVariable(scanner *expr.Scanner, stepIndex int, name string, nameOffset int) error {
	bindingStep := &p.steps[stepIndex]
	if name == blankName {
		bindingStep.variableIndexes = append(bindingStep.variableIndexes, blankVariable)
		return nil
	}
	if _, isDeclared := p.Scope.LookupVariable(name); isDeclared {
		return scanner.SyntaxErrorf(nameOffset, "The name %q is bound twice.\nChoose another or, to continue from the same entries, start this pattern with {%[1]s}.", name)
	}
	variableIndex := p.Scope.DeclareVariable(expr.Variable{
		Name: name, Type: wire.Dynamic, AccessTree: bindingStep.accessTree, IsRevisited: bindingStep.isRevisited, MapKeyHint: bindingStep.formatMapKeyHint(),
	})
	bindingStep.variableIndexes = append(bindingStep.variableIndexes, variableIndex)
	p.stepIndexByVariable = append(p.stepIndexByVariable, stepIndex)
	return nil
}

// formatMapKeyHint returns the expr.Variable.MapKeyHint for the step's variables.
func (s *step) formatMapKeyHint() string {
	switch {
	case s.kind != loopStep:
		return ""
	case s.secondName != "":
		return fmt.Sprintf("In %s, the first name is the key and the second its value.", s.formatBraces())
	}
	keyName := "name"
	if s.text == keyName {
		keyName = "key"
	}
	return fmt.Sprintf("One name in braces binds a map's key. To bind its value too, write {%s, %s} in the pattern.", keyName, s.text)
}
