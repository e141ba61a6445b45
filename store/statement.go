package store

import (
	"cmp"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"gorm.io/gorm/schema"

	"github.com/tieout/tieout/internal/books"
)

// Statement is fixed SQL that takes an array for each field of a row, so that it serves one row or a thousand.
type Statement[Row any] struct {
	sql    string
	fields []*schema.Field
}

// NewStatement declares a statement whose $1, $2 and so on are the arrays of Row's fields, in their order.
func NewStatement[Row any](sql string) *Statement[Row] {
	return &Statement[Row]{sql: sql, fields: writtenFields[Row]()}
}

// Add has the rows written by the transaction's next flush, together with all others of this statement. Statements go
// out in the order in which each was first used.
func (s *Statement[Row]) Add(tx *Tx, rows ...Row) {
	for _, statement := range tx.waiting {
		if earlier, ok := statement.(*waitingRows[Row]); ok && earlier.Statement == s {
			earlier.rows = append(earlier.rows, rows...)
			return
		}
	}
	tx.waiting = append(tx.waiting, &waitingRows[Row]{Statement: s, rows: slices.Clone(rows)})
}

type waitingRows[Row any] struct {
	*Statement[Row]
	rows []Row
}

func (w *waitingRows[Row]) addTo(tx *Tx, batch *pgx.Batch) {
	if len(w.rows) == 0 {
		return
	}
	arrays := make([]any, len(w.fields))
	for i, field := range w.fields {
		arrays[i] = arrayOf(tx, reflect.ValueOf(w.rows), field)
	}
	batch.Queue(w.sql, arrays...)
}

// fieldsOf returns the columns of a row model, as GORM names them.
func fieldsOf[Row any]() []*schema.Field {
	model, err := schema.Parse(new(Row), &sync.Map{}, schema.NamingStrategy{})
	if err != nil {
		panic(err)
	}
	return slices.DeleteFunc(model.Fields, func(field *schema.Field) bool { return field.DBName == "" })
}

// writtenFields leaves out those tagged "->", which PostgreSQL fills in.
func writtenFields[Row any]() []*schema.Field {
	return slices.DeleteFunc(fieldsOf[Row](), func(field *schema.Field) bool { return !field.Creatable })
}

// sqlType is the type of a field's array.
func sqlType(field *schema.Field) string {
	switch {
	case field.Serializer != nil:
		return cmp.Or(field.TagSettings["TYPE"], "jsonb")
	case field.FieldType == reflect.TypeFor[books.Day]():
		return "date"
	case field.IndirectFieldType == reflect.TypeFor[time.Time]():
		return "timestamptz"
	}
	switch field.FieldType.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "boolean"
	case reflect.Slice:
		return "bytea"
	default:
		return "bigint"
	}
}

// arrayOf returns one field of each row.
func arrayOf(tx *Tx, rows reflect.Value, field *schema.Field) any {
	if field.Serializer != nil {
		return collect(rows, field, func(value reflect.Value) string { return tx.JSON(value.Interface()) })
	}
	switch sqlType(field) {
	case "text":
		return collect(rows, field, reflect.Value.String)
	case "boolean":
		return collect(rows, field, reflect.Value.Bool)
	case "bytea":
		return collect(rows, field, reflect.Value.Bytes)
	case "date":
		return collect(rows, field, func(value reflect.Value) pgtype.Date {
			date, err := time.Parse(time.DateOnly, value.String())
			return pgtype.Date{Time: date, Valid: err == nil}
		})
	case "timestamptz":
		return collect(rows, field, func(value reflect.Value) pgtype.Timestamptz {
			if value.Kind() == reflect.Pointer && value.IsNil() {
				return pgtype.Timestamptz{}
			}
			moment, _ := reflect.TypeAssert[time.Time](reflect.Indirect(value))
			return pgtype.Timestamptz{Time: moment, Valid: true}
		})
	default:
		return collect(rows, field, reflect.Value.Int)
	}
}

func collect[T any](rows reflect.Value, field *schema.Field, read func(reflect.Value) T) pgtype.FlatArray[T] {
	values := make([]T, rows.Len())
	for i := range values {
		values[i] = read(rows.Index(i).FieldByIndex(field.StructField.Index))
	}
	return values
}
