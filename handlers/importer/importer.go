// Package importer loads tables of payments, sellers and advances, each all or nothing.
//
// The package is not part of the offered Go API, and may change in any release.
package importer

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters/table"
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
}

// RefusedRow says what is wrong with a row.
type RefusedRow struct {
	Row   int    `json:"row"`
	Cause string `json:"cause"`
}

func (r *Result) refuse(row int, err error) {
	cause := strings.ReplaceAll(err.Error(), "\n", "; ")
	if !strings.HasPrefix(cause, "row ") {
		cause = fmt.Sprintf("row %d, %s", row, cause)
	}
	r.Refused = append(r.Refused, RefusedRow{Row: row, Cause: cause})
}

// layout is how one sort of table is read and stored.
type layout[Item any] struct {
	name    string
	columns []table.Column
	read    func(*cells) Item
	take    func(*store.Tx, []Item) ([]store.Imported, error)
}

var errRefused = errors.New("rows were refused")

// load takes every row in one transaction, and commits only if none was refused.
func (l layout[Item]) load(ctx context.Context, db *store.DB, file File) (Result, error) {
	reader, err := table.Open(file.Path, l.columns, file.Options)
	if err != nil {
		return Result{}, err
	}
	defer reader.Close()
	if unused := reader.Unused(); len(unused) > 0 {
		file.Unused(unused)
	}
	var result Result
	err = db.Transact(store.Lengthy(ctx), func(tx *store.Tx) (err error) {
		detail := ""
		if file.Opening {
			tx.Events, detail = false, "opening"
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
		return Result{}, fmt.Errorf("nothing was stored: %w", err)
	}
	return result, nil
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
	for row, err := range reader.Rows() {
		if err != nil && row.Number == 0 {
			return result, err
		}
		result.Rows++
		if err != nil {
			result.refuse(row.Number, err)
			continue
		}
		read := &cells{Row: row}
		item := l.read(read)
		if read.err != nil {
			result.refuse(row.Number, read.err)
			continue
		}
		items, numbers = append(items, item), append(numbers, row.Number)
		if len(items) < rowsAtOnce {
			continue
		}
		if err := takeItems(); err != nil {
			return result, err
		}
	}
	err := takeItems()
	return result, err
}
