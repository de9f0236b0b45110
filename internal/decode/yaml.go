package decode

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A yamlParser is the adapter for go.yaml.in/yaml's nodes.
type yamlParser struct {
	*reporter
	textIndex int32
	cursor    yamlCursor
	// anchors has each anchored node that has been read completely.
	anchors map[*yaml.Node]node
}

func parseYAML(r *reporter, text string, start position) []node {
	text = downgradeVersionDirectives(text)
	p := yamlParser{reporter: r, textIndex: start.textIndex, cursor: yamlCursor{rest: text, line: 1, column: 1}, anchors: map[*yaml.Node]node{}}
	var documents []node
	for document, err := range loadYAMLDocuments(text) {
		if err != nil {
			r.reportYAMLSyntaxError(err, text, start)
			return []node{{kind: kindInvalid, position: start}}
		}
		root := p.readNode(document.Content[0])
		if p.isStopped() {
			return nil
		}
		if root.kind != kindEmpty {
			documents = append(documents, root)
		}
	}
	if len(documents) == 0 && strings.Contains(text, "#") {
		// A text with only comments is an empty value, not the result of a failed export.
		start.line = 1
		return []node{{kind: kindEmpty, position: start, flags: flagYAML}}
	}
	return documents
}

// versionDirective matches "%YAML 1.2" in the prologue of a document, and not inside a scalar.
var versionDirective = regexp.MustCompile(`((?:\A|\n\.\.\.(?:[ \t].*)?\n)(?:[ \t]*(?:#.*)?\n|%.*\n)*%YAML[ \t]+1\.)2\b`)

// downgradeVersionDirectives rewrites "%YAML 1.2", which the library rejects.
// The version has no other effect on its nodes.
func downgradeVersionDirectives(text string) string {
	if !strings.Contains(text, "%YAML") {
		return text
	}
	return versionDirective.ReplaceAllString(text, "${1}1")
}

func (p *yamlParser) getPosition(source *yaml.Node) position {
	return position{p.textIndex, int32(source.Line), int32(source.Column)}
}

func (p *yamlParser) readNode(source *yaml.Node) node {
	n := node{position: p.getPosition(source), kind: kindInvalid, flags: flagYAML}
	switch {
	case !p.chargeNodes(1, n.position):
	case source.Kind == yaml.AliasNode:
		if target, ok := p.anchors[source.Alias]; ok {
			target.position = n.position
			return target
		}
		p.reportAtPath(n.position, "is an alias of a value that contains it. Remove the cycle.")
	case source.Style&yaml.TaggedStyle != 0 && !hasCoreTag(source):
		p.reportAtPath(n.position, `has a tag that the YAML core schema does not define for it. If it is a string that starts with "!", quote it. Otherwise remove the tag.`)
	case source.Kind == yaml.ScalarNode:
		p.readScalar(&n, source)
	case !p.checkNesting(n.position):
	case source.Kind == yaml.SequenceNode:
		n.kind, n.children = kindSequence, make([]node, len(source.Content))
		for i, element := range source.Content {
			n.children[i] = p.readChild(newIndexStep(i), element)
		}
	default:
		n.kind, n.children = kindMapping, p.readEntries(source)
	}
	source.Content = nil // The library's nodes are larger than these, and can be collected now.
	if source.Anchor != "" {
		p.anchors[source] = n
	}
	return n
}

func (p *yamlParser) readChild(step pathStep, source *yaml.Node) node {
	p.pushStep(step)
	child := p.readNode(source)
	p.popStep()
	child.pathStep = step
	return child
}

// hasCoreTag reports whether the explicit tag of source is in the core schema and fits its content.
func hasCoreTag(source *yaml.Node) bool {
	if source.Kind != yaml.ScalarNode {
		return source.Kind == yaml.SequenceNode && source.Tag == "!!seq" || source.Kind == yaml.MappingNode && source.Tag == "!!map"
	}
	switch source.Tag {
	case "!!int", "!!float":
		_, status := parseNumber(source.Value, true)
		return status != numberInvalid
	case "!!bool":
		return resolvePlainScalar(source.Value) == kindBool
	case "!!null":
		return source.Value == "" || resolvePlainScalar(source.Value) == kindNull
	}
	return source.Tag == "!!str"
}

var kindsByTag = map[string]nodeKind{"!": kindString, "!!str": kindString, "!!int": kindNumber, "!!float": kindNumber, "!!bool": kindBool, "!!null": kindNull}

func (p *yamlParser) readScalar(n *node, source *yaml.Node) {
	n.text = source.Value
	switch {
	case source.Style&yaml.TaggedStyle != 0 || source.Tag == "!":
		n.kind = kindsByTag[source.Tag]
	case source.Style != 0:
		n.kind = kindString
	case source.Value != "":
		n.kind = resolvePlainScalar(source.Value)
		if strings.Contains(source.Value, "- ") && continuesWithDash(source.Value, p.cursor.seek(source)) {
			n.flags |= flagContinuesWithDash
		}
	case source.Anchor != "":
		n.kind, n.flags = kindEmpty, n.flags|flagAnchorOnly
	default:
		n.kind = kindEmpty
		if startsWithUnspacedComment(p.cursor.seek(source)) {
			n.flags |= flagBeforeComment
		}
	}
}

// resolvePlainScalar applies the YAML 1.2 core schema, except that what a
// Terraform number cannot reproduce stays a string. The library's tags follow YAML 1.1 in part.
func resolvePlainScalar(text string) nodeKind {
	switch text {
	case "~", "null", "Null", "NULL":
		return kindNull
	case "true", "True", "TRUE", "false", "False", "FALSE":
		return kindBool
	}
	if text != "" && text[0] <= '9' {
		if _, status := parseNumber(text, true); status == numberValid && !hasLeadingZero(text) {
			return kindNumber
		}
	}
	return kindString
}

