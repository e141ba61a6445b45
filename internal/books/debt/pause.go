package debt

import (
	"fmt"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Pause is the stop switch of a bank. Its own fields are those of the stop that set it, or of a restore since.
type Pause struct {
	Bank     string     `json:"bank"`
	PausedAt *time.Time `json:"paused_at"`
	PausedBy string     `json:"paused_by,omitempty"`
	Cause    PauseCause `json:"cause,omitempty"`
	Reason   string     `json:"reason,omitempty"`
	Stops    []Stop     `json:"-"`
	Version  int        `json:"-"`
	Streaks  Streaks    `json:"-"`
	// Identity is the database's when a person last vouched for it.
	Identity string `json:"-"`
}

// Streaks count the latest answers in a row that were unclear, and that were refusals of our own fault.
type Streaks struct{ Unclear, OurFault int }

// PauseCause says what tripped the stop switch.
type PauseCause string

// The causes of a pause.
const (
	PausedByPerson   PauseCause = "person"
	PausedByUnclear  PauseCause = "unclear_answers"
	PausedByOurFault PauseCause = "our_fault"
	PausedByRestore  PauseCause = "restore"
)

// PauseNews announces a pause or its end.
type PauseNews struct {
	books.Alert
	Pause Pause `json:"pause"`
}

// Alert announces the pause or its end.
func (p Pause) Alert() PauseNews {
	return PauseNews{Alert: books.Alert{Kind: books.PauseAlert, Source: p.Bank}, Pause: p}
}

// Set trips the switch, or adds a reason to a pause. Only a restore is announced on a bank that is paused already.
func (p Pause) Set(stop Stop) (Pause, books.Effects) {
	if p.PausedAt == nil {
		p.Stops = nil
	}
	if slices.ContainsFunc(p.Stops, stop.repeats) {
		return p, books.Effects{}
	}
	p.Stops, p.Version = append(p.Stops, stop), p.Version+1
	if p.PausedAt != nil && stop.Cause != PausedByRestore {
		return p, books.Effects{}
	}
	p.PausedAt, p.PausedBy, p.Cause, p.Reason = &stop.At, stop.By, stop.Cause, stop.Reason
	return p, books.Effects{Alerts: []books.Announcement{p.Alert()}}
}

// CheckLift refuses to lift a pause that has changed since the person saw it.
func (p Pause) CheckLift(seen int) error { return checkLift(p.PausedAt != nil, p.Version, seen) }

// Lift ends the pause of the version that was seen, and vouches for the database of that identity.
func (p Pause) Lift(seen int, identity string, by Stop) (Pause, books.Effects, error) {
	if err := p.CheckLift(seen); err != nil || p.PausedAt == nil {
		return p, books.Effects{}, err
	}
	news := Pause{Bank: p.Bank, PausedBy: by.By, Reason: by.Reason}.Alert()
	return Pause{Bank: p.Bank, Version: p.Version + 1, Identity: identity}, books.Effects{Alerts: []books.Announcement{news}}, nil
}

// Counts reports whether the stop switch counts the answer: it is the bank's to a withdrawal itself.
func (a BankAnswer) Counts() bool { return a.Trigger == books.BySending && !a.NotSent }

// Count trips the switch after a run of unclear answers, or of refusals that are our fault. Any other answer ends both runs.
func (p Pause) Count(answers []BankAnswer, rules BankRules, now time.Time) (Pause, books.Effects) {
	var effects books.Effects
	for _, answer := range answers {
		verdict := answer.Verdict
		streak, cause, limit := &p.Streaks.Unclear, PausedByUnclear, rules.PauseAfterUnclear
		switch {
		case verdict.Outcome == adapters.Failed && verdict.Refusal == adapters.OurFault:
			streak, cause, limit = &p.Streaks.OurFault, PausedByOurFault, rules.PauseAfterOurFault
		case verdict.Outcome == adapters.Failed || verdict.Outcome == adapters.Approved:
			p.Streaks = Streaks{}
			continue
		}
		*streak++
		if *streak >= limit {
			reason := fmt.Sprintf("%d in a row, the last being %s", *streak, books.Printable(verdict.Code))
			tripped, news := p.Set(Stop{Cause: cause, Reason: reason, At: now})
			p, effects.Alerts = tripped, append(effects.Alerts, news.Alerts...)
		}
	}
	return p, effects
}

// DatabaseState is what shows whether the database has been restored.
type DatabaseState struct {
	// PresentIdentity changes when the data is put into another cluster, database or table, and when a standby is promoted.
	PresentIdentity string
	// Sent is the highest number among the withdrawals that were sent to the bank.
	Sent int64
}

// NoticeRestore returns the stop for a restore that the switch does not know of yet. sentBefore is the highest number
// that Redis had seen before the database was read.
func (p Pause) NoticeRestore(state DatabaseState, sentBefore int64, now time.Time) (Stop, bool) {
	stop := Stop{Cause: PausedByRestore, Reason: "the database's identity or timeline has changed", At: now}
	if state.Sent < sentBefore {
		stop.Reason = fmt.Sprintf("the database knows of withdrawals up to number %d, and Redis of number %d", state.Sent, sentBefore)
	}
	return stop, p.Cause != PausedByRestore && (state.Sent < sentBefore || state.PresentIdentity != p.Identity)
}
