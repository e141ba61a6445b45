package table

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// excelDigits is how many significant digits Excel keeps of a number.
const excelDigits = 15

// uncalculated stands for a formula that was saved without its result, which must not pass for an empty cell.
const uncalculated = "#UNCALCULATED!"

var errStopped = errors.New("stopped")

// sheet is one sheet of a workbook.
type sheet struct {
	book *workbook
	part string
}

func (s sheet) read(work *budget.Work, yield func(line) bool) error {
	work.Earn(s.book.parts.zippedSize(s.book.sharedPart))
	scanner := &sheetScanner{shared: &s.book.shared, work: work, yield: yield}
	err := s.book.parts.walk(s.part, work, rowLimit, scanner.visit)
	if errors.Is(err, errStopped) {
		return nil
	}
	return err
}

func isRow(name, parent string) bool { return name == "row" && parent == "sheetData" }

func rowLimit(name, parent string) budget.Limit {
	if isRow(name, parent) {
		return budget.Piece("a row")
	}
	return budget.Limit{}
}

// sheetScanner puts a sheet's elements together into rows.
type sheetScanner struct {
	shared *sharedTexts
	work   *budget.Work
	yield  func(line) bool

	row line
	// column is that of the last cell, which the row lacks if it was empty.
	column  int
	value   []byte
	formula bool
}

func (s *sheetScanner) visit(node element) error {
	switch {
	case node.name == "v", node.isCellText():
		s.value = append(s.value, node.text...)
	case node.name == "f":
		s.formula = true
	case node.name == "c":
		return s.endCell(node)
	case isRow(node.name, node.parent):
		return s.endRow(node)
	}
	return nil
}

func (s *sheetScanner) endRow(node element) error {
	stated, _ := strconv.Atoi(node.attribute("r"))
	if stated > math.MaxInt32 {
		return damaged(phrase.New("row %d is out of place", stated))
	}
	row := s.row
	row.number = max(stated, row.number+1)
	s.row, s.column, s.value = line{number: row.number}, 0, s.value[:0]

	if err := row.charge(s.work); err != nil {
		return err
	}
	if !s.yield(row) {
		return errStopped
	}
	return nil
}

// endCell puts a cell's value into its column of the row.
func (s *sheetScanner) endCell(cell element) error {
	value, formula := string(s.value), s.formula
	s.value, s.formula = s.value[:0], false
	column, address := s.column+1, cell.attribute("r")
	if address != "" {
		column, _, _ = excelize.CellNameToCoordinates(address)
	}
	if column <= s.column || column > budget.Columns {
		return damaged(phrase.New("cell %.20q is out of place", address))
	}
	s.column = column

	numeric := false
	switch kind := cell.attribute("t"); {
	case value == "" && formula && kind != "str":
		value = uncalculated
	case value == "":
		// A cell that has only a format does not widen the row.
		return nil
	case kind == "s":
		index, err := strconv.Atoi(value)
		text, found := s.shared.at(index)
		if err != nil || !found {
			return damaged(phrase.New("the text of cell %.20q is missing", address))
		}
		value = text
	case kind == "b":
		value = strings.ToUpper(strconv.FormatBool(value == "1" || value == "true"))
	case kind == "" || kind == "n":
		value, numeric = plainNumber(value)
	default:
		value = unescape(value)
	}
	row := &s.row
	gap := column - 1 - len(row.cells)
	row.gaps += gap
	row.cells = append(append(row.cells, make([]string, gap)...), value)
	row.numeric = append(append(row.numeric, make([]bool, gap)...), numeric)
	return nil
}

// plainNumber writes a stored number as Excel shows it. Excel stores binary fractions, so that 1.1 arrives as
// 1.1000000000000001; rounding to the digits that it keeps gives back exactly what was typed.
func plainNumber(stored string) (string, bool) {
	if isDigits(strings.TrimPrefix(stored, "-")) {
		return stored, true
	}
	number, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored, false
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'e', excelDigits-1, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64), true
}

var escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// unescape undoes the spelling that workbooks have for characters which XML forbids, such as _x000D_.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseInt(escape[2:6], 16, 32)
		return string(rune(code))
	})
}
