package words

import (
	"maps"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

func (v Voice) runAlert(bank string, r debt.RunReport) Notice {
	sum := func(tally debt.Tally) string {
		return v.Plural(tally.Count, "%s withdrawal, %s", "%s withdrawals, %s", v.Money(adapters.Money{Amount: tally.Amount, Currency: r.Currency}))
	}
	lines := []string{v.T("%s, %s: the day's run has ended. Collected: %s", bank, r.Day, sum(r.Collected))}
	add := func(label string, tally debt.Tally) {
		if tally.Count > 0 {
			lines = append(lines, label+": "+sum(tally))
		}
	}
	for _, cause := range slices.Sorted(maps.Keys(r.Refused)) {
		add(v.T("Refused (%s)", v.Word(string(cause))), r.Refused[cause])
	}
	add(v.T("Failed without a refusal"), r.Failed)
	add(v.T("Returned by the bank"), r.Returned)
	add(v.T("Not sent"), r.Unsent)
	add(v.T("Withdrawn, and not booked yet"), r.Unbooked)
	add(v.T("Still unclear"), r.Unclear)
	if r.Unclear.Count+r.Unbooked.Count > 0 {
		lines = append(lines, v.next(v.T("these advances are not debited again meanwhile. Each that does not settle by itself gets a review.")))
	}
	return v.notice("/sellers", v.T("Open sellers"), lines...)
}

// AgeBand says by how long the advances of a band are overdue.
func (v Voice) AgeBand(band debt.AgeBand) string {
	switch {
	case band.From == 0:
		return v.T("Not overdue")
	case band.Through == 0:
		return v.T("Over %d days", band.From-1)
	}
	return v.T("%d to %d days", band.From, band.Through)
}

func (v Voice) pauseAlert(p books.Pause) Notice {
	if p.OfGateway && p.Cause != "" {
		return v.cancelPauseAlert(p)
	}
	headline, advice := v.T("%s: paused by %s", p.Source, p.PausedBy), v.T("run `tieout resume %s` to go on.", p.Source)
	switch p.Cause {
	case "":
		return v.notice("/", v.T("Open the console"), v.T("%s: resumed by %s", p.Source, p.PausedBy), p.Reason)
	case books.PausedByUnclear:
		headline = v.T("%s: paused itself after a run of unclear answers", p.Source)
		advice = v.T("check the bank's status and see the unclear withdrawals settle, then run `tieout resume %s`.", p.Source)
	case books.PausedByOurFault:
		headline = v.T("%s: paused itself after a run of refusals that are our fault", p.Source)
		advice = v.T("check our limits, credentials and contract at the bank, then run `tieout resume %s`.", p.Source)
	case books.PausedByRestore:
		headline = v.T("%s: paused itself, because the database seems to have been restored", p.Source)
		advice = v.T("it may have forgotten withdrawals. Reconcile the gap as the runbook says before you run `tieout resume %s`.", p.Source)
	}
	return v.notice("/", v.T("Open the console"), headline, p.Reason,
		v.T("Nothing new is sent. What was sent is still confirmed and applied."), v.next(advice))
}

func (v Voice) brokenBooksAlert(a books.Alert) Notice {
	lines := []string{v.Plural(a.Count, "The books do not hold: %s figure is off", "The books do not hold: %s figures are off")}
	for _, discrepancy := range a.Discrepancies {
		lines = append(lines, v.Discrepancy(discrepancy))
	}
	return v.notice("/", v.T("Open the console"),
		append(lines, v.next(v.T("pause collection, run `tieout verify`, and find who changed the tables.")))...)
}

// Discrepancy names a figure that is off.
func (v Voice) Discrepancy(d books.Discrepancy) string {
	return v.T("%s: %s is %s, but %s by %s", d.Subject, d.Figure, Count(int(d.Stored)), Count(int(d.Expected)), d.Against)
}
