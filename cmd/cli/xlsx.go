package cli

import (
	"io"
	"os"
	"path/filepath"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/sheet"
)

// xlsxFlag is for commands whose output people read in Excel.
type xlsxFlag struct {
	XLSX string `name:"xlsx" placeholder:"FILE" help:"Write an Excel workbook, with amounts in major units."`
}

// save puts the file in place only once it is whole, so that half a report never passes for one.
func (f xlsxFlag) save(write func(io.Writer) error) error {
	partial, err := os.CreateTemp(filepath.Dir(f.XLSX), ".tieout-*.xlsx")
	if err != nil {
		return about("--xlsx "+f.XLSX, err)
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	if err := write(partial); err != nil {
		return err
	}
	if err := partial.Close(); err != nil {
		return err
	}
	return os.Rename(partial.Name(), f.XLSX)
}

func (f xlsxFlag) saveBook(fill func(*sheet.Book) error) error {
	return f.save(func(w io.Writer) error { return sheet.Write(w, fill) })
}

func (s *system) journalSheet(in *invocation, book *sheet.Book, period adapters.Period) error {
	v, zone := s.voice, s.config.Timezone.Location
	book.Sheet(v.T("Journal"), append([]sheet.Column{
		sheet.Medium(v.T("Booked at")), sheet.Medium(v.T("Occurred at")), sheet.Wide(v.T("Entry")), sheet.Medium(v.T("Kind")), sheet.Wide(v.T("Reference")),
	}, s.accountColumns()...)...)
	return s.store.Views.EachJournalLine(in.ctx, period, func(l books.JournalLine) error {
		return book.Row(append([]sheet.Cell{
			sheet.Time(l.BookedAt.In(zone)), sheet.Time(l.OccurredAt.In(zone)), sheet.Text(l.Entry), sheet.Text(v.Word(l.Kind)), sheet.Text(l.Reference),
		}, s.accountCells(l)...)...)
	})
}

func (s *system) balancesSheet(in *invocation, book *sheet.Book, day books.Day) error {
	book.Sheet(s.voice.T("Balances")+" "+string(day), s.accountColumns()...)
	return s.store.Views.EachBalance(in.ctx, day.Add(1).At(0, s.config.Timezone), func(l books.JournalLine) error {
		return book.Row(s.accountCells(l)...)
	})
}

func (s *system) accountColumns() []sheet.Column {
	v := s.voice
	return []sheet.Column{
		sheet.Medium(v.T("Account")), sheet.Medium(v.T("Holder")), sheet.Narrow(v.T("Currency")), sheet.Medium(v.T("Debit")), sheet.Medium(v.T("Credit")),
	}
}

func (s *system) accountCells(l books.JournalLine) []sheet.Cell {
	debit, credit := sheet.Amount(l.Amount, l.Currency), sheet.Cell{}
	if l.Amount < 0 {
		debit, credit = sheet.Cell{}, sheet.Amount(-l.Amount, l.Currency)
	}
	return []sheet.Cell{sheet.Text(s.voice.Word(string(l.Account))), sheet.Text(l.Holder), sheet.Text(l.Currency), debit, credit}
}
