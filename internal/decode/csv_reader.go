package decode

import (
	"encoding/csv"
	"errors"
	"strings"
)

// csvSeparators are in order of preference, for a header that is the same with each.
var csvSeparators = [...]rune{',', ';', '\t'}

// tabPlaceholder replaces tabs that separate cells. TrimLeadingSpace would
// otherwise skip the tab after an empty cell.
const tabPlaceholder = "\x1f"

// A csvReader reads the trimmed records of a text with one separator.
type csvReader struct {
	*csv.Reader
	separator rune
}

func newCSVReader(text string, separator rune) *csvReader {
	delimiter := separator
	if separator == '\t' {
		text, delimiter = strings.ReplaceAll(text, "\t", tabPlaceholder), rune(tabPlaceholder[0])
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.ReuseRecord = delimiter, -1, true, true
	return &csvReader{reader, separator}
}

// readRecord returns the next record, which is valid until the next call, and
// how many of its cells are not empty.
func (r *csvReader) readRecord() (cells []string, nonEmptyCount int, err error) {
	if cells, err = r.Read(); err != nil {
		return nil, 0, err
	}
	for i, cell := range cells {
		if r.separator == '\t' {
			cell = strings.ReplaceAll(cell, tabPlaceholder, "\t")
		}
		if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
			nonEmptyCount++
		}
	}
	return cells, nonEmptyCount, nil
}

// reportCSVSyntaxError reports an error of encoding/csv, all of which are about quotes.
func (r *reporter) reportCSVSyntaxError(err error, at position) {
	cause := "A quoted cell in this row is not closed, or has text or a space after its closing quote."
	if parseError, ok := errors.AsType[*csv.ParseError](err); ok {
		if at.line = int32(parseError.StartLine); errors.Is(err, csv.ErrBareQuote) {
			at.line, cause = int32(parseError.Line), "A cell that is not quoted contains a quote."
		}
	}
	r.reportMessage(at, `the text is not valid CSV. %s Put the whole cell in quotes, and write each quote inside it as "".`, cause)
}
