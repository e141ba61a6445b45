package closing

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/sheet"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store/months"
)

// WriteXLSX writes a month's workbook.
func (r Reporter) WriteXLSX(ctx context.Context, w io.Writer, v words.Voice, state months.State) error {
	return sheet.Write(w, func(book *sheet.Book) error { return r.fill(ctx, book, v, state) })
}

// fill leaves errors of single rows to the book, which keeps the first.
func (r Reporter) fill(ctx context.Context, book *sheet.Book, v words.Voice, state months.State) error {
	book.Sheet(v.T("Summary"), sheet.Wide(string(state.Month)))
	for _, line := range r.Lines(v, state) {
		_ = book.Row(sheet.Text(line))
	}
	book.Sheet(v.T("Trial balance"), sheet.Medium(v.T("Account")), sheet.Medium(v.T("Holder")), sheet.Narrow(v.T("Currency")),
		sheet.Medium(v.T("Opening balance")), sheet.Medium(v.T("Debit")), sheet.Medium(v.T("Credit")), sheet.Medium(v.T("Closing balance")))
	err := r.Months.EachTurnover(ctx, state.Month, func(t books.Turnover) error {
		return book.Row(sheet.Text(v.Word(string(t.Account))), sheet.Text(t.Holder), sheet.Text(t.Currency), sheet.Amount(t.Opening, t.Currency),
			sheet.Amount(t.Debits, t.Currency), sheet.Amount(t.Credits, t.Currency), sheet.Amount(t.Closing(), t.Currency))
	})
	if err != nil {
		return err
	}
	sheets := itemSheets{book: book, voice: v, end: state.Month.Add(1).First().Add(-1), waiting: monthSheets(v)}
	err = r.Months.EachItem(ctx, state, sheets.add)
	sheets.reach("")
	return err
}

type itemSheet struct {
	name         months.Sheet
	title        string
	ages, isFile bool
}

// monthSheets are in the order of their names, in which the items come.
func monthSheets(v words.Voice) []itemSheet {
	return []itemSheet{
		{name: months.Advances, title: v.T("Advances by age"), ages: true},
		{name: months.Decisions, title: v.T("Decisions of people")},
		{name: months.Differences, title: v.T("Differences by age"), ages: true},
		{name: months.Files, title: v.T("Source files"), isFile: true},
		{name: months.Receivable, title: v.T("Gateways' open items"), ages: true},
		{name: months.Rules, title: v.T("Decisions of rules")},
		{name: months.Suspense, title: v.T("Suspense"), ages: true},
	}
}

type itemSheets struct {
	book    *sheet.Book
	voice   words.Voice
	end     books.Day
	current itemSheet
	waiting []itemSheet
}

// reach starts each sheet up to the named one, so that those without items are there too.
func (s *itemSheets) reach(name months.Sheet) {
	for v := s.voice; (name == "" || s.current.name != name) && len(s.waiting) > 0; {
		s.current, s.waiting = s.waiting[0], s.waiting[1:]
		columns := []sheet.Column{sheet.Medium(v.T("Holder")), sheet.Wide(v.T("Reference")), sheet.Medium(v.T("Kind")), sheet.Narrow(v.T("Day"))}
		if s.current.isFile {
			s.book.Sheet(s.current.title, append(columns, sheet.Wide("SHA-256"))...)
			continue
		}
		columns = append(columns, sheet.Narrow(v.T("Currency")), sheet.Medium(v.T("Amount")))
		if s.current.ages {
			columns = append(columns, sheet.Medium(v.T("Days at the month's end")))
		}
		s.book.Sheet(s.current.title, append(columns, sheet.Wide(v.T("Description")))...)
	}
}

func (s *itemSheets) add(item months.Item) error {
	s.reach(item.Sheet)
	cells := []sheet.Cell{sheet.Text(item.Source), sheet.Text(item.Reference), sheet.Text(s.voice.Word(item.Kind)), sheet.Text(item.Since)}
	if !s.current.isFile {
		cells = append(cells, sheet.Text(item.Currency), sheet.Amount(item.Amount, item.Currency))
	}
	if utc := (books.Zone{Location: time.UTC}); s.current.ages {
		cells = append(cells, sheet.Count(int(s.end.At(0, utc).Sub(cmp.Or(item.Since, s.end).At(0, utc)).Hours())/24))
	}
	return s.book.Row(append(cells, sheet.Text(item.Detail))...)
}
