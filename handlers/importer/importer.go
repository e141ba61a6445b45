// Package importer loads tables of payments, sellers and advances, each all or nothing.
//
// The package is not part of the offered Go API, and may change in any release.
package importer

import (
	"context"
	"errors"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
)

// Rows go to the database this many at a time.
const rowsAtOnce = 1000

// File is a table to load.
type File struct {
	Path    string
	Options table.Options
	// Opening loads history: it sends no events, and takes advances as they stand.
	Opening bool
	Who     string
	// Unused is told which of the file's columns will not be read.
	Unused func(headers []string)
}

// Result is what came of a file. If any row was refused, nothing was stored.
type Result struct {
	Rows    int          `json:"rows"`
	New     int          `json:"new"`
	Refused []RefusedRow `json:"refused"`
	// Summed counts the rows that were added to an earlier row of their order.
	Summed int `json:"summed,omitempty"`
}

// RefusedRow says what is wrong with a row.
type RefusedRow struct {
	Row   int    `json:"row"`
	Cause string `json:"cause"`
	// Err is the cause, for a reader of another language.
	Err error `json:"-"`
}

func (r *Result) refuse(row int, err error) {
	if !strings.HasPrefix(err.Error(), "row ") {
		err = phrase.New("row %d, %w", row, err)
	}
	r.Refused = append(r.Refused, RefusedRow{Row: row, Cause: strings.ReplaceAll(err.Error(), "\n", "; "), Err: err})
}

// layout is how one sort of table is read and stored.
type layout[Item any] struct {
	name    string
	columns []table.Column
	// prepare, if set, sees the file before any row is read.
	prepare func(*table.Reader) error
	read    func(*cells) Item
	// combine, if set, stands between reading and storing.
	combine func(iter.Seq[entry[Item]]) iter.Seq[entry[Item]]
	take    func(*store.Tx, []Item) ([]store.Imported, error)
}

// entry is what was read from a row. An error with the number zero ends the reading.
type entry[Item any] struct {
	number int
	row    table.Row
	item   Item
	err    error
}

var errRefused = errors.New("rows were refused")

func (l layout[Item]) open(file File) (*table.Reader, error) {
	reader, err := table.Open(file.Path, l.columns, file.Options)
	if err != nil {
		return nil, err
	}
	if l.prepare != nil {
		if err := l.prepare(reader); err != nil {
			return nil, errors.Join(err, reader.Close())
		}
	}
	if unused := reader.Unused(); len(unused) > 0 && file.Unused != nil {
		file.Unused(unused)
	}
	return reader, nil
}

// load takes every row in one transaction, and commits only if none was refused.
func (l layout[Item]) load(ctx context.Context, db *store.DB, file File) (Result, error) {
	reader, err := l.open(file)
	if err != nil {
		return Result{}, err
	}
	defer reader.Close()
	digest, err := store.DigestOf(file.Path)
	if err != nil {
		return Result{}, err
	}
	var result Result
	err = db.Transact(store.Lengthy(ctx), func(tx *store.Tx) (err error) {
		// A month's workbook lists the file from this line of the audit log.
		detail := "SHA-256 " + digest
		if file.Opening {
			tx.Events, detail = false, "opening, "+detail
		}
		tx.Audit(file.Who, "import."+l.name, filepath.Base(file.Path), detail)
		if result, err = l.takeAll(tx, reader); err == nil && len(result.Refused) > 0 {
			return errRefused
		}
		return err
	})
	if errors.Is(err, errRefused) {
		slices.SortFunc(result.Refused, func(a, b RefusedRow) int { return a.Row - b.Row })
		return Result{Rows: result.Rows, Refused: result.Refused}, nil
	}
	if err != nil {
		return Result{}, phrase.New("nothing was stored: %w", err)
	}
	return result, nil
}

// entries reads the rows, and counts them.
func (l layout[Item]) entries(reader *table.Reader, count *int) iter.Seq[entry[Item]] {
	entries := func(yield func(entry[Item]) bool) {
		for row, err := range reader.Rows() {
			if row.Number != 0 && (l.isTotal(row) || isFootnote(row)) {
				continue
			}
			*count++
			e := entry[Item]{number: row.Number, row: row, err: err}
			if err == nil {
				read := &cells{Row: row}
				e.item = l.read(read)
				e.err = read.err
			}
			if !yield(e) {
				return
			}
		}
	}
	if l.combine == nil {
		return entries
	}
	return l.combine(entries)
}

// isTotal reports whether a row is a sum of the others: it is called so, and has nothing but numbers beside that.
func (l layout[Item]) isTotal(row table.Row) bool {
	for _, column := range l.columns {
		if text := row.Text(column.Name); column.Kind != table.Number && text != "" && text != "-" && !table.IsTotalLabel(text) {
			return false
		}
	}
	return slices.ContainsFunc(row.Cells(), table.IsTotalLabel)
}

// isFootnote asks for the mark, so that a row that was cut off cannot pass for one.
func isFootnote(row table.Row) bool {
	cells := row.Cells()
	return strings.HasPrefix(cells[0], "※") && strings.Join(cells[1:], "") == ""
}

func (l layout[Item]) takeAll(tx *store.Tx, reader *table.Reader) (Result, error) {
	result := Result{Refused: []RefusedRow{}}
	var items []Item
	var numbers []int
	takeItems := func() error {
		imported, err := l.take(tx, items)
		for i, row := range imported {
			if row.Refusal != nil {
				result.refuse(numbers[i], row.Refusal)
			} else if row.IsNew {
				result.New++
			}
		}
		items, numbers = items[:0], numbers[:0]
		return err
	}
	taken := 0
	for e := range l.entries(reader, &result.Rows) {
		if e.err != nil && e.number == 0 {
			return result, e.err
		}
		if e.err != nil {
			result.refuse(e.number, e.err)
			continue
		}
		taken++
		items, numbers = append(items, e.item), append(numbers, e.number)
		if len(items) < rowsAtOnce {
			continue
		}
		if err := takeItems(); err != nil {
			return result, err
		}
	}
	result.Summed = result.Rows - taken
	err := takeItems()
	return result, err
}
