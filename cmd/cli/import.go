package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

type importCommand struct {
	Payments importPaymentsCommand `cmd:"" help:"Load payments."`
	Sellers  importSellersCommand  `cmd:"" help:"Load sellers."`
	Advances importAdvancesCommand `cmd:"" help:"Load advances."`
}

type importFlags struct {
	jsonFlag
	tableFlags
	actorFlags
	File    string `arg:"" help:"A CSV, TSV or xlsx file whose columns are named like the API's fields."`
	Opening bool   `help:"Load history: send no events, and take advances as they stand."`
}

// importer takes one row into an import, and reports whether it is new.
type importer func(into store.Import, row *cells) (bool, error)

type importResult struct {
	Rows    int          `json:"rows"`
	New     int          `json:"new"`
	Refused []refusedRow `json:"refused"`
}

type refusedRow struct {
	Row   int    `json:"row"`
	Cause string `json:"cause"`
}

// load takes every row in one transaction, and commits only if none was refused.
func (f importFlags) load(in *invocation, s *system, what string, reader *table.Reader, take importer) error {
	// Books that are opened for a cutover must hear of all that the old batch withdraws from now on.
	if err := s.store.BeginCutover(in.ctx); err != nil {
		return err
	}
	var result importResult
	act := books.AuditEntry{Who: f.who(), Action: "import." + what, Subject: filepath.Base(f.File)}
	if f.Opening {
		act.Detail = "opening"
	}
	err := s.store.Import(in.ctx, f.Opening, act, func(into store.Import) error {
		result = importResult{Refused: []refusedRow{}}
		for row, err := range reader.Rows() {
			if err != nil && row.Number == 0 {
				return err
			}
			result.Rows++
			if err == nil {
				read, isNew := &cells{Row: row}, false
				isNew, err = take(into, read)
				if err != nil && read.err == nil && !books.IsRefusal(err) {
					return fmt.Errorf("row %d: %w", row.Number, err)
				}
				if isNew {
					result.New++
				}
			}
			if err != nil {
				result.Refused = append(result.Refused, refusedRow{Row: row.Number, Cause: rowError(row, err)})
			}
		}
		if len(result.Refused) > 0 {
			result.New = 0
			return errFound
		}
		return nil
	})
	if err != nil && !errors.Is(err, errFound) {
		return fmt.Errorf("%s: nothing was stored: %w", f.File, err)
	}
	return errors.Join(err, f.report(in, result, func(out *columns) {
		for _, refused := range result.Refused {
			out.row(refused.Cause)
		}
		if err != nil {
			out.linef("%d of %d rows were refused, so nothing was stored", len(result.Refused), result.Rows)
		} else {
			out.linef("%d rows stored, %d of them new", result.Rows, result.New)
		}
	}))
}

func rowError(row table.Row, err error) string {
	cause := strings.ReplaceAll(err.Error(), "\n", "; ")
	if strings.HasPrefix(cause, "row ") {
		return cause
	}
	return fmt.Sprintf("row %d, %s", row.Number, cause)
}

// importTable opens the file and loads it. It says which of the file's columns will not be read.
func (f importFlags) importTable(in *invocation, s *system, what string, columns []table.Column, take importer) error {
	reader, err := table.Open(f.File, columns, f.options(in))
	if err != nil {
		return about(f.File, err)
	}
	defer reader.Close()
	if unused := reader.Unused(); len(unused) > 0 {
		fmt.Fprintf(in.stderr, "not read: the columns %q; --column NAME=HEADER maps one\n", unused)
	}
	return f.load(in, s, what, reader, take)
}

// cells reads a row, and collects what cannot be read. An empty cell gives the zero value.
type cells struct {
	table.Row
	err error
}

func readCell[T any](c *cells, column string, read func(string) (T, error)) (value T) {
	if c.Text(column) == "" {
		return value
	}
	value, err := read(column)
	c.err = errors.Join(c.err, err)
	return value
}

func (c *cells) id(column string) string      { return readCell(c, column, c.Identifier) }
func (c *cells) integer(column string) int64  { return readCell(c, column, c.Integer) }
func (c *cells) day(column string) string     { return readCell(c, column, c.Day) }
func (c *cells) keyword(column string) string { return strings.ToLower(c.Text(column)) }

func (c *cells) time(column string) string {
	if moment := readCell(c, column, c.Time); !moment.IsZero() {
		return moment.Format(time.RFC3339Nano)
	}
	return ""
}
