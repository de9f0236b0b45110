package main

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

const baseURL = "https://example.org/repo"

func TestMakeLinksAbsolute(t *testing.T) {
	const unchangedLinks = " [b](#here) [c](https://example.net/c.md) `x[0](y)`"
	if actual := makeLinksAbsolute("docs/guides/g.md", "[a](../index.md#top)"+unchangedLinks, baseURL+"/"); actual != "[a]("+baseURL+"/docs/index.md#top)"+unchangedLinks {
		t.Error(actual)
	}
}

func TestCheckLinks(t *testing.T) {
	for link, isValid := range map[string]bool{
		"index.md#from-merge-to-a-map": true, "index.md#nested--row": true, "#own": true, "../examples": true, baseURL + "/docs/index.md": true, "https://example.net/missing": true,
		"missing.md": false, "index.md#missing": false, "index.md#comment": false, "#missing": false, "../../out.md": false, baseURL + "/docs/index.md#missing": false, baseURL + "/missing.md": false,
	} {
		fileSystem := fstest.MapFS{
			"docs/index.md":    {Data: []byte("## From `merge`, to a map\n<a id=\"nested--row\"></a>\n```\n# comment\n[a](missing.md)\n```\n")},
			"docs/page.md":     {Data: []byte("# Own\n[text](" + link + ")\n")},
			"examples/main.tf": {},
		}
		pages, err := readPages(fileSystem)
		if err != nil {
			t.Fatal(err)
		}
		if err := checkLinks(fileSystem, pages, baseURL); isValid != (err == nil) || !isValid && !strings.Contains(fmt.Sprint(err), "docs/page.md: broken link: "+link) {
			t.Errorf("%s: %v", link, err)
		}
	}
}
