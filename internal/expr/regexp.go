package expr

import (
	"io"
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode/utf8"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// A meteredRegexp is a regular expression that charges for each character that
// it scans. One search is linear, but a search can read far past its match, so
// replacing every match can be quadratic and cannot be estimated in advance.
type meteredRegexp struct {
	atTextStart *regexp.Regexp
	// afterOneRune matches any character and then the pattern. A search from the
	// middle of a text starts one character early, so that ^ and \b see their context.
	afterOneRune *regexp.Regexp
	// stepCosts has the cost of a character by its offset from the start of the
	// search. The last element also applies to every later offset.
	stepCosts []int
}

func compileMeteredRegexp(pattern string) (*meteredRegexp, error) {
	atTextStart, err := regexp.Compile(pattern)
	if err != nil {
		return nil, err
	}
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return nil, err
	}
	// Unlike pattern, parsed.String() cannot end in an unterminated \Q.
	afterOneRune, err := regexp.Compile(`(?s:.)(?:` + parsed.String() + `)`)
	if err != nil {
		return nil, err
	}
	return &meteredRegexp{atTextStart: atTextStart, afterOneRune: afterOneRune, stepCosts: estimateStepCosts(program)}, nil
}

// estimateStepCosts returns meteredRegexp.stepCosts for program. The matcher visits
// an instruction at most once for each character, and only if the characters read
// so far can reach it: a{1000} reaches one more with each, and (a?){1000} all at once.
func estimateStepCosts(program *syntax.Prog) (costs []int) {
	const (
		// Few of the reachable instructions of an ordinary pattern are active at once.
		instructionsPerCost = 4
		// Each thread has a copy of the submatch offsets.
		capturesPerInstruction = 32
	)
	isReached, reachedCount := make([]bool, len(program.Inst)), 0
	for pending := []uint32{uint32(program.Start)}; len(pending) > 0; {
		var afterNextRune []uint32
		for i := 0; i < len(pending); i++ {
			if isReached[pending[i]] {
				continue
			}
			isReached[pending[i]], reachedCount = true, reachedCount+1
			switch instruction := &program.Inst[pending[i]]; instruction.Op {
			case syntax.InstMatch, syntax.InstFail:
			case syntax.InstAlt, syntax.InstAltMatch:
				pending = append(pending, instruction.Out, instruction.Arg)
			case syntax.InstCapture, syntax.InstEmptyWidth, syntax.InstNop:
				pending = append(pending, instruction.Out)
			default:
				afterNextRune = append(afterNextRune, instruction.Out)
			}
		}
		threadCost := reachedCount * (1 + program.NumCap/capturesPerInstruction) / instructionsPerCost
		pending, costs = afterNextRune, append(costs, 2*input.StepCost+threadCost)
	}
	return costs
}

// replaceAll returns what regexp.Regexp.ReplaceAllString does for text and template.
func (r *meteredRegexp) replaceAll(budget *input.Budget, text *input.Value, template string) (string, error) {
	reader := &meteredReader{regexp: r, budget: budget, subject: text, text: text.Text()}
	referenceCount := strings.Count(template, "$") - 2*strings.Count(template, "$$")
	var result []byte
	previousMatchEnd := 0
	for searchOffset := 0; searchOffset <= len(reader.text); {
		match, err := reader.findMatch(searchOffset)
		if err != nil {
			return "", err
		}
		if match == nil {
			break
		}
		matchStart, matchEnd := match[0], match[1]
		result = append(result, reader.text[previousMatchEnd:matchStart]...)
		// An empty match directly after another match is not replaced.
		if matchEnd > previousMatchEnd || matchStart == 0 {
			maxSize := len(result) + len(template) + multiplySaturating(referenceCount, matchEnd-matchStart)
			if err := chargeEstimate(budget, text, costEstimate{cost: input.StepCost + referenceCount + input.TextCost(len(template)), resultSize: maxSize}); err != nil {
				return "", err
			}
			result = r.atTextStart.ExpandString(result, template, reader.text, match)
		}
		_, runeWidth := utf8.DecodeRuneInString(reader.text[searchOffset:])
		previousMatchEnd, searchOffset = matchEnd, max(matchEnd, searchOffset+max(runeWidth, 1))
	}
	return string(append(result, reader.text[previousMatchEnd:]...)), nil
}

// A meteredReader is an io.RuneReader over text that charges budget for each rune.
type meteredReader struct {
	regexp  *meteredRegexp
	budget  *input.Budget
	subject *input.Value
	text    string
	// startOffset is where the current search started, and offset is the next rune.
	startOffset, offset int
	// budgetErr is saved here because package regexp treats any error as the end of the text.
	budgetErr error
}

// findMatch returns the submatch offsets in text of the first match that starts
// at or after searchOffset, or nil.
func (r *meteredReader) findMatch(searchOffset int) ([]int, error) {
	compiled := r.regexp.atTextStart
	if searchOffset > 0 {
		compiled = r.regexp.afterOneRune
	}
	_, contextWidth := utf8.DecodeLastRuneInString(r.text[:searchOffset])
	r.startOffset, r.offset = searchOffset-contextWidth, searchOffset-contextWidth
	match := compiled.FindReaderSubmatchIndex(r)
	if match == nil || r.budgetErr != nil {
		return nil, r.budgetErr
	}
	for i := range match {
		if match[i] >= 0 {
			match[i] += r.startOffset
		}
	}
	if searchOffset > 0 {
		_, runeWidth := utf8.DecodeRuneInString(r.text[match[0]:])
		match[0] += runeWidth
	}
	return match, nil
}

// ReadRune implements io.RuneReader.
func (r *meteredReader) ReadRune() (character rune, width int, err error) {
	if costs := r.regexp.stepCosts; r.budgetErr == nil {
		// The matcher also takes a step at the end of the text, which may be empty.
		r.budgetErr = r.budget.ChargeCost(r.subject, costs[min(r.offset-r.startOffset, len(costs)-1)])
	}
	if r.offset == len(r.text) || r.budgetErr != nil {
		return 0, 0, io.EOF
	}
	character, width = utf8.DecodeRuneInString(r.text[r.offset:])
	r.offset += width
	return character, width, nil
}
