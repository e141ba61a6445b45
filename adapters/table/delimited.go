package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

var (
	separators    = []rune{',', '\t', ';', '|'}
	separatorLine = regexp.MustCompile(`(?i)^"?sep=([,\t;|:^~])`)
	markup        = regexp.MustCompile(`(?i)^\s*<(?:[?!]|(?:html|head|meta|body|table|style|div|title|link|script|p)\b)`)
	htmlElement   = regexp.MustCompile(`(?i)<(?:html|meta|table|style|div)\b`)
)

// openText starts a new pass over a file's text.
type openText func() (io.Reader, error)

// textGrids offers each separator, since the right one is that under which the header appears.
func textGrids(open openText) ([]grid, error) {
	text, err := open()
	if err != nil {
		return nil, err
	}
	// An error here comes again when the rows are read.
	head, _ := bufio.NewReaderSize(text, headBytes).Peek(headBytes)
	switch {
	case !markup.Match(head):
	case strings.Contains(string(head), "<Workbook"):
		return nil, errors.New("this is an Excel 2003 XML file; " + saveAsAdvice)
	case htmlElement.Match(head):
		return []grid{{lines: page{open}.lines}}, nil
	default:
		return nil, errors.New("this is XML of a kind that is not read here")
	}

	candidates := separators
	if stated := separatorLine.FindSubmatch(head); stated != nil {
		candidates = []rune(string(stated[1]))
	}
	var grids []grid
	for _, separator := range candidates {
		grids = append(grids, grid{lines: delimited{open, separator}.lines})
	}
	return grids, nil
}

// delimited is CSV, or the like with another separator.
type delimited struct {
	open      openText
	separator rune
}

func (d delimited) lines(yield func(line, error) bool) {
	last, err := d.read(0, false, yield)
	// Some exports never quote, and so leave a mark bare, as in 27" monitor. Only such files are read leniently,
	// because leniency also lets through a quotation that is never closed.
	if errors.Is(err, csv.ErrBareQuote) {
		_, err = d.read(last, true, yield)
	}
	if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
		err = unclosedQuote(malformed.StartLine)
	}
	if err != nil {
		yield(line{}, err)
	}
}

// read yields the rows that start below the line numbered after, and returns the number of the last one.
func (d delimited) read(after int, lenient bool, yield func(line, error) bool) (int, error) {
	text, err := d.open()
	if err != nil {
		return after, err
	}
	allowance := &io.LimitedReader{R: text}
	records := csv.NewReader(allowance)
	records.Comma = d.separator
	records.FieldsPerRecord = -1
	records.TrimLeadingSpace = d.separator != '\t'
	records.LazyQuotes = lenient
	for {
		allowance.N = maxRowBytes
		cells, err := records.Read()
		switch {
		case allowance.N == 0:
			return after, fmt.Errorf("the row after row %d is longer than the limit of %d MiB; is a quotation mark left open?",
				after, maxRowBytes>>20)
		case errors.Is(err, io.EOF):
			return after, nil
		case err != nil:
			return after, err
		}
		number, _ := records.FieldPos(0)
		if number <= after {
			continue
		}
		if lenient && slices.ContainsFunc(cells, d.holdsRows) {
			return after, unclosedQuote(number)
		}
		if after = number; !yield(line{number: number, cells: cells}, nil) {
			return after, nil
		}
	}
}

func (d delimited) holdsRows(cell string) bool {
	return strings.Contains(cell, "\n") && strings.ContainsRune(cell, d.separator)
}

func unclosedQuote(row int) error {
	return fmt.Errorf("row %d: a cell opens with a quotation mark and does not end with one", row)
}
