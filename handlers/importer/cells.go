package importer

import (
	"errors"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters/table"
)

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
