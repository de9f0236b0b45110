package decode

import (
	"errors"
	"io"
	"iter"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
)

// loadYAMLDocuments yields the document nodes of text, and stops after an error.
func loadYAMLDocuments(text string) iter.Seq2[*yaml.Node, error] {
	return func(yield func(*yaml.Node, error) bool) {
		// The library counts block and flow levels separately, so the adapter checks their sum.
		loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(input.NestingLimit.Max))))
		for err == nil {
			var document yaml.Node
			if err = loader.Load(&document); err == nil && !yield(&document, nil) {
				return
			}
		}
		if !errors.Is(err, io.EOF) {
			yield(nil, err)
		}
	}
}

const (
	unclosedQuoteCause = `A quote that opens on this line is not closed. Close it, and write a quote inside the string as \" or ''.`
	indentationHint    = `Check the indentation of this line and the previous one, and that each key is followed by ": ".`
)

// yamlErrorCauses replaces the library's messages, some of which quote the input.
// The first entry whose fragment is in the message applies.
var yamlErrorCauses = []struct{ fragment, cause string }{
	{"unknown anchor", `An alias refers to an undefined anchor. If it is a string that starts with "*", quote it.`},
	{"found a tab character", tabCause},
	{"control characters", "It contains a control character. Remove it, and save the file as UTF-8."},
	{"incompatible YAML document", "The %YAML directive must be for version 1.1 or 1.2."},
	{"alphabetic or numeric character", `An alias or anchor is malformed. If it is a string that starts with "*" or "&", quote it.`},
	{"tag", `A tag is malformed. If it is a string that starts with "!", quote it.`},
	{"escape", escapeCause},
	{"hexadecimal number", escapeCause},
	{"cannot start any token", "A value starts with a reserved character, such as \"@\", \"%\" or \"`\". Quote it."},
	{"mapping values are not allowed", `A colon is not allowed here. Check the indentation, and quote a string that contains ": ".`},
	{"expected ',' or ']'", `A list in brackets lacks a "," or its closing "]". If it is a string that starts with "[", quote it.`},
	{"expected ',' or '}'", `A mapping in braces lacks a "," or its closing "}". If it is a string that starts with "{", quote it.`},
	{"expected node content", `A value is missing. Close each "[" and "{", and quote a string that starts with ",", "]" or "}".`},
	{"comment without preceding whitespace", `A comment must have a space before its "#".`},
	{"block scalar", `A block scalar is malformed. Check its indentation. If it is a string that starts with "|" or ">", quote it.`},
	{"directive", `A directive is malformed. If it is a string that starts with "%", quote it.`},
}

const (
	colonAndNoBreakSpace = ":\u00a0"
	noBreakSpaceCause    = "A colon is followed by a no-break space (U+00A0). Replace it with an ordinary space."
	codeFenceCause       = "It contains a Markdown code fence. Remove it."
	tabCause             = "The indentation contains a tab. Indent with spaces."
	escapeCause          = `A double-quoted string has an invalid escape sequence. Write a backslash as \\, or use single quotes.`
)

func (r *reporter) reportYAMLSyntaxError(err error, text string, at position) {
	loadError, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		loadError = &yaml.LoadError{}
	}
	line, cause := explainYAMLError(loadError, text)
	if at.line = int32(line); strings.HasPrefix(loadError.Message, "exceeded max depth") {
		r.reportLimit(at, input.NestingLimit)
		return
	}
	r.reportMessage(at, "the text is not valid YAML. %s", cause)
}

// explainYAMLError returns the line to correct and the cause of err.
func explainYAMLError(err *yaml.LoadError, text string) (line int, cause string) {
	line = err.Mark.Line
	switch {
	case err.Stage == yaml.ReaderStage:
		// The reader decodes ahead of the scanner, so its errors have no line.
		offset := strings.IndexFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) })
		line = 1 + strings.Count(text[:max(offset, 0)], "\n")
	case isUnclosedQuote(err):
		return err.ContextMark.Line, unclosedQuoteCause
	case strings.Contains(err.ContextMsg, "simple key"), strings.Contains(err.ContextMsg, "flow"):
		// The library detects these at a later token.
		line = err.ContextMark.Line
	}

	before, fromLine := splitAtLine(text, line)
	for _, prefixErr := range loadYAMLDocuments(before) {
		// An unclosed quote ends at the next quote in the text, and the error is found after that one.
		if loadError, ok := errors.AsType[*yaml.LoadError](prefixErr); ok && isUnclosedQuote(loadError) {
			return loadError.ContextMark.Line, unclosedQuoteCause
		}
	}
	if strings.HasPrefix(strings.TrimLeft(fromLine, " "), "\t") && !strings.Contains(err.ContextMsg, "flow") && err.Stage == yaml.ScannerStage {
		return line, tabCause
	}
	// A key that is followed by a no-break space starts a string, so the error may be on the next line.
	_, fromPreviousLine := splitAtLine(text, line-1)
	for i, candidate := range strings.SplitN(fromPreviousLine, "\n", 3) {
		if candidateLine := max(line-1, 1) + i; candidateLine <= line && strings.Contains(candidate, colonAndNoBreakSpace) {
			return candidateLine, noBreakSpaceCause
		}
	}
	if strings.HasPrefix(fromLine, "```") {
		return line, codeFenceCause
	}
	for _, known := range yamlErrorCauses {
		if strings.Contains(err.Message+" "+err.ContextMsg, known.fragment) {
			return line, known.cause
		}
	}
	return line, indentationHint
}

func isUnclosedQuote(err *yaml.LoadError) bool {
	return strings.Contains(err.ContextMsg, "quoted scalar") && strings.HasPrefix(err.Message, "found unexpected")
}

// splitAtLine splits text at the start of a line, which is numbered from 1.
func splitAtLine(text string, line int) (before, rest string) {
	rest = text
	for ; line > 1; line-- {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	return text[:len(text)-len(rest)], rest
}
