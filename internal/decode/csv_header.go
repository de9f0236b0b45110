package decode

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/input"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/typo"
	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/wire"
)

func checkCSVSchema(s *schema) string {
	if !s.isListOrSet() || s.element.kind != wire.KindObject || len(s.element.members) == 0 {
		return "must be a list or set of objects with one attribute for each column, such as list(object({ name = string }))."
	}
	namesByFoldedName := map[string]string{}
	for _, attribute := range s.element.members {
		cell, foldedName := attribute.schema, typo.FoldName(attribute.name)
		if !cell.kind.IsPrimitive() && (!cell.isListOrSet() || !cell.element.kind.IsPrimitive()) {
			return fmt.Sprintf("declares %q as %s, but a CSV cell must be a string, a number, a bool, or a list or set of those.", attribute.name, cell)
		}
		if other, ok := namesByFoldedName[foldedName]; ok {
			return fmt.Sprintf(`declares %q and %q, but column names match regardless of letter case, "_" and "-". Rename one.`, other, attribute.name)
		}
		namesByFoldedName[foldedName] = attribute.name
	}
	return ""
}

// countDeclaredNames returns the number of distinct attributes that cells name.
func (p *csvParser) countDeclaredNames(cells []string) int {
	var attributeIndexes []int
	for _, cell := range cells {
		if index, ok := p.attributeIndexes[typo.FoldName(cell)]; ok && cell != "" && !slices.Contains(attributeIndexes, index) {
			attributeIndexes = append(attributeIndexes, index)
		}
	}
	return len(attributeIndexes)
}

// findHeader returns the separator and the line of the header, or line 0 if there
// is none. It reads with every separator in turn, so that it stops at the header.
func (p *csvParser) findHeader(text string) (separator rune, line int) {
	type candidate struct {
		reader     *csvReader
		hasContent bool
	}
	var candidates []*candidate
	for _, separator := range csvSeparators {
		candidates = append(candidates, &candidate{reader: newCSVReader(text, separator)})
	}
	minNameCount, bestNameCount := min(2, len(p.row.members)), 0
	separator = csvSeparators[0]
	for len(candidates) > 0 && bestNameCount < minNameCount {
		candidates = slices.DeleteFunc(candidates, func(c *candidate) bool {
			cells, nonEmptyCount, err := c.reader.readRecord()
			if nonEmptyCount == 0 || c.hasContent && nonEmptyCount < minNameCount {
				return errors.Is(err, io.EOF)
			}
			// If no row has enough names, a first row with one name is the header. The
			// other columns are then optional, or the error can name those that are missing.
			if nameCount := p.countDeclaredNames(cells); nameCount > bestNameCount && (nameCount >= minNameCount || !c.hasContent) {
				line, _ = c.reader.FieldPos(0)
				separator, bestNameCount = c.reader.separator, nameCount
			}
			c.hasContent = true
			return false
		})
	}
	return separator, line
}

// readHeader maps the attributes to columns, and reports whether the header is valid.
func (p *csvParser) readHeader(cells []string) bool {
	previousErrorCount := p.errorCount
	p.columnsByName, p.columnCount = map[string]int{}, len(cells)
	p.attributeColumns = slices.Repeat([]int{-1}, len(p.row.members))
	var undeclaredColumns []int
	for column, cell := range cells {
		if cell == "" {
			p.unnamedColumns = append(p.unnamedColumns, column)
			continue
		}
		name := typo.FoldName(cell)
		if first, ok := p.columnsByName[name]; ok {
			p.reportMessage(p.getPosition(column), "duplicate column %s: it is both column %d and column %d. Combine the two, or rename one.", quoteKey(cell), first+1, column+1)
			continue
		}
		p.columnsByName[name] = column
		if index, ok := p.attributeIndexes[name]; ok {
			p.attributeColumns[index] = column
		} else {
			undeclaredColumns = append(undeclaredColumns, column)
		}
	}

	var missingNames []string
	for i, attribute := range p.row.members {
		if p.attributeColumns[i] >= 0 {
			continue
		}
		if missingNames = append(missingNames, attribute.name); !attribute.isOptional {
			p.reportMessage(p.getPosition(0), "the header is missing the required column %q of type %s. Add it.", attribute.name, attribute.schema)
		}
	}
	for i := 0; i < len(undeclaredColumns) && len(missingNames) > 0; i++ {
		name := cells[undeclaredColumns[i]]
		p.reportError(p.getPosition(undeclaredColumns[i]), func(string) string {
			return fmt.Sprintf("the header has an undeclared column %s and lacks %s.%s Correct the name. If it is a different column, add every declared column, and it is ignored.",
				quoteKey(name), input.JoinQuoted(missingNames, "and"), typo.FormatSuggestion(name, missingNames))
		})
	}
	return p.errorCount == previousErrorCount
}

// matchHeader reports whether cells have exactly the header's names, and whether each is in the same column.
func (p *csvParser) matchHeader(cells []string, nonEmptyCount int) (hasSameNames, hasSameOrder bool) {
	if nonEmptyCount != len(p.columnsByName) {
		return false, false
	}
	var matchedColumns []int
	hasSameOrder = true
	for column, cell := range cells {
		if cell == "" {
			continue
		}
		headerColumn, ok := p.columnsByName[typo.FoldName(cell)]
		if !ok {
			return false, false
		}
		matchedColumns, hasSameOrder = append(matchedColumns, headerColumn), hasSameOrder && headerColumn == column
	}
	slices.Sort(matchedColumns)
	return len(slices.Compact(matchedColumns)) == nonEmptyCount, hasSameOrder
}
