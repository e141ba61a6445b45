package words

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

// RunPath is the console's address of a day's run.
func RunPath(source string, day books.Day) string { return fmt.Sprintf("/runs/%s/%s", source, day) }

// Headline says in one line how a run ended.
func (v Voice) Headline(r recon.Report) string {
	outcome := v.T("tied")
	switch r.Result {
	case recon.Incomplete:
		shortfall, _ := v.Shortfall(r)
		outcome = v.T("incomplete: %s", shortfall)
	case recon.Differences:
		outcome = v.Plural(r.DifferenceCount, "%s difference", "%s differences")
	}
	if r.AwaitedCount > 0 {
		outcome += ", " + v.T("%s awaited", Count(r.AwaitedCount))
	}
	return fmt.Sprintf("%s, %s: %s", r.Source, r.Day, outcome)
}

// Shortfall says why a run proves nothing, and what to do about it.
func (v Voice) Shortfall(r recon.Report) (cause, advice string) {
	switch r.Shortfall {
	case recon.NoRecord:
		return v.T("no statement covers the whole day"),
			v.T("import one with `tieout statement import %s FILE`. For a day without rows, add `--from %s`.", r.Source, r.Day)
	case recon.FetchFailed:
		return v.T("the record could not be fetched whole: %s", v.Cause(r.Cause)),
			v.T("check the provider. tieout retries a scheduled run a few times, and then stops. To try again, press “Run again” on the day's page, or run `tieout reconcile %s --date %s`.", r.Source, r.Day)
	case recon.EmptyRecord:
		return v.T("the record is empty, though the ledger moved"),
			v.T("check the account and the credentials. If it really is empty, run `tieout reconcile %s --date %s --trust-empty`.", r.Source, r.Day)
	case recon.SelfCheck:
		return v.T("the matching failed its own check: %s", v.Cause(r.Cause)), v.T("trust no run until this is explained, and report it as a fault in tieout.")
	case recon.RecordChanged:
		return v.T("its record has changed since it was run"),
			v.T("a worker runs it again by itself; `tieout reconcile %s --date %s` does so now.", r.Source, r.Day)
	case recon.DayNotOver:
		return v.T("the day does not end until %s", r.Cause), ""
	default:
		return v.T("no run has finished by its deadline"), v.T("check that a scheduler and a worker are running.")
	}
}

// AdviceOnPage replaces the advice of [Voice.Shortfall] where the day's page has a form for it. waiting says that a
// worker will run the day again.
func (v Voice) AdviceOnPage(r recon.Report, waiting bool) string {
	switch {
	case r.Shortfall == recon.NoRecord && r.Basis.From == recon.FromFile:
		return v.T("upload one on this page. For a day without rows, fill in “First day”.")
	case r.Shortfall == recon.EmptyRecord && !r.TrustedEmpty:
		return v.T("check the account and the credentials. If the day really is empty, confirm that on this page.")
	case r.Shortfall == recon.FetchFailed && waiting:
		return v.T("check the provider. tieout will try again by itself.")
	case r.Shortfall == recon.FetchFailed:
		return v.T("check the provider, then press “Run again”. tieout will not try again by itself.")
	case r.Shortfall == recon.RecordChanged, r.Shortfall == recon.EmptyRecord:
		return v.T("a worker runs the day again by itself.")
	}
	return ""
}

// Notes are what else a reader of the report should know.
func (v Voice) Notes(r recon.Report) (notes []string) {
	if d := r.Drift; d.Hours > 0 {
		notes = append(notes, v.T("All %s unmatched rows fall in %s. The cut-off or the time zone may be wrong by up to %d h.", Count(d.Count), strings.Join(d.Windows, ", "), d.Hours))
	}
	if d := r.Drift; d.Status != "" {
		notes = append(notes, v.T("All %s unmatched rows have the status %s. Check `statuses` in the configuration.", Count(d.Count), v.Verbatim(d.Status)))
	}
	for _, change := range r.BasisChanges {
		notes = append(notes, v.T("The basis has changed: %s", v.Verbatim(change.String())))
	}
	for _, aside := range r.SetAside {
		notes = append(notes, v.setAside(aside))
	}
	for _, by := range r.ByRules {
		money := v.Money(recon.Totals{Currency: by.Currency}.Money(by.Amount))
		notes = append(notes, v.Plural(by.Count, "%s difference decided by rule %d: %s", "%s differences decided by rule %d: %s", by.RuleID, money))
	}
	for _, handed := range r.HandedOver {
		notes = append(notes, v.T("%s has no outcome yet, and waits in review %d.", handed.Reference, handed.ReviewID)+" "+v.proposal(handed.Record, handed.Proposed))
	}
	if slices.Contains(r.Unproven, recon.OnlyReported) {
		notes = append(notes, v.T("Only reported payments are compared, so a payment that was never reported cannot be found."))
	}
	if slices.Contains(r.Unproven, recon.OnlyByTotal) {
		notes = append(notes, v.T("Withdrawals are compared by their daily total, so errors that cancel out cannot be found."))
	}
	return notes
}

