package store

import (
	"cmp"
	"math"

	"github.com/tieout/tieout/internal/books"
)

// all runs a query and returns its rows, or none with an error: the last one may be half read.
func all[T any](t *tx, query string, args ...any) ([]T, error) {
	rows := []T{}
	if _, err := t.read(&rows, query, args); err != nil {
		return nil, err
	}
	return rows, nil
}

// one runs a query and returns its only row, or [books.ErrNotFound].
func one[T any](t *tx, query string, args ...any) (T, error) {
	return required(maybe[T](t, query, args...))
}

func required[T any](row T, found bool, err error) (T, error) {
	if err == nil && !found {
		err = books.ErrNotFound
	}
	return row, err
}

// maybe runs a query and returns its only row, if it has one.
func maybe[T any](t *tx, query string, args ...any) (row T, found bool, err error) {
	found, err = t.read(&row, query, args)
	return row, found, err
}

// read is GORM's Scan without the cost of rendering each statement, values and all, for a log that is off.
func (t *tx) read(into any, query string, args []any) (found bool, err error) {
	if err := t.flush(); err != nil {
		return false, err
	}
	rows, err := t.db.Raw(query, args...).Rows()
	if err != nil {
		return false, err
	}
	defer rows.Close()
	if found = rows.Next(); found {
		err = t.db.ScanRows(rows, into)
	}
	// A statement that is its own transaction has committed only once its rows are closed.
	err = cmp.Or(err, rows.Err(), rows.Close())
	return found && err == nil, err
}

// each streams a query's rows.
func each[T any](t *tx, visit func(T) error, query string, args ...any) error {
	if err := t.flush(); err != nil {
		return err
	}
	rows, err := t.db.Raw(query, args...).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var row T
		if err := t.db.ScanRows(rows, &row); err != nil {
			return err
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Page asks for a part of a list. After is the id of the last item seen, or zero.
type Page struct {
	After int64
	Limit int
}

// before is the bound on ids for a list that runs newest first.
func (p Page) before() int64 { return cmp.Or(p.After, math.MaxInt64) }

// numbered is a row with the position of its key, counted from 1 as WITH ORDINALITY counts.
type numbered[Row any] struct {
	Ordinality int
	Row        Row `gorm:"embedded"`
}
