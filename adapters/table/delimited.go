package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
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
		return nil, phrase.New("this is an Excel 2003 XML file; %v", saveAsAdvice)
	case htmlElement.Match(head):
		return []grid{{read: page{open}.read}}, nil
	default:
		return nil, phrase.New("this is XML of a kind that is not read here")
	}

	candidates := separators
	if stated := separatorLine.FindSubmatch(head); stated != nil {
		candidates = []rune(string(stated[1]))
	}
	var grids []grid
	for _, separator := range candidates {
		grids = append(grids, grid{read: delimited{open, separator}.read})
	}
	return grids, nil
}

// delimited is CSV, or the like with another separator.
type delimited struct {
	open      openText
	separator rune
}

func (d delimited) read(_ *budget.Work, yield func(line) bool) error {
	text, err := d.open()
	if err != nil {
		return err
	}
	// The last line end makes a quotation that is cut off look like any other that runs past its row.
	var raw bytes.Buffer
	allowance := &io.LimitedReader{R: io.TeeReader(io.MultiReader(text, strings.NewReader("\n")), &raw)}
	records := csv.NewReader(allowance)
	records.Comma = d.separator
	records.FieldsPerRecord = -1
	records.TrimLeadingSpace = d.separator != '\t'
	// Some exports leave a quotation mark bare, as in 27" monitor.
	records.LazyQuotes = true
	for number := 0; ; {
		allowance.N = budget.TextBytes
		start := records.InputOffset()
		cells, err := records.Read()
		switch {
		case allowance.N == 0:
			return budget.Exceeded("the row after row %d is longer than the limit of %d MiB; is a quotation left open?",
				number, budget.TextBytes>>20)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		number, _ = records.FieldPos(0)
		if len(cells) > budget.Columns {
			return budget.Exceeded("row %d has more than the limit of %d cells", number, budget.Columns)
		}
		if !d.closesQuotes(cells, raw.Next(int(records.InputOffset()-start))) {
			return phrase.New("row %d: a cell opens with a quotation mark and does not end with one", number)
		}
		if !yield(line{number: number, cells: cells}) {
			return nil
		}
	}
}

// closesQuotes catches what LazyQuotes lets through: a quotation that is left open and takes in the cells after it.
// A cell that holds a line end, or the start of a quoted cell, must be quoted correctly in the row's raw text.
func (d delimited) closesQuotes(cells []string, raw []byte) bool {
	next := string(d.separator)
	for _, cell := range cells {
		if !strings.Contains(cell, "\n") && !strings.Contains(cell, next+`"`) && !strings.Contains(cell, next+` "`) {
			continue
		}
		_, rest, found := bytes.Cut(raw, []byte(`"`+strings.ReplaceAll(cell, `"`, `""`)+`"`))
		if !found {
			return false
		}
		raw = rest
	}
	return true
}
