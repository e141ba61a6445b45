package table

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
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

func (s sheet) read(yield func(line) bool) error {
	var row line
	var value string
	var formula bool
	err := s.book.walk(s.part, func(node element) (err error) {
		switch {
		case node.name == "v", node.isCellText():
			value += node.text
		case node.name == "f":
			formula = true
		case node.name == "c":
			err = s.place(&row, node, value, formula)
			value, formula = "", false
		case node.name == "row" && node.parent == "sheetData":
			stated, _ := strconv.Atoi(node.attribute("r"))
			row.number = max(stated, row.number+1)
			if !yield(row) {
				return errStopped
			}
			row = line{number: row.number}
		}
		return err
	})
	if errors.Is(err, errStopped) {
		return nil
	}
	return err
}

// place puts a cell's value into its column of the row.
func (s sheet) place(row *line, cell element, value string, formula bool) error {
	column, address := len(row.cells)+1, cell.attribute("r")
	if address != "" {
		column, _, _ = excelize.CellNameToCoordinates(address)
	}
	if column <= len(row.cells) || column > maxColumns {
		return damaged(fmt.Errorf("cell %.20q is out of place", address))
	}

	numeric := false
	switch kind := cell.attribute("t"); {
	case value == "" && formula && kind != "str":
		value = uncalculated
	case value == "":
	case kind == "s":
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 || index >= len(s.book.shared) {
			return damaged(fmt.Errorf("the text of cell %.20q is missing", address))
		}
		value = s.book.shared[index]
	case kind == "b":
		value = strings.ToUpper(strconv.FormatBool(value == "1" || value == "true"))
	case kind == "" || kind == "n":
		value, numeric = plainNumber(value)
	default:
		value = unescape(value)
	}
	gap := column - 1 - len(row.cells)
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
