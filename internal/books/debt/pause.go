package debt

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Counts reports whether the stop switch counts the answer: it is the bank's to a withdrawal itself.
func (a BankAnswer) Counts() bool { return a.Trigger == books.BySending && !a.NotSent }

// Count trips the switch after a run of unclear answers, or of refusals that are our fault. Any other answer ends both runs.
func (r BankRules) Count(p books.Pause, answers []BankAnswer, now time.Time) (books.Pause, books.Effects) {
	var effects books.Effects
	for _, answer := range answers {
		verdict := answer.Verdict
		streak, cause, limit := &p.Streaks.Unclear, books.PausedByUnclear, r.PauseAfterUnclear
		switch {
		case verdict.Outcome == adapters.Failed && verdict.Refusal == adapters.OurFault:
			streak, cause, limit = &p.Streaks.OurFault, books.PausedByOurFault, r.PauseAfterOurFault
		case verdict.Outcome == adapters.Failed || verdict.Outcome == adapters.Approved:
			p.Streaks = books.Streaks{}
			continue
		}
		*streak++
		if *streak >= limit {
			stop := books.Stop{Cause: cause, Count: *streak, Code: books.Printable(verdict.Code), At: now}
			stop.Reason = fmt.Sprintf("%d such answers in a row; the last had the code %s", stop.Count, stop.Code)
			tripped, news := p.Set(stop)
			p, effects.Alerts = tripped, append(effects.Alerts, news.Alerts...)
		}
	}
	return p, effects
}
