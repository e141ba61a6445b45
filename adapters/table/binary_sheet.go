package table

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// binaryColumns is how many columns a binary sheet has.
const binaryColumns = 256

// binarySheet is one sheet of a binary workbook, whose records begin at start.
type binarySheet struct {
	book  *binaryBook
	start int
}

func (s binarySheet) read(work *budget.Work, yield func(line) bool) error {
	work.Earn(int64(len(s.book.stream)))
	places, err := s.findCells(work)
	if err != nil {
		return damaged(err)
	}
	for _, index := range slices.Sorted(maps.Keys(places)) {
		row := line{number: index + 1}
		for _, place := range places[index] {
			if err := s.readCells(&row, firstRecord(s.book.stream[place:]), work); err != nil {
				return damaged(phrase.New("row %d: %w", row.number, err))
			}
		}
		if err := row.charge(work); err != nil {
			return err
		}
		if !yield(row) {
			return nil
		}
	}
	return nil
}

// findCells returns the places in the stream of each row's cells, which not every program writes in order. It reads
// the sheet to its end, so a sheet that is cut off gives no rows at all.
func (s binarySheet) findCells(work *budget.Work) (map[int][]int32, error) {
	stream := s.book.stream
	if firstRecord(stream[s.start:]).kind != biffBOF {
		return nil, phrase.New("a sheet is not where the workbook says")
	}
	places := map[int][]int32{}
	// A chart has its own BOF and EOF inside the sheet's, and cells of its own.
	for place, depth := s.start, 0; ; {
		record := firstRecord(stream[place:])
		next := len(stream) - len(record.rest)
		switch record.kind {
		case biffBOF:
			depth++
		case biffEOF:
			depth--
		case biffLabelSst, biffLabel, biffRString, biffNumber, biffRk, biffMulRk, biffBoolErr, biffFormula:
			if depth == 1 {
				row := record.integer(2)
				places[row] = append(places[row], int32(place)) //nolint:gosec // The budget keeps it far below 2 GiB.
			}
		}
		if err := cmp.Or(record.err, work.Spend(int64(next-place))); err != nil {
			return nil, err
		}
		if depth == 0 {
			return places, nil
		}
		place = next
	}
}

// readCells puts what a record holds into the row. Each cell's record begins with its row, column and format.
func (s binarySheet) readCells(row *line, record biffRecord, work *budget.Work) error {
	const formatSize, rkSize = 2, 4
	record.skip(2)
	column := record.integer(2)
	record.skip(formatSize)

	var value string
	numeric := false
	switch record.kind {
	case biffLabelSst:
		text, found := s.book.shared.at(record.integer(4))
		if !found {
			return phrase.New("the text of a cell is missing")
		}
		value = text
	case biffLabel, biffRString:
		value = record.text(2)
	case biffNumber:
		value, numeric = storedNumber(math.Float64frombits(record.number(8))), true
	case biffRk:
		value, numeric = storedNumber(record.rk()), true
	case biffMulRk:
		// Another cell follows while there is more than this one's number and the last column's index.
		for ; len(record.data) > rkSize+2; column++ {
			if err := row.put(column, storedNumber(record.rk()), true); err != nil {
				return err
			}
			record.skip(formatSize)
		}
		value, numeric = storedNumber(record.rk()), true
	case biffBoolErr:
		code := record.integer(1)
		value = booleanOrError(code, record.integer(1) != 0)
	case biffFormula:
		value, numeric = formulaResult(&record)
	}
	// A cell that is written twice costs twice, though the row keeps it once.
	return cmp.Or(record.err, work.Spend(int64(len(value))), row.put(column, value, numeric))
}

func (l *line) put(column int, value string, numeric bool) error {
	if column >= binaryColumns {
		return phrase.New("a cell is in column %d", column+1)
	}
	if missing := column + 1 - len(l.cells); missing > 0 {
		l.gaps += missing - 1
		l.cells = append(l.cells, make([]string, missing)...)
		l.numeric = append(l.numeric, make([]bool, missing)...)
	}
	l.cells[column], l.numeric[column] = value, numeric
	return nil
}

// storedNumber goes through the spelling that xlsx has, so that both formats round alike.
func storedNumber(number float64) string {
	text, _ := plainNumber(strconv.FormatFloat(number, 'e', -1, 64))
	return text
}

func booleanOrError(code int, isError bool) string {
	switch {
	case isError:
		return "#ERROR!"
	case code == 0:
		return "FALSE"
	}
	return "TRUE"
}

// formulaResult returns what the formula gave when the workbook was saved: a number, unless its top bytes are all ones.
func formulaResult(record *biffRecord) (value string, numeric bool) {
	const text, boolean, failure = 0, 1, 2
	result := record.number(8)
	if result>>48 != math.MaxUint16 {
		return storedNumber(math.Float64frombits(result)), true
	}
	switch kind := result & math.MaxUint8; kind {
	case boolean, failure:
		return booleanOrError(int(result>>16&math.MaxUint8), kind == failure), false
	case text:
		next := firstRecord(record.rest)
		if next.kind == biffShrFmla || next.kind == biffArray || next.kind == biffTable {
			next = firstRecord(next.rest)
		}
		if next.kind != biffString {
			return uncalculated, false
		}
		value = next.text(2)
		record.err = next.err
	}
	return value, false
}
