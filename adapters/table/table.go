// Package table reads the tables that people hand over: CSV and TSV, xlsx, binary .xls, and HTML saved as .xls.
//
// How a table was saved does not change what is read from it. Where a cell could mean two things and nothing in the
// file settles it, reading that cell is an error which names the option that does.
package table

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"os"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

const progressEvery = 10_000

// Kind says what a column holds, so that its spelling can be settled from the whole file before any row is read.
type Kind int

// The kinds of column.
const (
	Text Kind = iota
	Number
	Date
	// Clock is a time of day that has a column of its own. See [Row.Moment].
	Clock
)

// Column is a column that the caller looks for.
type Column struct {
	Name string
	// Aliases are other headers for it, best first. Letter case, spaces and punctuation do not matter.
	Aliases  []string
	Required bool
	Kind     Kind
}

// Reader reads one table. It is not safe for concurrent use.
type Reader struct {
	file     *os.File
	size     int64
	grid     grid
	header   header
	zone     *time.Location
	progress func(rows int)

	// These are what the whole file shows of its own spelling.
	marks       convention
	orders      convention
	fewestCells int
	spare       []*spareColumn
}

// grid is one way to see a file as rows: a sheet of a workbook, or text split at one separator.
type grid struct {
	// read makes one pass, which ends early and without an error if yield returns false.
	read  func(work *budget.Work, yield func(line) bool) error
	sheet string
	// addressed says that each cell names its own column, so that none can slip into its neighbour's.
	addressed bool
	from1904  bool
}

// line is a row as its container has it.
type line struct {
	number int
	cells  []string
	// numeric marks the cells that a workbook stores as numbers. It is nil in other containers.
	numeric []bool
	// gaps counts the empty cells that the file only implies, by the address or the span of another cell.
	gaps int
	// aside marks a page's text outside any table, which can be a title but never a row.
	aside bool
}

func (l line) isNumeric(index int) bool { return index < len(l.numeric) && l.numeric[index] }

// size counts a row's text and its separators.
func (l line) size() int {
	size := len(l.cells)
	for _, cell := range l.cells {
		size += len(cell)
	}
	return size
}

func (l line) isEmpty() bool {
	return !slices.ContainsFunc(l.cells, func(cell string) bool { return trim(cell) != "" })
}

// Open finds the header, and reads the file through once to learn how it spells dates and numbers.
func Open(path string, columns []Column, options Options) (*Reader, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	reader := &Reader{file: file, progress: options.Progress}
	if err := reader.prepare(columns, options); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return reader, nil
}

func (r *Reader) prepare(columns []Column, options Options) (err error) {
	if r.zone, err = options.Location(); err != nil {
		return err
	}
	wanted, err := wantColumns(columns, options.Columns)
	if err != nil {
		return err
	}
	r.size, err = sizeOf(r.file)
	if err != nil {
		return err
	}
	// Opening the file and looking for the header in all its sheets count as one pass.
	work := budget.NewWork(r.size)
	grids, err := gridsOf(io.NewSectionReader(r.file, 0, r.size), work, options)
	if err != nil {
		return err
	}
	if r.grid, r.header, err = findHeader(grids, work, wanted); err != nil {
		return err
	}
	r.marks = newConvention(decimalMarks[options.Decimal], pointMark|commaMark)
	r.orders = newConvention(dateOrders[options.DateOrder], anyOrder)
	return r.survey()
}

func sizeOf(file *os.File) (int64, error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return 0, err
	case !info.Mode().IsRegular():
		return 0, phrase.New("this is a folder or a pipe; give a saved file, since it is read more than once")
	case info.Size() == 0:
		return 0, phrase.New("the file is empty")
	case info.Size() > budget.FileBytes:
		return 0, budget.Exceeded("the file is larger than the limit of %d MiB; export a shorter period",
			budget.FileBytes>>20)
	}
	return info.Size(), nil
}

// gridsOf goes by the first bytes, because banks name almost anything .xls.
func gridsOf(content *io.SectionReader, work *budget.Work, options Options) ([]grid, error) {
	first := make([]byte, len(compoundSignature))
	if _, err := content.ReadAt(first, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	switch {
	case bytes.HasPrefix(first, []byte(zipSignature)):
		return workbookGrids(content, work, options)
	case string(first) == compoundSignature:
		return compoundGrids(content, work, options)
	case bytes.HasPrefix(first, []byte("%PDF")):
		return nil, phrase.New("this is a PDF; download the table as xlsx or CSV instead")
	}
	return textGrids(func() (io.Reader, error) {
		return options.Decode(io.NewSectionReader(content, 0, content.Size()))
	})
}

// Close closes the file.
func (r *Reader) Close() error { return r.file.Close() }

// Rows streams the rows below the header, leaving out empty ones. It can be ranged over more than once.
//
// A row whose cells do not line up with the header comes with an error, and the rows after it follow. An error
// that ends the reading comes with a Row whose Number is zero.
func (r *Reader) Rows() iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		err := r.readBody(func(row line) bool {
			return yield(Row{Number: row.number, reader: r, line: row}, r.checkShape(row))
		})
		if err != nil {
			yield(Row{reader: r}, err)
		}
	}
}

// readBody makes one pass over the rows below the header.
func (r *Reader) readBody(yield func(line) bool) error {
	count := 0
	return r.grid.read(budget.NewWork(r.size), func(row line) bool {
		// A printable export repeats its header on each page.
		if row.number <= r.header.number || row.aside || row.isEmpty() || slices.Equal(row.cells, r.header.cells) {
			return true
		}
		count++
		if count%progressEvery == 0 && r.progress != nil {
			r.progress(count)
		}
		return yield(row)
	})
}

// Has reports whether the file has the column.
func (r *Reader) Has(column string) bool { return r.header.columns[column] != nil }

// Header returns the file's own name for the column, or "" if it has none.
func (r *Reader) Header(column string) string {
	if found := r.header.columns[column]; found != nil {
		return found.header
	}
	return ""
}

// Unused lists the non-empty header cells that matched no column, from left to right.
func (r *Reader) Unused() []string { return slices.Clone(r.header.unused) }

// Title returns the cells of the rows above the header, where a bank states the account and the period.
func (r *Reader) Title() [][]string {
	title := make([][]string, len(r.header.title))
	for index, line := range r.header.title {
		title[index] = Row{line: line}.Cells()
	}
	return title
}

// Decimals returns the greatest number of decimals that any cell of a [Number] column is written with.
func (r *Reader) Decimals(column string) int {
	found := r.header.columns[column]
	switch {
	case found == nil:
		return 0
	case r.marks.possible == commaMark:
		return found.commaDecimals
	}
	return found.pointDecimals
}
