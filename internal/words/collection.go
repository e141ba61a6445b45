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
		lines = append(lines, v.next(v.T("wait. tieout keeps working on the unclear and unbooked withdrawals, and does not debit their advances again. It opens a review for each one that it cannot settle.")))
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

func (v Voice) pauseAlert(p books.Pause, stop books.Stop) Notice {
	stop.Cause, stop.Reason = p.Cause, p.Reason
	if p.OfGateway && p.Cause != "" {
		return v.cancelPauseAlert(p, stop)
	}
	headline, advice := v.T("%s: paused by %s", p.Source, p.PausedBy), v.T("when the reason no longer applies, run `tieout resume %s`.", p.Source)
	switch p.Cause {
	case "":
		return v.notice("/", v.T("Open the console"), v.T("%s: resumed by %s", p.Source, p.PausedBy), p.Reason)
	case books.PausedByUnclear:
		headline = v.T("%s: paused itself after too many unclear answers in a row", p.Source)
		advice = v.T("check the bank's status, and wait until each unclear withdrawal has an outcome. Then run `tieout resume %s`.", p.Source)
	case books.PausedByOurFault:
		headline = v.T("%s: paused itself after too many refusals in a row that are our fault", p.Source)
		advice = v.T("check our limits, credentials and contract at the bank, then run `tieout resume %s`.", p.Source)
	case books.PausedByRestore:
		headline = v.T("%s: paused itself, because the database seems to have been restored", p.Source)
		advice = v.T("do not resume yet. The database may lack withdrawals that were sent, so sellers could be debited twice. Follow \"Restoring\" in the runbook, then run `tieout resume %s`.", p.Source)
	}
	return v.notice("/", v.T("Open the console"), headline, v.Stop(stop),
		v.T("tieout sends no new withdrawals. It still confirms and books those that it has sent."), v.next(advice))
}
