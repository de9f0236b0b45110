package tests

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

// checkDocsVariable is the environment variable that makes TestMain call
// checkDocumentation after the tests. make test sets it.
const checkDocsVariable = "HELPERS_CHECK_DOCS"

// A textRecorder collects strings from parallel tests, with whitespace collapsed.
type textRecorder struct {
	mutex sync.Mutex
	texts []string
}

// testedFiles has the content of each file in a module under test, and
// producedOutputs has what the CLI printed for those modules.
var testedFiles, producedOutputs textRecorder

func (r *textRecorder) recordText(text string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.texts = append(r.texts, collapseWhitespace(text))
}

// recordFiles records the content of each file in fileSystem.
func (r *textRecorder) recordFiles(fileSystem fs.FS) error {
	return visitFiles(fileSystem, ".", func(_, content string) { r.recordText(content) })
}

// containsExcerpt reports whether one recorded text contains excerpt, in which "…" matches any text.
func (r *textRecorder) containsExcerpt(excerpt string) bool {
	parts := strings.Split(excerpt, "…")
	for i, part := range parts {
		parts[i] = regexp.QuoteMeta(collapseWhitespace(part))
	}
	return slices.ContainsFunc(r.texts, regexp.MustCompile(strings.Join(parts, ".*")).MatchString)
}

// visitFiles calls visit for each file at or under root.
func visitFiles(fileSystem fs.FS, root string, visit func(path, content string)) error {
	return fs.WalkDir(fileSystem, root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(fileSystem, path)
		visit(path, string(content))
		return err
	})
}

var (
	codeBlockPattern = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")
	// signaturePattern matches a function signature, which tfplugindocs generates from the schema.
	signaturePattern = regexp.MustCompile(`\A\w+\([\w ,.]*\) [\w ]+\n\z`)
	// quotedErrorPattern matches an error message that a sentence quotes.
	quotedErrorPattern = regexp.MustCompile(`(?:fails with|stops with|reports that as) "([^"]+)"`)
	// severityPattern matches the prefix of a diagnostic, which its JSON form lacks.
	severityPattern = regexp.MustCompile(`\A(Error|Warning): `)
)

// findUntestedExcerpts returns an error for each code block and quoted error in the
// README and docs/ that no test covers. Source code must be an excerpt of one of
// files. A quoted error, and each paragraph of a text block, must be an excerpt of
// one of outputs. The languages sh and plaintext, which is for diagrams, are exempt.
func findUntestedExcerpts(repository fs.FS, files, outputs *textRecorder) error {
	var excerptErrors []error
	checkPage := func(path, content string) {
		checkOutput := func(excerpt string) {
			if !outputs.containsExcerpt(severityPattern.ReplaceAllString(excerpt, "")) {
				excerptErrors = append(excerptErrors, fmt.Errorf("%s: no test produces this output:\n%s", path, excerpt))
			}
		}
		for _, quotation := range quotedErrorPattern.FindAllStringSubmatch(content, -1) {
			checkOutput(quotation[1])
		}
		for _, block := range codeBlockPattern.FindAllStringSubmatch(content, -1) {
			switch language, code := block[1], block[2]; {
			case language == "sh" || language == "plaintext" || signaturePattern.MatchString(code):
			case language == "text" || language == "":
				for paragraph := range strings.SplitSeq(code, "\n\n") {
					checkOutput(paragraph)
				}
			case !files.containsExcerpt(code):
				excerptErrors = append(excerptErrors, fmt.Errorf("%s: no test runs this snippet:\n%s", path, code))
			}
		}
	}
	readErr := errors.Join(visitFiles(repository, "README.md", checkPage), visitFiles(repository, "docs", checkPage))
	return errors.Join(append(excerptErrors, readErr)...)
}

// checkDocumentation compares the docs with what the tests recorded, so it must
// run after all of them.
func checkDocumentation() error {
	// TestCloudExamples runs the cloud examples, but only under its build tag.
	cloudExamples, err := listExampleModules(true)
	for _, name := range cloudExamples {
		err = errors.Join(err, testedFiles.recordFiles(os.DirFS("../examples/"+name)))
	}
	return errors.Join(err, findUntestedExcerpts(os.DirFS(".."), &testedFiles, &producedOutputs))
}

func TestFindUntestedExcerpts(t *testing.T) {
	var files, outputs textRecorder
	files.recordText("locals {\n  a = 1\n}\n")
	outputs.recordText("Invalid key: Two rows have\nthe key \"a\". Set a template.")
	for block, expectedError := range map[string]string{
		"terraform\na = 1\n": "",
		"terraform\na = 2\n": "no test runs this snippet",
		"yaml\na: 1\n":       "no test runs this snippet",
		"text\nError: Invalid key\n\nTwo rows have the key … template.\n": "",
		"text\nInvalid key\n\nThree rows have the key\n":                  "no test produces this output",
		"\na = 1\n": "no test produces this output",
		"text\nunnest(input dynamic, options dynamic...) dynamic\n": "",
		"sh\nmake test\n": "",
		"sh\n```\nIt fails with \"Invalid key\".\n```sh\n": "",
		"sh\n```\nIt fails with \"Invalid row\".\n```sh\n": "no test produces this output",
	} {
		for _, path := range []string{"README.md", "docs/guides/page.md"} {
			repository := fstest.MapFS{"README.md": {}, "docs/index.md": {}}
			repository[path] = &fstest.MapFile{Data: []byte("# Title\n\n```" + block + "```\n")}
			err := findUntestedExcerpts(repository, &files, &outputs)
			if expectedError == "" {
				requireNoError(t, err)
			} else {
				assertMatches(t, fmt.Sprint(err), path+": "+expectedError)
			}
		}
	}
}
