package store

import (
	"fmt"
	"reflect"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/schema"
)

// Table is a table with its row model, from which its statements are made once.
type Table[Row any] struct {
	// Insert adds rows that are new.
	Insert *Statement[Row]
	// Update is Insert for rows that are locked, or that may be stored already. It finds them by their key's index,
	// whatever the planner thinks. Two changes to one row in one flush are an error.
	Update *Statement[Row]
	// Columns names the model's columns, for a SELECT.
	Columns string

	name   string
	fields []*schema.Field
}

// NewTable declares a table. The fields of its key are tagged primaryKey.
func NewTable[Row any](name string) *Table[Row] {
	var all, written, arrays, key, changes []string
	for _, field := range fieldsOf[Row]() {
		all = append(all, field.DBName)
	}
	for i, field := range writtenFields[Row]() {
		written = append(written, field.DBName)
		arrays = append(arrays, fmt.Sprintf("unnest($%d::%s[])", i+1, sqlType(field)))
		if field.PrimaryKey {
			key = append(key, field.DBName)
		} else {
			changes = append(changes, field.DBName+" = excluded."+field.DBName)
		}
	}
	list := func(parts []string) string { return strings.Join(parts, ", ") }
	insert := fmt.Sprintf("INSERT INTO %s (%s) SELECT %s", name, list(written), list(arrays))
	update := fmt.Sprintf("%s ON CONFLICT (%s) DO UPDATE SET %s", insert, list(key), list(changes))
	return &Table[Row]{
		Insert: NewStatement[Row](insert), Update: NewStatement[Row](update), Columns: list(all), name: name, fields: fieldsOf[Row](),
	}
}

// Targets returns where to scan [Table.Columns], so that they fill the row.
func (t *Table[Row]) Targets(row *Row) []any {
	targets := make([]any, len(t.fields))
	for i, field := range t.fields {
		targets[i] = reflect.ValueOf(row).Elem().FieldByIndex(field.StructField.Index).Addr().Interface()
	}
	return targets
}

// In starts GORM's query builder on the table.
func (t *Table[Row]) In(tx *Tx) *gorm.DB { return tx.Table(t.name) }

// Find returns the rows that a query of the table chooses.
func (t *Table[Row]) Find(query *gorm.DB) ([]Row, error) { return Find[Row](query) }

// First returns the first of them, or [books.ErrNotFound].
func (t *Table[Row]) First(query *gorm.DB) (Row, error) { return First[Row](query) }