// continuesWithDash reports whether a plain scalar has a second line that starts
// with "- ". The scalar differs from its source text only from the first line break on.
func continuesWithDash(scalar, text string) bool {
	i := 0
	for i < min(len(scalar), len(text)) && scalar[i] == text[i] {
		i++
	}
	return strings.HasPrefix(strings.TrimLeft(scalar[i:], " \n"), "- ")
}

func startsWithUnspacedComment(text string) bool {
	comment, ok := strings.CutPrefix(strings.TrimLeft(text, " \t"), "#")
	first, _ := utf8.DecodeRuneInString(comment)
	return ok && comment != "" && !unicode.IsSpace(first)
}

func isEmptyScalar(source *yaml.Node) bool {
	return source.Kind == yaml.ScalarNode && source.Value == "" && source.Style == 0
}

// readEntries returns the entries of a mapping, including those of its merge key.
func (p *yamlParser) readEntries(mapping *yaml.Node) []node {
	entries := make([]node, 0, len(mapping.Content)/2)
	var mergeEntries []node
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], pair[1]
		step, ok := p.readKey(key)
		// In a flow mapping, the library positions an empty value at the next token, after any comment.
		isBeforeComment := false
		if mapping.Style&yaml.FlowStyle != 0 && isEmptyScalar(value) {
			fromKey := p.cursor.seek(key)
			_, afterColon, hasColon := strings.Cut(fromKey[:len(fromKey)-len(p.cursor.seek(value))], ": ")
			step.isKeyRedacted, isBeforeComment = true, hasColon && startsWithUnspacedComment(afterColon)
		}
		entry := p.readChild(step, value)
		if entry.position = p.getPosition(key); isBeforeComment {
			entry.flags |= flagBeforeComment
		}
		if key.Tag == "!!merge" {
			mergeEntries = append(mergeEntries, entry)
		} else if ok {
			entries = append(entries, entry)
		}
	}
	entries = p.sortUniqueEntries(entries)
	if len(mergeEntries) == 0 {
		return entries
	}
	for i := 1; i < len(mergeEntries); i++ {
		p.reportMessage(mergeEntries[i].position, `duplicate key "<<". It is first defined on line %d. To merge several mappings, write <<: [*first, *second].`, mergeEntries[0].position.line)
	}
	return p.applyMergeKey(entries, mergeEntries[0])
}

// readKey returns the step for a mapping's key, and whether the key is valid.
func (p *yamlParser) readKey(source *yaml.Node) (step pathStep, ok bool) {
	if first, _ := utf8.DecodeRuneInString(source.Value); source.Style == 0 && unicode.IsSpace(first) {
		// YAML would make it part of the key, and move the entry to an outer mapping.
		p.reportMessage(p.getPosition(source), "the indentation contains the space character %U, which YAML reads as part of the key. Indent with ordinary spaces.", first)
		return pathStep{isKeyRedacted: true}, false
	}
	if source.Kind == yaml.ScalarNode && source.Anchor == "" && (source.Style&yaml.TaggedStyle == 0 || source.Tag == "!!merge") {
		return pathStep{key: wire.Normalize(source.Value)}, true
	}
	key := p.readNode(source)
	if key.kind == kindSequence || key.kind == kindMapping {
		p.reportAtPath(key.position, `has a key that is not a scalar. Quote a key or value that starts with "[" or "{".`)
		key.kind = kindInvalid
	}
	if source.Kind == yaml.AliasNode {
		// Normalizing and sorting a long key takes time at each alias.
		const bytesPerNode = 32
		p.chargeNodes(len(key.text)/bytesPerNode, key.position)
	}
	if key.kind == kindInvalid || p.isStopped() {
		return pathStep{isKeyRedacted: true}, false
	}
	return pathStep{key: wire.Normalize(key.text)}, true
}

// applyMergeKey adds the entries of the mappings in merge, the value of "<<".
// An entry of the mapping itself takes precedence, then that of an earlier mapping.
func (p *yamlParser) applyMergeKey(entries []node, merge node) []node {
	mappings := []node{merge}
	if merge.kind == kindSequence {
		mappings = merge.children
	}
	for _, mapping := range mappings {
		switch {
		case !p.chargeNodes(1+len(mapping.children), merge.position):
			return nil
		case mapping.kind == kindMapping:
			entries = append(entries, mapping.children...)
		case mapping.kind != kindInvalid:
			p.reportAtPath(merge.position, `has a merge key "<<" whose value is %s, but must be a mapping or a list of mappings, such as <<: *defaults.`, mapping.kind)
		}
	}
	slices.SortStableFunc(entries, func(a, b node) int { return strings.Compare(a.key, b.key) })
	return slices.CompactFunc(entries, func(a, b node) bool { return a.key == b.key })
}

// A yamlCursor maps the library's lines and columns to the text. It moves only
// forward, so that all seeks together take linear time.
type yamlCursor struct {
	rest         string
	line, column int
}

// seek returns the text from the position of source onward.
func (c *yamlCursor) seek(source *yaml.Node) string {
	for c.rest != "" && (c.line < source.Line || c.line == source.Line && c.column < source.Column) {
		r, size := utf8.DecodeRuneInString(c.rest)
		c.rest, c.column = c.rest[size:], c.column+1
		if r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' { // The library's line breaks.
			c.line, c.column = c.line+1, 1
		}
	}
	return c.rest
}
