// Command links checks the links in the Markdown files, and makes those in the
// generated pages absolute, because the registries do not resolve relative ones.
//
//	links -publish URL DIR  rewrites the pages in DIR, a copy of docs/
//	links -check URL ROOT   checks every page, and docs/ as -publish would leave it
//
// URL is the web address of the repository's root. -check also accepts "".
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

func main() {
	log.SetFlags(0)
	publishURL := flag.String("publish", "", "make links absolute, under this `URL`")
	checkURL := flag.String("check", "", "the `URL` that the pages are published under, if any")
	flag.Parse()
	directory := flag.Arg(0)
	pages, err := readPages(os.DirFS(directory))
	if *publishURL == "" {
		err = cmp.Or(err, checkLinks(os.DirFS(directory), pages, *checkURL))
	} else {
		for pagePath, content := range pages {
			err = cmp.Or(err, os.WriteFile(filepath.Join(directory, pagePath), []byte(makeLinksAbsolute(path.Join("docs", pagePath), content, *publishURL)), 0o644))
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}

func readPages(fileSystem fs.FS) (map[string]string, error) {
	pages := map[string]string{}
	return pages, fs.WalkDir(fileSystem, ".", func(pagePath string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && strings.HasPrefix(pagePath, ".") && pagePath != ".":
			return fs.SkipDir
		case strings.HasSuffix(pagePath, ".md"):
			content, err := fs.ReadFile(fileSystem, pagePath)
			pages[pagePath] = string(content)
			return err
		}
		return nil
	})
}

var (
	// codeOrLinkPattern also matches code, so that link syntax inside code is skipped.
	codeOrLinkPattern = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`|\\]\\(([^)\\s]+)\\)")
	// codeOrAnchorPattern matches a heading or an explicit anchor in the same way.
	codeOrAnchorPattern = regexp.MustCompile("(?ms)```.*?```|^#+ ([^\n]+)|<a id=\"([^\"]+)\"")
	nonSlugPattern      = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func isRelative(link string) bool {
	return !strings.Contains(link, ":") && !strings.HasPrefix(link, "#")
}

// makeLinksAbsolute returns content, the page at pagePath, with each relative link
// resolved against baseURL.
func makeLinksAbsolute(pagePath, content, baseURL string) string {
	return codeOrLinkPattern.ReplaceAllStringFunc(content, func(match string) string {
		if link := codeOrLinkPattern.FindStringSubmatch(match)[1]; link != "" && isRelative(link) {
			return "](" + strings.TrimSuffix(baseURL, "/") + "/" + path.Join(path.Dir(pagePath), link) + ")"
		}
		return match
	})
}

// checkLinks returns an error for each broken link or anchor. External
// links are not followed.
func checkLinks(fileSystem fs.FS, pages map[string]string, baseURL string) error {
	baseURL = strings.TrimSuffix(cmp.Or(baseURL, "https://example.com"), "/")
	var linkErrors []error
	for pagePath, content := range pages {
		if strings.HasPrefix(pagePath, "docs/") {
			content += "\n" + makeLinksAbsolute(pagePath, content, baseURL)
		}
		for _, match := range codeOrLinkPattern.FindAllStringSubmatch(content, -1) {
			target, isInRepository := strings.CutPrefix(match[1], baseURL+"/")
			switch {
			case isInRepository:
			case strings.HasPrefix(target, "#"):
				target = pagePath + target
			case target != "" && isRelative(target):
				target = path.Join(path.Dir(pagePath), target)
			default:
				continue
			}
			file, anchor, _ := strings.Cut(target, "#")
			if _, err := fs.Stat(fileSystem, file); err != nil || anchor != "" && !hasAnchor(pages[file], anchor) {
				linkErrors = append(linkErrors, fmt.Errorf("%s: broken link: %s", pagePath, match[1]))
			}
		}
	}
	return errors.Join(linkErrors...)
}

func hasAnchor(page, anchor string) bool {
	for _, match := range codeOrAnchorPattern.FindAllStringSubmatch(page, -1) {
		if match[2] == anchor || strings.ReplaceAll(nonSlugPattern.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}
