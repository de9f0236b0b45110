package decode

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

// A csvParser is the adapter for encoding/csv. It builds a sequence of mappings
// that have only the declared columns.
type csvParser struct {
	*reporter
	reader    *csvReader
	textIndex int32
	// row is the object type of a row, and attributeIndexes indexes its members by folded name.
	row              *schema
	attributeIndexes map[string]int

	// The header. attributeColumns has the column of each member of row, or -1.
	columnCount      int
	columnsByName    map[string]int
	attributeColumns []int
	unnamedColumns   []int
}

func parseCSV(r *reporter, text string, start position) []node {
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune(`,;"`, r) }) {
		return nil
	}
	for line := range strings.Lines(text) {
		// encoding/csv allocates 40 bytes for each cell of a record before it returns any.
		if len(line) > valueLimit.Max && slices.ContainsFunc(csvSeparators[:], func(r rune) bool { return strings.Count(line, string(r)) > valueLimit.Max }) {
			r.reportLimit(start, valueLimit)
			return nil
		}
	}
	p := csvParser{reporter: r, textIndex: start.textIndex, row: r.rootSchema.element, attributeIndexes: map[string]int{}}
	for i, attribute := range p.row.members {
		p.attributeIndexes[typo.FoldName(attribute.name)] = i
	}
	separator, headerLine := p.findHeader(text)
	start.line = 1
	table := node{kind: kindInvalid, position: start}
	if headerLine == 0 {
		p.reportMessage(start, "the text has no header row. Add one, with names separated by commas, semicolons or tabs, and check its quotes. %s", formatDeclaredNames("column", p.row.listAttributeNames()))
		return []node{table}
	}
	p.reader = newCSVReader(text, separator)
	if rows, ok := p.readRows(headerLine); ok {
		table.kind, table.children = kindSequence, rows
	}
	return []node{table}
}

// getPosition returns the position of a cell in the current record.
func (p *csvParser) getPosition(column int) position {
	line, offset := p.reader.FieldPos(column)
	return position{p.textIndex, int32(line), int32(offset)}
}

// readRows returns the data rows, and whether the header is valid.
func (p *csvParser) readRows(headerLine int) (rows []node, ok bool) {
	for !p.isStopped() {
		cells, nonEmptyCount, err := p.reader.readRecord()
		switch {
		case errors.Is(err, io.EOF):
			return rows, true
		case err != nil:
			p.reportCSVSyntaxError(err, position{textIndex: p.textIndex})
			return rows, true
		case nonEmptyCount == 0:
			continue
		}
		switch at := p.getPosition(0); {
		case int(at.line) < headerLine:
			p.checkTitle(at, nonEmptyCount, headerLine)
		case int(at.line) == headerLine:
			if !p.readHeader(cells) {
				return nil, false
			}
		case p.isDataRow(at, cells, nonEmptyCount):
			rows = appendNode(rows, node{pathStep: newIndexStep(len(rows)), position: at, kind: kindMapping, children: p.readCells(cells)})
		}
	}
	return nil, false
}

// checkTitle reports a row above the header, unless it cannot be a data row.
func (p *csvParser) checkTitle(at position, nonEmptyCount, headerLine int) {
	requiredCount := 0
	for i := 0; i < len(p.row.members) && requiredCount < 2; i++ {
		if !p.row.members[i].isOptional {
			requiredCount++
		}
	}
	if nonEmptyCount > 1 || requiredCount < 2 {
		p.reportMessage(at, "this row is above the header, which is on line %d. If it is data, move it below the header. If it is a title, remove it.", headerLine)
	}
}

// isDataRow reports whether a row below the header is valid and is not a repeat of it.
func (p *csvParser) isDataRow(at position, cells []string, nonEmptyCount int) bool {
	if hasSameNames, hasSameOrder := p.matchHeader(cells, nonEmptyCount); hasSameNames {
		if !hasSameOrder {
			p.reportMessage(at, "this row repeats the header in a different column order. Put the columns of every row in one order, or pass the parts as separate texts with { merge = true }.")
		}
		return false
	}
	if len(cells) != p.columnCount {
		p.reportMessage(at, "the number of cells is %d in this row, but %d in the header. Quote a cell that contains the separator %q, and keep the separators of empty cells.", len(cells), p.columnCount, string(p.reader.separator))
		return false
	}
	for _, column := range p.unnamedColumns {
		if cells[column] != "" {
			p.reportMessage(p.getPosition(column), "column %d has content, but its header is empty. Name the column, or move the content to its column.", column+1)
		}
	}
	return true
}

// readCells returns the entries of a data row, sorted by key.
func (p *csvParser) readCells(cells []string) []node {
	p.chargeNodes(1, p.getPosition(0))
	entries := make([]node, 0, min(len(p.row.members), len(cells)))
	for i, column := range p.attributeColumns {
		if column < 0 {
			continue
		}
		attribute := &p.row.members[i]
		entry := p.newCellNode(pathStep{key: attribute.name}, cells[column], p.getPosition(column))
		if entry.kind != kindEmpty && attribute.schema.isListOrSet() {
			p.splitCell(&entry, attribute.schema.element)
		}
		entries = append(entries, entry)
	}
	return entries
}

func (p *csvParser) newCellNode(step pathStep, text string, at position) node {
	p.chargeNodes(1, at)
	n := node{pathStep: step, position: at, kind: kindString, text: text}
	if text == "" {
		n.kind = kindEmpty
	}
	if p.reader.separator == ';' {
		n.flags |= flagPeriodGroupsDigits
	}
	return n
}

// splitCell turns a cell into a sequence of its parts.
func (p *csvParser) splitCell(cell *node, element *schema) {
	text := cell.text
	const maxPreallocatedParts = 4
	cell.kind, cell.text, cell.children = kindSequence, "", make([]node, 0, min(1+strings.Count(text, ","), maxPreallocatedParts))
	addPart := func(part string) {
		if part = strings.TrimSpace(part); part != "" && !p.isStopped() {
			cell.children = appendNode(cell.children, p.newCellNode(newIndexStep(len(cell.children)), part, cell.position))
		}
	}
	for group := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		// 80,443 is two numbers, but nobody writes the second as 000. The converter rejects 1,000 as ambiguous.
		if element.kind == wire.KindNumber && strings.Contains(group, ",0") && commaGroupedNumber.MatchString(strings.TrimSpace(group)) {
			addPart(group)
			continue
		}
		for part := range strings.SplitSeq(group, ",") {
			addPart(part)
		}
	}
}
