package settle

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/sheet"
	"github.com/tieout/tieout/internal/words"
)

// lineVisitor takes a line with what is wrong with it.
type lineVisitor = func(settlement.Judged, []settlement.Difference) error

// workbook writes a report for people.
type workbook struct {
	*sheet.Book
	words.Voice
	report settlement.Report
}

// Remarks says what was guessed, and what the files' readers want a person to check.
func (c *Compared) Remarks(voice words.Voice) (remarks []string) {
	switch {
	case !c.Guessed:
	case c.Depositor == "":
		remarks = append(remarks, voice.T("No payer on the bank's statement looks like the gateway. Name the depositor."))
	default:
		remarks = append(remarks, voice.T("The credits from %s were taken for the gateway's. Name the depositor if that is wrong.", c.Depositor))
	}
	for _, note := range c.Notes {
		remarks = append(remarks, voice.Say(note))
	}
	return remarks
}

// WriteXLSX writes the comparison: its summary, differences, payouts, and lines.
func (c *Compared) WriteXLSX(w io.Writer, voice words.Voice) error {
	return sheet.Write(w, func(book *sheet.Book) error {
		judge := settlement.NewJudge(c.comparison.Rules)
		return workbook{book, voice, c.Report}.fill(func(visit lineVisitor) error {
			return c.eachLine(func(given adapters.SettlementLine) error {
				line, _, err := judge.Keep(given)
				if err != nil {
					return err
				}
				judged := judge.Judge(line)
				return visit(judged, judged.Differences())
			})
		})
	})
}

// WriteXLSX writes a report of the gateway, with the lines that are paid out on its days.
func (s *Settlement) WriteXLSX(ctx context.Context, w io.Writer, voice words.Voice, report settlement.Report) error {
	return sheet.Write(w, func(book *sheet.Book) error {
		return workbook{book, voice, report}.fill(func(visit lineVisitor) error {
			return s.store.EachLine(ctx, s.gateway, func(line settlement.Judged, found []settlement.Difference) error {
				if len(found) == 0 && !report.Days.Contains(line.PayoutOn) {
					return nil
				}
				return visit(line, found)
			})
		})
	})
}

// WriteReviewXLSX writes what an open review is about, to send to the gateway.
func (s *Settlement) WriteReviewXLSX(ctx context.Context, w io.Writer, voice words.Voice, review books.Review) error {
	report, err := s.store.Report(ctx, s.gateway)
	if err != nil {
		return err
	}
	report.Differences = slices.DeleteFunc(report.Differences, func(d settlement.Difference) bool { return d.ReviewID != review.ID })
	if len(report.Differences) == 0 {
		return books.ErrNotFound
	}
	orders := ordersOf(report)
	return sheet.Write(w, func(book *sheet.Book) error {
		out, cause := workbook{book, voice, report}, report.Differences[0]
		out.differences()
		out.startLines()
		return s.store.EachLine(ctx, s.gateway, func(line settlement.Judged, found []settlement.Difference) error {
			ofPayout := cause.IsOfPayout() && line.Payout().String() == cause.Keys[0]
			if !ofPayout && orders[line.Reference] == "" && !slices.ContainsFunc(found, cause.IsOf) {
				return nil
			}
			return out.line(line, found, orders[line.Reference])
		})
	})
}

func ordersOf(report settlement.Report) map[string]books.ReviewKind {
	kinds := map[string]books.ReviewKind{}
	for _, d := range report.Differences {
		if d.IsOfOrder() {
			kinds[d.Reference] = d.Kind
		}
	}
	return kinds
}

// fill leaves errors of single rows to the book, which keeps the first.
func (b workbook) fill(eachLine func(lineVisitor) error) error {
	b.summary()
	b.differences()
	b.payouts()
	b.startLines()
	orders := ordersOf(b.report)
	return eachLine(func(line settlement.Judged, found []settlement.Difference) error {
		return b.line(line, found, orders[line.Reference])
	})
}

