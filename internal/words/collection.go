package words

import (
	"github.com/tieout/tieout/internal/books"
)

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
