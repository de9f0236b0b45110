// Package decode converts YAML, JSON, CSV and Terraform values to a type
// constraint, and rejects what Terraform's own conversion would drop or alter.
//
// An adapter for each parser builds a tree of nodes. One converter checks that
// tree against the type and writes the result in the plugin protocol's encoding.
package decode

import (
	"context"
	"errors"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A Format is the adapter for one file format.
type Format struct {
	// parseText returns the documents of a text that have content. The text has no
	// byte-order mark, and its line ends are LF. start has the text's index.
	parseText func(r *reporter, text string, start position) []node
	// checkSchema returns the reason why the format cannot hold a type, or "". It may be nil.
	checkSchema func(*schema) string
	// textLimit bounds the size of one text.
	textLimit input.Limit
}

// The supported formats.
var (
	YAML = Format{parseText: parseYAML, textLimit: yamlTextLimit}
	JSON = Format{parseText: parseJSON, textLimit: sourceLimit}
	CSV  = Format{parseText: parseCSV, textLimit: sourceLimit, checkSchema: checkCSVSchema}
)

// Options are the options of a decoder. Either may be unknown.
type Options struct {
	// Merge combines all texts and documents into one value.
	Merge input.Tristate
	// AllowEmpty accepts a text with no content, and a map with no texts.
	AllowEmpty input.Tristate
}

const expectedSource = "a string, or a map of names to strings such as { for f in fileset(path.module, \"*.yaml\") : f => file(\"${path.module}/${f}\") }"

// DecodeSource decodes source, which is a text or a map of texts, as the type
// constraint in typeConstraint. Every error but a cancellation is an *input.Error.
func (f Format) DecodeSource(ctx context.Context, source, typeConstraint *input.Value, options Options) (wire.Value, error) {
	s, err := parseSchema(ctx, typeConstraint)
	if err != nil || s == nil {
		return wire.Unknown(wire.Dynamic), err
	}
	if f.checkSchema != nil {
		if reason := f.checkSchema(s); reason != "" {
			return wire.Value{}, typeConstraint.Errorf("%s %s", typeConstraint, reason)
		}
	}

	resultType := inferResultType(source, s.wireType, options.Merge)
	switch {
	case source.IsNull() && options.Merge != input.Unknown:
		return wire.Null(resultType), nil
	case !source.IsKnown() || options.Merge == input.Unknown || options.AllowEmpty == input.Unknown:
		if s.hasAny {
			resultType = wire.Dynamic
		}
		return wire.Unknown(resultType), nil
	}

	d := sourceDecoder{format: f, options: options, ctx: ctx, rootSchema: s}
	if err := d.collectTexts(source); err != nil {
		return wire.Value{}, err
	}
	switch {
	case d.isStopped():
	case options.Merge == input.True:
		d.writeMergedTexts()
	case source.Type == wire.String:
		d.writeText(0)
	default:
		d.writeTextMap()
	}
	if err := d.buildError(); err != nil {
		return wire.Value{}, wrapError(source, err)
	}
	if d.isIncomplete {
		return wire.Unknown(s.getResultType()), nil
	}
	return d.writer.BuildValue(), nil
}

// inferResultType returns the type of the result if each text is of textType,
// or wire.Dynamic if that depends on an unknown.
//
// OpenTofu sends a null argument without its type. Such a source counts as a
// text, so the result type is not certain for an unknown map that may be null.
func inferResultType(source *input.Value, textType wire.Type, merge input.Tristate) wire.Type {
	switch {
	case source.Type == wire.String || merge == input.True || source.IsNull() && source.Type == wire.Dynamic:
		return textType
	case !source.IsKnown() && source.MayBeNull():
	case source.Kind().IsMapOrObject() && merge == input.False:
		return wire.MapOf(textType)
	}
	return wire.Dynamic
}

// wrapError attributes err to an argument, unless it is nil or a cancellation.
func wrapError(argument *input.Value, err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return argument.Errorf("%v", err)
}

// A sourceDecoder decodes the texts of one call.
type sourceDecoder struct {
	converter
	format  Format
	options Options
	texts   []*input.Value
}

// collectTexts validates source, and checks the size limits before anything is parsed.
func (d *sourceDecoder) collectTexts(source *input.Value) error {
	switch {
	case source.Type == wire.String:
		d.texts = append(d.texts, source)
	case !source.IsMap():
		return source.NewTypeError(expectedSource)
	case source.Len() == 0 && d.options.AllowEmpty == input.False:
		return source.Errorf("%s is an empty map. Check the fileset() pattern and its directory. If there may be no files, pass { allow_empty = true }.", source)
	case source.Len() == 0:
		d.textNames = []string{source.String()}
	default:
		for text := range source.All() {
			d.texts = append(d.texts, text)
		}
	}
	totalSize := 0
	for i, text := range d.texts {
		d.textNames = append(d.textNames, text.String())
		if !text.IsPresent() {
			continue
		}
		if text.Type != wire.String {
			return text.NewTypeError("a string, as file() returns it")
		}
		size, at := len(text.Text()), position{textIndex: int32(i)}
		if size > d.format.textLimit.Max {
			d.reportLimit(at, d.format.textLimit)
		} else if totalSize += size; totalSize > sourceLimit.Max {
			d.reportLimit(at, sourceLimit)
		}
	}
	return nil
}

var lineEndReplacer = strings.NewReplacer("\r\n", "\n", "\r", "\n")

const byteOrderMark = string(typo.ByteOrderMark)

// parseDocuments returns the documents of a known text. There is at least one.
func (d *sourceDecoder) parseDocuments(textIndex int) []node {
	start := position{textIndex: int32(textIndex)}
	if d.texts[textIndex].IsNull() {
		return []node{{kind: kindNull, position: start}}
	}
	text := strings.TrimPrefix(d.texts[textIndex].Text(), byteOrderMark)
	if strings.Contains(text, "\r") {
		text = lineEndReplacer.Replace(text)
	}
	// Concatenated files have a byte-order mark where each one starts.
	text = strings.ReplaceAll(text, "\n"+byteOrderMark, "\n")
	var documents []node
	if !isBlankText(text) && !d.isStopped() {
		documents = d.format.parseText(&d.reporter, text, start)
	}
	for i := range documents {
		documents[i].flags |= flagDocumentRoot
	}
	switch {
	case len(documents) > 0:
		return documents
	case d.options.AllowEmpty == input.True:
		return []node{{kind: kindEmpty, position: start}}
	}
	d.reportMessage(start, "the text is empty, which a failed export can cause. Restore its content. If it may be empty, pass { allow_empty = true }.")
	return []node{{kind: kindInvalid, position: start}}
}

func isBlankText(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if word != "---" {
			return false
		}
	}
	return true
}

