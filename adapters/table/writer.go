package table

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
	"unicode"
)

// Writer writes CSV that is safe to open in a spreadsheet.
type Writer struct {
	records *csv.Writer
}

// NewWriter returns a Writer that buffers its output until [Writer.Flush].
func NewWriter(output io.Writer) *Writer { return &Writer{records: csv.NewWriter(output)} }

var negativeNumber = regexp.MustCompile(`^-\d+(\.\d+)?$`)

// Write writes one row. Text that a spreadsheet would run as a formula gets an apostrophe before it, which a
// [Reader] takes off again. A plain negative number stays a number.
func (w *Writer) Write(cells ...string) error {
	safe := make([]string, len(cells))
	for index, cell := range cells {
		if startsFormula(cell) && !negativeNumber.MatchString(cell) {
			cell = "'" + cell
		}
		safe[index] = cell
	}
	return w.records.Write(safe)
}

// Flush writes what is buffered, and reports the first error of any write.
func (w *Writer) Flush() error {
	w.records.Flush()
	return w.records.Error()
}

// startsFormula looks past spaces, as spreadsheets do, and past apostrophes, so that a text's own survive the trip.
func startsFormula(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return r == '\'' || unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.IndexAny(text, "=+-@＝＋－＠") == 0
}
