package table

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tieout/tieout/internal/phrase"
)

// readings is a set of ways to read a cell: of decimal marks, or of date orders.
type readings uint8

// convention narrows down how a file spells something. Each cell rules out the readings under which it is nonsense.
type convention struct {
	possible readings
	// stated says that an option has settled it.
	stated bool
	// witness is the last cell that ruled a reading out, and conflict is the first that ruled out all the rest.
	witness, conflict error
}

func newConvention(stated, all readings) convention {
	if stated != 0 {
		return convention{possible: stated, stated: true}
	}
	return convention{possible: all}
}

func (c *convention) observe(fits readings, row int, cell string) {
	if c.stated || fits == 0 || c.possible&fits == c.possible {
		return
	}
	place := phrase.New("row %d has %.40q", row, cell)
	if c.possible &= fits; c.possible == 0 {
		c.conflict = phrase.New("%v but %v", c.witness, place)
	}
	c.witness = place
}

// survey reads the whole file, because the one cell that settles 03/04/2026 may be the last.
func (r *Reader) survey() error {
	columns := slices.SortedFunc(maps.Values(r.header.columns), func(a, b *column) int { return a.index - b.index })
	r.spare = r.header.spareColumns()
	rows := 0
	return r.readBody(func(line line) bool {
		if !r.fitsHeader(line) {
			return true
		}
		if r.fewestCells == 0 || len(line.cells) < r.fewestCells {
			r.fewestCells = len(line.cells)
		}
		for _, column := range r.spare {
			column.survey(line, rows)
		}
		rows++
		for _, column := range columns {
			if column.kind == Text || column.index >= len(line.cells) {
				continue
			}
			switch cell := clean(line.cells[column.index]); column.kind {
			case Number:
				r.marks.observe(column.surveyNumber(cell, line.isNumeric(column.index)), line.number, cell)
			case Date:
				r.orders.observe(column.surveyDate(cell), line.number, cell)
			case Clock:
				column.sixDigitClocks = column.sixDigitClocks || len(cell) > len("1415") && isDigits(cell)
			}
		}
		return true
	})
}

// fitsHeader reports whether a row has a cell for each name in the header, and nothing beyond them.
func (r *Reader) fitsHeader(row line) bool {
	return r.grid.addressed || len(row.cells) >= r.header.named && line{cells: row.cells[r.header.named:]}.isEmpty()
}

// checkShape refuses a row whose cells may have slipped. Empty cells at the end are harmless where the export
// always writes them; otherwise they can be what an unquoted 1,000 has pushed out.
func (r *Reader) checkShape(row line) error {
	if r.grid.addressed {
		return nil
	}
	count := len(row.cells)
	beyondHeader, beyondOthers := count > len(r.header.cells), count > r.fewestCells
	switch {
	case count < r.header.named:
		return phrase.New("row %d has only %d of the header's %d cells", row.number, count, r.header.named)
	case !r.fitsHeader(row), beyondHeader && beyondOthers, (beyondHeader || beyondOthers) && r.splitsNumber(row):
		return phrase.New(`row %d has %d cells and the header has %d; a cell that holds the separator needs quotes, as in "1,000"`,
			row.number, count, r.header.named)
	}
	return nil
}

var splitNumber = regexp.MustCompile(`^\D{0,4}(\d{1,3},\d{3}(\.\d+)?|[\d.]+,\d\d)\D{0,4}$`)

func (r *Reader) splitsNumber(row line) bool {
	for _, column := range r.header.columns {
		if at := column.index; column.kind == Number && at+1 < len(row.cells) &&
			splitNumber.MatchString(strings.Join(row.cells[at:at+2], ",")) {
			return true
		}
	}
	return false
}
