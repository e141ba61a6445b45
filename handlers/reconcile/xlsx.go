package reconcile

import (
	"context"
	"io"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sheet"
	"github.com/tieout/tieout/internal/words"
)

// WriteXLSX writes reports for people: a sheet each of their totals, their findings and their decided differences.
func (r *Reconciler) WriteXLSX(ctx context.Context, w io.Writer, v words.Voice, reports ...recon.Report) error {
	return sheet.Write(w, func(book *sheet.Book) error {
		out := workbook{Reconciler: r, book: book, v: v, reports: reports}
		if err := out.totals(ctx); err != nil {
			return err
		}
		if err := out.findings(ctx); err != nil {
			return err
		}
		return out.decided(ctx)
	})
}

type workbook struct {
	*Reconciler
	book    *sheet.Book
	v       words.Voice
	reports []recon.Report
}

// sheet and row begin with the source and the day.
func (w workbook) sheet(name string, columns ...sheet.Column) {
	w.book.Sheet(name, append([]sheet.Column{sheet.Narrow(w.v.T("Source")), sheet.Narrow(w.v.T("Day"))}, columns...)...)
}

func (w workbook) row(report recon.Report, cells ...sheet.Cell) error {
	return w.book.Row(append([]sheet.Cell{sheet.Text(report.Source), sheet.Text(report.Day)}, cells...)...)
}

func (w workbook) time(moment time.Time) sheet.Cell {
	return sheet.Time(moment.In(w.Timezone.Location))
}

func (w workbook) totals(ctx context.Context) error {
	v := w.v
	w.sheet(v.T("Totals"), sheet.Narrow(v.T("Result")), sheet.Wide(v.T("Description")), sheet.Narrow(v.T("Count")),
		sheet.Medium(v.T("Amount")), sheet.Narrow(v.T("Currency")))
	for _, report := range w.reports {
		listed, err := w.store.Listed(ctx, report)
		if err != nil {
			return err
		}
		result := sheet.Text(v.Word(string(report.Result)))
		if err := w.row(report, result, sheet.Text(v.Headline(report))); err != nil {
			return err
		}
		for _, sum := range v.Sums(report, listed) {
			for _, part := range sum.Parts {
				var count sheet.Cell
				if part.Counted {
					count = sheet.Count(part.Count)
				}
				err := w.row(report, result, sheet.Text(part.Name), count, sheet.Amount(part.Amount, sum.Currency), sheet.Text(sum.Currency))
				if err != nil {
					return err
				}
			}
		}
		for _, note := range v.Notes(report) {
			if err := w.row(report, result, sheet.Text(note)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w workbook) findings(ctx context.Context) error {
	v := w.v
	w.sheet(v.T("Differences"), sheet.Narrow(v.T("Status")), sheet.Medium(v.T("Kind")), sheet.Wide(v.T("Reference")),
		sheet.Medium(v.T("The provider")), sheet.Narrow(v.T("Currency")), sheet.Medium(v.T("Time")),
		sheet.Medium(v.T("Our books")), sheet.Narrow(v.T("Currency")), sheet.Medium(v.T("Time")),
		sheet.Narrow(v.T("Last code")), sheet.Wide(v.T("Description")), sheet.Narrow(v.T("Rule")), sheet.Narrow(v.Word("review")))
	for _, report := range w.reports {
		err := w.store.EachFinding(ctx, report, writtenClasses, 0, func(f recon.Finding) error {
			var review sheet.Cell
			if f.ReviewID != 0 {
				review = sheet.ID(f.ReviewID)
			}
			return w.row(report, sheet.Text(v.Word(string(f.Class))), sheet.Text(v.KindTerm(f)), sheet.Text(f.Reference),
				sheet.Amount(f.OutsideAmount, f.OutsideCurrency), sheet.Text(f.OutsideCurrency), w.time(books.TimeOrZero(f.OutsideAt)),
				sheet.Amount(f.LedgerAmount, f.LedgerCurrency), sheet.Text(f.LedgerCurrency), w.time(books.TimeOrZero(f.LedgerAt)),
				sheet.Text(f.Status), sheet.Text(f.Text), sheet.Text(f.Rule), review)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (w workbook) decided(ctx context.Context) error {
	v := w.v
	w.sheet(v.T("Decided"), sheet.Wide(v.T("Reference")), sheet.Wide(v.T("Kind")), sheet.Medium(v.T("Amount")), sheet.Narrow(v.T("Currency")),
		sheet.Wide(v.T("Decision")), sheet.Wide(v.T("Reason")), sheet.Medium(v.T("Time")), sheet.Narrow(v.Word("review")))
	for _, report := range w.reports {
		decided, err := w.store.Decided(ctx, report, 0)
		if err != nil {
			return err
		}
		for _, d := range decided {
			err := w.row(report, sheet.Text(d.Reference), sheet.Text(v.Kind(d.Kind)), sheet.Amount(d.Amount, d.Currency), sheet.Text(d.Currency),
				sheet.Text(v.Outcome(d)), sheet.Text(d.Reason), w.time(d.ClosedAt), sheet.ID(d.ReviewID))
			if err != nil {
				return err
			}
		}
	}
	return nil
}
