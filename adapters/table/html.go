package table

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// page is HTML, which many banks send under the name .xls. The rows of all its tables are read as one, because the
// header often has a table to itself so that it stays put while the rest scrolls.
type page struct {
	open openText
}

func (p page) read(work *budget.Work, yield func(line) bool) error {
	text, err := p.open()
	if err != nil {
		return err
	}
	return new(pageScanner).scan(text, work, yield)
}

// pageScanner works on tokens and builds no tree, so a long page takes no more memory than a short one.
type pageScanner struct {
	ready      []line
	rows       int
	openTables int
	cells      []string
	// rowBytes is the length of the cells so far, and written the number of those that the page itself has.
	rowBytes, written int
	// spans holds, for each column, how many more rows a merged cell covers.
	spans []int

	text             strings.Builder
	inCell, unseen   bool
	colspan, rowspan int
}

func (s *pageScanner) scan(text io.Reader, work *budget.Work, yield func(line) bool) error {
	tokens := html.NewTokenizer(text)
	tokens.SetMaxBuf(budget.TextBytes)
	for {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			if errors.Is(tokens.Err(), html.ErrBufferExceeded) {
				return s.tooLong()
			}
			if !errors.Is(tokens.Err(), io.EOF) {
				return phrase.New("after row %d: %w", s.rows, tokens.Err())
			}
			if s.openTables > 0 {
				return phrase.New("the file is cut off after row %d; download it again", s.rows)
			}
			return nil
		case html.TextToken:
			if !s.unseen {
				s.text.Write(tokens.Text())
			}
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			s.tag(tokens.Token(), kind != html.EndTagToken)
		}
		if s.rowBytes+s.text.Len() > budget.TextBytes || len(s.cells) > budget.Columns {
			return s.tooLong()
		}
		for _, line := range s.ready {
			if err := work.AddRow(line.gaps); err != nil {
				return phrase.New("row %d: %w", line.number, err)
			}
			if !yield(line) {
				return nil
			}
		}
		s.ready = s.ready[:0]
	}
}

func (s *pageScanner) tooLong() error {
	return budget.Exceeded("row %d is beyond the limit of %d cells or %d MiB",
		s.rows+1, budget.Columns, budget.TextBytes>>20)
}

func (s *pageScanner) tag(token html.Token, opens bool) {
	switch token.DataAtom {
	case atom.Script, atom.Style, atom.Title:
		s.unseen = token.Type == html.StartTagToken
	case atom.Td, atom.Th:
		s.endText()
		s.inCell, s.colspan, s.rowspan = opens, span(token, "colspan"), span(token, "rowspan")
	case atom.Tr:
		s.endRow()
	case atom.Table:
		s.endRow()
		s.spans = nil
		if opens {
			s.openTables++
		} else if s.openTables > 0 {
			s.openTables--
		}
	case atom.Br, atom.P, atom.Div, atom.Li, atom.Caption, atom.H1, atom.H2, atom.H3, atom.H4:
		if s.inCell {
			s.text.WriteByte(' ')
		} else {
			s.endText()
		}
	}
}

func span(token html.Token, name string) int {
	for _, attribute := range token.Attr {
		if attribute.Key == name {
			count, _ := strconv.Atoi(attribute.Val)
			return min(max(count, 1), budget.Columns)
		}
	}
	return 1
}

// endText ends a cell, or a passage between tables. A merged cell has its text in its first place, as in Excel.
func (s *pageScanner) endText() {
	text := strings.Join(strings.Fields(s.text.String()), " ")
	s.text.Reset()
	if !s.inCell {
		if text != "" {
			s.ready = append(s.ready, line{number: s.rows, cells: []string{text}, aside: true})
		}
		return
	}
	s.inCell = false
	s.rowBytes += len(text)
	s.written++
	s.skipMerged()
	for range s.colspan {
		if len(s.spans) == len(s.cells) {
			s.spans = append(s.spans, 0)
		}
		s.spans[len(s.cells)] = s.rowspan - 1
		s.cells, text = append(s.cells, text), ""
	}
}

func (s *pageScanner) skipMerged() {
	for len(s.cells) < len(s.spans) && s.spans[len(s.cells)] > 0 {
		s.spans[len(s.cells)]--
		s.cells = append(s.cells, "")
	}
}

func (s *pageScanner) endRow() {
	if s.endText(); s.cells == nil {
		return
	}
	s.skipMerged()
	s.rows++
	s.ready = append(s.ready, line{number: s.rows, cells: s.cells, gaps: len(s.cells) - s.written})
	s.cells, s.rowBytes, s.written = nil, 0, 0
}
