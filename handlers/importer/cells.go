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

// isBlank also holds for the dash that exports put in a cell with nothing to say.
func (c *cells) isBlank(column string) bool { return c.Text(column) == "" || c.Text(column) == "-" }

func readCell[T any](c *cells, column string, read func(string) (T, error)) (value T) {
	if c.isBlank(column) {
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

// moment takes a date without a time for the earlier event's moment if that is on the same day, and so not for
// midnight before it.
func (c *cells) moment(column string, earlier time.Time) time.Time {
	return readCell(c, column, func(column string) (time.Time, error) {
		moment, dateOnly, err := c.Moment(column, "")
		if dateOnly && moment.Format(time.DateOnly) == earlier.Format(time.DateOnly) {
			return earlier, err
		}
		return moment, err
	})
}

func timeText(moment time.Time) string {
	if moment.IsZero() {
		return ""
	}
	return moment.Format(time.RFC3339Nano)
}
