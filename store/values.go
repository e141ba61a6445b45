package store

import (
	"database/sql/driver"
	"encoding/json"
	"errors"
	"strings"
)

// json encodes a value for a column. A failure fails the transaction.
func (t *tx) json(value any) string {
	encoded, err := json.Marshal(value)
	t.err = errors.Join(t.err, err)
	return string(encoded)
}

// list is passed to Postgres as one array. GORM would spread a plain slice into a placeholder for each element.
type list[T any] []T

// Value hands the slice to the driver, which encodes it.
func (l list[T]) Value() (driver.Value, error) { return append([]T{}, l...), nil }

// column makes a list of one field of each row.
func column[Row, T any](rows []Row, field func(Row) T) list[T] {
	values := make(list[T], len(rows))
	for i, row := range rows {
		values[i] = field(row)
	}
	return values
}

// bytea is passed to Postgres as one value, for the same reason.
type bytea []byte

// Value hands the bytes to the driver.
func (b bytea) Value() (driver.Value, error) { return []byte(b), nil }

// tuples returns the placeholders of a VALUES list.
func tuples(rows, columns int) string {
	tuple := "(?" + strings.Repeat(", ?", columns-1) + ")"
	return tuple + strings.Repeat(", "+tuple, rows-1)
}

// placeholders returns a tuple with a placeholder for each of the columns.
func placeholders(columns string) string { return tuples(1, strings.Count(columns, ",")+1) }
