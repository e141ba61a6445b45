package books

import (
	"fmt"
	"slices"
	"time"
)

// Stop is one reason for a seller's hold or a source's pause. All are kept until someone who has seen them lifts it.
type Stop struct {
	// By is empty if tieout stopped by itself.
	By     string     `json:"by,omitempty"`
	Cause  PauseCause `json:"cause,omitempty"`
	Reason string     `json:"reason"`
	// Count and Code are the length of the run of answers that tripped the switch, and the code of its last.
	Count int       `json:"count,omitempty"`
	Code  string    `json:"code,omitempty"`
	At    time.Time `json:"at,omitzero"`
}

// Repeats reports whether the stop adds nothing: the same person gave that reason, or tieout stopped for that cause.
func (s Stop) Repeats(earlier Stop) bool {
	return s.By == earlier.By && s.Cause == earlier.Cause && (s.Reason == earlier.Reason || s.By == "")
}

// CheckLift refuses to lift a hold or a pause that has changed since the person saw it. seen is zero if they name no
// version. Sending the same form again is no error.
func CheckLift(stopped bool, version, seen int) error {
	if seen == 0 || seen == version || !stopped && seen+1 == version {
		return nil
	}
	return Conflict("version", "it has changed since you saw it: it is at version %d, not %d", version, seen)
}

// Pause is the stop switch of a bank's withdrawals or a gateway's cancels. Its own fields are those of the stop that set
// it, or of a restore since.
type Pause struct {
	Source   string     `json:"bank"`
	PausedAt *time.Time `json:"paused_at"`
	PausedBy string     `json:"paused_by,omitempty"`
	Cause    PauseCause `json:"cause,omitempty"`
	Reason   string     `json:"reason,omitempty"`
	Stops    []Stop     `json:"-"`
	Version  int        `json:"-"`
	Streaks  Streaks    `json:"-"`
	// Identity is the database's when a person last vouched for it.
	Identity  string     `json:"-"`
	ResumedAt *time.Time `json:"-"`
	// OfGateway says that it holds cancels, not withdrawals.
	OfGateway bool `json:"of_gateway,omitempty"`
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
	PausedByCancels  PauseCause = "many_cancels"
)

// PauseNews announces a pause or its end.
type PauseNews struct {
	Alert
	Pause Pause `json:"pause"`
	// Stop is the latest of the pause's stops.
	Stop Stop `json:"stop,omitzero"`
}

// Alert announces the pause or its end.
func (p Pause) Alert() PauseNews {
	news := PauseNews{Alert: Alert{Kind: PauseAlert, Source: p.Source}, Pause: p}
	if len(p.Stops) > 0 {
		news.Stop = p.Stops[len(p.Stops)-1]
	}
	return news
}

// Set trips the switch, or adds a reason to a pause. Only a restore is announced on a source that is paused already.
func (p Pause) Set(stop Stop) (Pause, Effects) {
	if p.PausedAt == nil {
		p.Stops = nil
	}
	if slices.ContainsFunc(p.Stops, stop.Repeats) {
		return p, Effects{}
	}
	p.Stops, p.Version = append(p.Stops, stop), p.Version+1
	if p.PausedAt != nil && stop.Cause != PausedByRestore {
		return p, Effects{}
	}
	p.PausedAt, p.PausedBy, p.Cause, p.Reason = &stop.At, stop.By, stop.Cause, stop.Reason
	return p, Effects{Alerts: []Announcement{p.Alert()}}
}

// CheckLift refuses to lift a pause that has changed since the person saw it.
func (p Pause) CheckLift(seen int) error { return CheckLift(p.PausedAt != nil, p.Version, seen) }

// Lift ends the pause of the version that was seen, and vouches for the database of that identity.
func (p Pause) Lift(seen int, identity string, by Stop) (Pause, Effects, error) {
	if err := p.CheckLift(seen); err != nil || p.PausedAt == nil {
		return p, Effects{}, err
	}
	news := Pause{Source: p.Source, OfGateway: p.OfGateway, PausedBy: by.By, Reason: by.Reason}.Alert()
	lifted := Pause{Source: p.Source, Version: p.Version + 1, Identity: identity, ResumedAt: &by.At, OfGateway: p.OfGateway}
	return lifted, Effects{Alerts: []Announcement{news}}, nil
}

// DatabaseState is what shows whether the database has been restored.
type DatabaseState struct {
	// PresentIdentity changes when the data is put into another cluster, database or table, and when a standby is promoted.
	PresentIdentity string
	// Sent is the highest number among the withdrawals or cancels that were sent to the source.
	Sent int64
}

// NoticeRestore returns the stop for a restore that the switch does not know of yet. sentBefore is the highest number
// that Redis had seen before the database was read.
func (p Pause) NoticeRestore(state DatabaseState, sentBefore int64, now time.Time) (Stop, bool) {
	stop := Stop{Cause: PausedByRestore, Reason: "the database's identity or timeline has changed", At: now}
	if state.Sent < sentBefore {
		stop.Reason = fmt.Sprintf("the database knows of requests up to number %d, and Redis of number %d", state.Sent, sentBefore)
	}
	return stop, p.Cause != PausedByRestore && (state.Sent < sentBefore || state.PresentIdentity != p.Identity)
}