func (b workbook) amount(minor int64) sheet.Cell { return sheet.Amount(minor, b.report.Currency) }

func (b workbook) summary() {
	b.Sheet(b.T("Summary"), sheet.Wide(b.T("Settlement")), sheet.Medium(string(b.report.Currency)))
	_ = b.Row(sheet.Text(b.SettlementHeadline(b.report)))
	for _, step := range b.Bridge(b.report) {
		_ = b.Row(sheet.Text(step.Name), b.amount(step.Amount))
	}
	for _, note := range b.SettlementNotes(b.report) {
		_ = b.Row(sheet.Text(note))
	}
}

func (b workbook) differences() {
	b.Sheet(b.T("Differences"), sheet.Medium(b.T("Kind")), sheet.Medium(b.T("Reference")), sheet.Narrow(b.T("Since")), sheet.Narrow(b.T("Count")),
		sheet.Medium(b.T("Amount")), sheet.Wide(b.T("What was found")), sheet.Wide(b.T("Likely cause")))
	for _, d := range b.report.Differences {
		_ = b.Row(sheet.Text(b.Word(string(d.Kind))), sheet.Text(d.Reference), sheet.Text(d.Since), sheet.Count(d.Count), b.amount(d.Amount),
			sheet.Text(b.SettlementDifference(b.report, d)), sheet.Text(b.LikelyCause(d)))
	}
}

func (b workbook) payouts() {
	b.Sheet(b.T("Payouts"), sheet.Narrow(b.T("Day")), sheet.Medium(b.T("Provider's id")), sheet.Narrow(b.T("Count")), sheet.Medium(b.T("Gross")),
		sheet.Medium(b.T("Fee")), sheet.Medium(b.T("VAT")), sheet.Medium(b.T("Held back")), sheet.Medium(b.T("Expected")),
		sheet.Medium(b.T("Received")), sheet.Narrow(b.T("Received on")), sheet.Medium(b.T("Status")))
	for _, p := range b.report.Payouts {
		_ = b.Row(sheet.Text(p.On), sheet.Text(p.ID), sheet.Count(p.Count), b.amount(p.Gross), b.amount(p.Fee), b.amount(p.VAT), b.amount(p.Held),
			b.amount(p.Expected), b.amount(p.Received), sheet.Text(p.ReceivedOn), sheet.Text(b.Word(p.State())))
	}
}

func (b workbook) startLines() {
	b.Sheet(b.T("Lines"), sheet.Wide(b.T("Reference")), sheet.Narrow(b.T("Kind")), sheet.Narrow(b.T("Day")), sheet.Medium(b.T("Gross")),
		sheet.Narrow(b.T("Fee")), sheet.Narrow(b.T("VAT")), sheet.Medium(b.T("Net")), sheet.Medium(b.T("Fee and VAT by contract")),
		sheet.Narrow(b.T("Paid out on")), sheet.Medium(b.T("Day by contract")), sheet.Medium(b.T("Differences")))
}

func (b workbook) line(l settlement.Judged, found []settlement.Difference, ofOrder books.ReviewKind) error {
	var kinds []string
	for _, d := range found {
		kinds = append(kinds, b.Word(string(d.Kind)))
	}
	if ofOrder != "" {
		kinds = append(kinds, b.Word(string(ofOrder)))
	}
	var agreed sheet.Cell
	if l.FeeChecked {
		agreed = b.amount(l.Agreed.Total())
	}
	return b.Row(sheet.Text(l.Reference), sheet.Text(b.Word(string(l.Kind))), sheet.Text(l.SoldOn), b.amount(l.Gross), b.amount(l.Charged.Fee),
		b.amount(l.Charged.VAT), b.amount(l.Net), agreed, sheet.Text(l.PayoutOn), sheet.Text(l.DueOn), sheet.Text(strings.Join(kinds, ", ")))
}