// setAside does not count accepted rows, since in their tally a missing row cancels an extra one.
func (v Voice) setAside(aside recon.SetAside) string {
	money := v.Money(recon.Totals{Currency: aside.Currency}.Money(aside.Amount))
	if aside.IsAccepted() {
		return v.T("Accepted differences are set aside: %s", money)
	}
	if aside.Rule == "not reported" {
		return v.Plural(aside.Count, "%s row set aside as not reported: %s", "%s rows set aside as not reported: %s", money)
	}
	return v.Plural(aside.Count, "%s row set aside as %s: %s", "%s rows set aside as %s: %s", v.Verbatim(aside.Rule), money)
}

func (v Voice) proposal(record books.Side, proposed books.Action) string {
	switch {
	case proposed == books.MarkSucceeded:
		return v.T("The daily record has it, for %s. Proposed: mark it succeeded.", v.Money(record.Money))
	case proposed == books.MarkFailed:
		return v.T("The complete daily record lacks it. Proposed: mark it failed.")
	case record.Count > 0:
		return v.T("The daily record has it with a different amount: %s.", v.Money(record.Money))
	default:
		return v.T("The daily record does not show its outcome yet.")
	}
}

// Hint says what reconciliation suggests for a review, or nothing.
func (v Voice) Hint(r books.Review) string {
	switch e := r.Evidence; {
	case r.Kind == books.PaidTwice:
	case e.Ours.Status == debt.CreditBookedAlready:
		return v.T("Credits that may be this money have been booked to the seller already. If it is the same money, reverse the repayment.")
	case e.Partner.Status == string(books.RepaymentEntry):
		return v.T("It may be the repayment of the advance %s, of the same amount, recorded at %s.", e.Partner.Reference, v.Time(r.Source, e.Partner.At))
	case e.Partner.Reference != "":
		return v.T("It may be the ledger's row %s, which has the same amount and the time %s.", e.Partner.Reference, v.Time(r.Source, e.Partner.At))
	case e.Proposed != "" || e.Record.Count > 0:
		return v.proposal(e.Record, e.Proposed)
	}
	return ""
}

func (v Voice) reconciledAlert(r recon.Report) Notice {
	lines := []string{v.Headline(r)}
	for _, t := range r.Totals {
		lines = append(lines, v.T("The provider has %s (rows: %s), and the ledger has %s (rows: %s).",
			v.Money(t.Money(t.Outside.Amount)), Count(t.Outside.Count), v.Money(t.Money(t.Ledger.Amount)), Count(t.Ledger.Count)))
	}
	var advice []string
	for _, f := range r.Largest {
		lines = append(lines, fmt.Sprintf("%s  %s, %s  %s", f.Reference, v.AboutFinding(f).Heading, v.In(r.Source, f.At()).Format("01-02 15:04"), v.Signed(f.Gap())))
		next := v.T("Next, for %s: %s", v.KindTerm(f), v.AboutFinding(f).Advice)
		if last, decided := r.Precedents[f.Kind]; decided {
			next += " " + v.Precedent([]books.Decision{last})
		}
		if !slices.Contains(advice, next) {
			advice = append(advice, next)
		}
	}
	if more := r.DifferenceCount - len(r.Largest); more > 0 {
		lines = append(lines, v.T("and %s more", Count(more)))
	}
	return v.notice(RunPath(r.Source, r.Day), v.T("Open the report"), slices.Concat(lines, v.Notes(r), advice)...)
}

func (v Voice) incompleteAlert(r recon.Report) Notice {
	_, advice := v.Shortfall(r)
	return v.notice(RunPath(r.Source, r.Day), v.T("Open the report"),
		v.Headline(r), v.rawLine(v.RawText(r.Cause)), v.T("Nothing is proven about this day."), v.next(advice))
}

func (v Voice) reminderAlert(waiting []books.Waiting) Notice {
	total, lines := 0, []string{""}
	for i, w := range waiting {
		if total += w.Count; i < summaryLines {
			lines = append(lines, v.T("%s: %s × %s, %s, the oldest from %s",
				v.SourceName(w.Source), Count(w.Count), v.Kind(w.Kind), v.Money(w.Money()), books.DayOf(v.In(w.Source, w.Oldest))))
		}
	}
	lines[0] = v.Plural(total, "%s review from an earlier day is still open", "%s reviews from earlier days are still open")
	lines = append(lines, v.next(v.T("decide them, the oldest first.")))
	return v.notice("/reviews", v.T("Open reviews"), lines...)
}
