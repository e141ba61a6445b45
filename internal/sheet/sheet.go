// Package sheet writes Excel workbooks for people. Text stays text, so a long id keeps its digits and a formula is not
// run. Amounts are numbers in major units.
package sheet

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/adapters"
)

const (
	textFormat = "@"
	// Excel keeps 15 digits of a number.
	largestExact = 999_999_999_999_999
)

// Cell is a value with its number format. The zero Cell is empty.
type Cell struct {
	value  any
	format string
}

// Text is a cell that Excel takes as it is.
func Text[T ~string](text T) Cell {
	if text == "" {
		return Cell{}
	}
	return Cell{string(text), textFormat}
}

// ID is a number that names something.
func ID(id int64) Cell { return Text(strconv.FormatInt(id, 10)) }

// Count is a whole number.
func Count(count int) Cell { return Cell{count, "#,##0"} }

// Amount is money in major units. It is empty without a currency, and text if Excel would round it.
func Amount(minor int64, currency adapters.Currency) Cell {
	if currency == "" {
		return Cell{}
	}
	decimal := adapters.Money{Amount: minor, Currency: currency}.Decimal()
	number, err := strconv.ParseFloat(decimal, 64)
	if err != nil || minor > largestExact || minor < -largestExact {
		return Text(decimal)
	}
	return Cell{number, strings.TrimSuffix("#,##0."+strings.Repeat("0", currency.Digits()), ".")}
}

// Time is a moment as a clock in its own zone shows it. It is empty for the zero time.
func Time(moment time.Time) Cell {
	if moment.IsZero() {
		return Cell{}
	}
	_, offset := moment.Zone()
	return Cell{moment.UTC().Add(time.Duration(offset) * time.Second).Truncate(time.Second), "yyyy-mm-dd hh:mm:ss"}
}

// Column is a heading, with a width in characters.
type Column struct {
	heading string
	width   float64
}

// Narrow is a column for a word or a day.
func Narrow(heading string) Column { return Column{heading, 12} }

// Medium is a column for an amount or a time.
func Medium(heading string) Column { return Column{heading, 20} }

// Wide is a column for an id or a sentence.
func Wide(heading string) Column { return Column{heading, 40} }

// Book is a workbook that is being written, a sheet at a time. After a failure it takes nothing more.
type Book struct {
	file   *excelize.File
	styles map[string]int
	err    error

	name    string
	columns []Column
	stream  *excelize.StreamWriter
	// part counts the sheets of this name, and row the rows of the last.
	part, row int
	mostRows  int
}

// Write has fill add sheets and rows to a workbook, and writes it if nothing failed.
func Write(w io.Writer, fill func(*Book) error) error {
	book := &Book{file: excelize.NewFile(), styles: map[string]int{}, mostRows: excelize.TotalRows}
	defer book.file.Close()
	if err := fill(book); err != nil {
		return err
	}
	if book.err != nil {
		return book.err
	}
	if err := book.stream.Flush(); err != nil {
		return err
	}
	return book.file.Write(w)
}

// Sheet starts a sheet with a row of headings.
func (b *Book) Sheet(name string, columns ...Column) {
	b.name, b.columns, b.part = name, columns, 0
	if b.err == nil {
		b.err = b.nextPart()
	}
}

// Row adds a row. When a sheet is full, the rows go on in another.
func (b *Book) Row(cells ...Cell) error {
	if b.err == nil && b.row == b.mostRows {
		b.err = b.nextPart()
	}
	if b.err == nil {
		b.err = b.put(cells, false)
	}
	return b.err
}

func (b *Book) nextPart() error {
	b.part, b.row = b.part+1, 0
	name := b.name
	if b.part > 1 {
		name = fmt.Sprintf("%s %d", name, b.part)
	}
	if err := b.open(name); err != nil {
		return err
	}
	headings := make([]Cell, len(b.columns))
	for i, column := range b.columns {
		headings[i] = Text(column.heading)
		if err := b.stream.SetColWidth(i+1, i+1, column.width); err != nil {
			return err
		}
	}
	if err := b.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	return b.put(headings, true)
}

func (b *Book) open(name string) (err error) {
	if b.stream == nil {
		err = b.file.SetSheetName(b.file.GetSheetName(0), name)
	} else {
		err = b.stream.Flush()
	}
	if err != nil {
		return err
	}
	if _, err := b.file.NewSheet(name); err != nil {
		return err
	}
	b.stream, err = b.file.NewStreamWriter(name)
	return err
}

func (b *Book) put(cells []Cell, bold bool) error {
	values := make([]any, len(cells))
	for i, cell := range cells {
		if cell.value == nil {
			continue
		}
		style, err := b.style(cell.format, bold)
		if err != nil {
			return err
		}
		values[i] = excelize.Cell{StyleID: style, Value: cell.value}
	}
	b.row++
	return b.stream.SetRow(fmt.Sprint("A", b.row), values)
}

func (b *Book) style(format string, bold bool) (int, error) {
	key := format + strconv.FormatBool(bold)
	if style, made := b.styles[key]; made {
		return style, nil
	}
	style, err := b.file.NewStyle(&excelize.Style{CustomNumFmt: &format, Font: &excelize.Font{Bold: bold}})
	b.styles[key] = style
	return style, err
}