func (d *sourceDecoder) writeText(textIndex int) {
	if !d.texts[textIndex].IsKnown() {
		d.writer.WriteValue(wire.Unknown(d.rootSchema.getResultType()))
		return
	}
	documents := d.parseDocuments(textIndex)
	if len(documents) > 1 {
		d.reportMessage(documents[1].position, `the text has a second YAML document. Remove the "---" between the documents, or pass { merge = true } to combine them.`)
	}
	d.writeRoot(&documents[0], d.rootSchema)
}

func (d *sourceDecoder) writeTextMap() {
	resultType := wire.Dynamic
	if !d.rootSchema.hasAny {
		resultType = wire.MapOf(d.rootSchema.wireType)
	}
	d.writer.BeginMapping(resultType, len(d.texts))
	for i, text := range d.texts {
		d.writer.WriteKey(text.Name())
		d.writeText(i)
	}
	d.writer.EndContainer()
}

func (d *sourceDecoder) writeMergedTexts() {
	var documents []node
	for i, text := range d.texts {
		if text.IsKnown() {
			documents = append(documents, d.parseDocuments(i)...)
		} else {
			d.isIncomplete = true
		}
	}
	if len(documents) == 0 {
		if d.isIncomplete {
			return
		}
		documents = []node{{kind: kindEmpty}}
	}
	merged := d.mergeNodes(documents, d.rootSchema)
	d.writeRoot(&merged, d.rootSchema)
}
