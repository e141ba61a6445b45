package store

import "database/sql/driver"

// List is passed to Postgres as one array. GORM would spread a plain slice into a placeholder for each element.
type List[T any] []T

// Value hands the slice to the driver, which encodes it.
func (l List[T]) Value() (driver.Value, error) { return append([]T{}, l...), nil }

// Map returns what convert makes of each row.
func Map[Row, T any](rows []Row, convert func(Row) T) []T {
	values := make([]T, len(rows))
	for i, row := range rows {
		values[i] = convert(row)
	}
	return values
}

// Column makes a list of one field of each row.
func Column[Row, T any](rows []Row, field func(Row) T) List[T] { return Map(rows, field) }

// Bytes is passed to Postgres as one value, for the same reason.
type Bytes []byte

// Value hands the bytes to the driver.
func (b Bytes) Value() (driver.Value, error) { return []byte(b), nil }
