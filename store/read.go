package store

import (
	"cmp"
	"database/sql"
	"errors"
	"math"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
)

// Table starts GORM's query builder, after sending the rows that wait.
func (tx *Tx) Table(name string) *gorm.DB {
	err := tx.Flush()
	query := tx.gorm.Table(name)
	_ = query.AddError(err)
	return query
}

// Find returns the rows that a query chooses, or none with an error.
func Find[Row any](query *gorm.DB) ([]Row, error) {
	rows := []Row{}
	if err := query.Find(&rows).Error; err != nil {
		return nil, err
	}
	return rows, nil
}

// First returns the first row that a query chooses, or [books.ErrNotFound].
func First[Row any](query *gorm.DB) (Row, error) { return only(Find[Row](query.Limit(1))) }

func only[Row any](rows []Row, err error) (none Row, _ error) {
	if len(rows) == 0 {
		return none, cmp.Or(err, books.ErrNotFound)
	}
	return rows[0], nil
}

// Optional turns [books.ErrNotFound] into false.
func Optional[Row any](row Row, err error) (Row, bool, error) {
	if errors.Is(err, books.ErrNotFound) {
		return row, false, nil
	}
	return row, err == nil, err
}

// Exec runs a set-based statement now, and returns how many rows it changed.
func (tx *Tx) Exec(statement string, args ...any) (int64, error) {
	if err := tx.Flush(); err != nil {
		return 0, err
	}
	result := tx.gorm.Exec(statement, args...)
	return result.RowsAffected, result.Error
}

// All runs a set-based query and returns its rows, or none with an error.
func All[Row any](tx *Tx, query string, args ...any) ([]Row, error) {
	found := []Row{}
	err := tx.query(query, args, func(rows *sql.Rows) error { return tx.gorm.ScanRows(rows, &found) })
	if err != nil {
		return nil, err
	}
	return found, nil
}

// One is All for a query of one row. Without one it returns [books.ErrNotFound].
func One[Row any](tx *Tx, query string, args ...any) (Row, error) {
	return only(All[Row](tx, query, args...))
}

// Each streams a query's rows.
func Each[Row any](tx *Tx, visit func(Row) error, query string, args ...any) error {
	return tx.query(query, args, func(rows *sql.Rows) error {
		var row Row
		if err := tx.gorm.ScanRows(rows, &row); err != nil {
			return err
		}
		return visit(row)
	})
}

func (tx *Tx) query(query string, args []any, scan func(*sql.Rows) error) error {
	if err := tx.Flush(); err != nil {
		return err
	}
	rows, err := tx.gorm.Raw(query, args...).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	// A statement that is its own transaction has committed only once its rows are closed.
	return cmp.Or(rows.Err(), rows.Close())
}

// Page asks for a part of a list. After is the id of the last item seen, or zero.
type Page struct {
	After int64
	Limit int
}

// OldestFirst is the page of a list in the order of its ids.
func (p Page) OldestFirst(query *gorm.DB) *gorm.DB {
	return query.Where("id > ?", p.After).Order("id").Limit(p.Limit)
}

// NewestFirst is the page of a list in the reverse order.
func (p Page) NewestFirst(query *gorm.DB) *gorm.DB {
	return query.Where("id < ?", cmp.Or(p.After, math.MaxInt64)).Order("id DESC").Limit(p.Limit)
}
