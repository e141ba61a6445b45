package recon

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// RunResult is how a day's reconciliation ended.
type RunResult string

// The results.
const (
	Tied        RunResult = "tied"
	Differences RunResult = "differences"
	Incomplete  RunResult = "incomplete"
)

// Shortfall says why a run proves nothing.
type Shortfall string

// The shortfalls.
const (
	NoRecord    Shortfall = "no_record"
	FetchFailed Shortfall = "fetch_failed"
	EmptyRecord Shortfall = "empty_record"
	SelfCheck   Shortfall = "self_check"
	NoRun       Shortfall = "no_run"
	DayNotOver  Shortfall = "day_not_over"
	// RecordChanged stands from when a day loses lines until it has been run again.
	RecordChanged Shortfall = "record_changed"
)

// Tally is a signed count and amount.
type Tally struct {
	Count  int   `json:"count"`
	Amount int64 `json:"amount"`
}

// Add returns the sum of two tallies.
func (t Tally) Add(other Tally) Tally {
	return Tally{Count: t.Count + other.Count, Amount: t.Amount + other.Amount}
}

// Totals is one currency's part of a report. The last four are what the outside has more than the ledger.
type Totals struct {
	Currency    adapters.Currency `json:"currency"`
	Outside     Tally             `json:"outside"`
	Ledger      Tally             `json:"ledger"`
	Differences Tally             `json:"differences"`
	OtherDays   Tally             `json:"other_days"`
	Awaited     Tally             `json:"awaited"`
	Ignored     Tally             `json:"ignored"`
}

// Money is an amount in the totals' currency.
func (t Totals) Money(amount int64) adapters.Money {
	return adapters.Money{Amount: amount, Currency: t.Currency}
}

// SetAside is the rows that one rule ignored.
type SetAside struct {
	Rule     string            `json:"rule"`
	Currency adapters.Currency `json:"currency"`
	Tally
}

// IsAccepted reports whether people accepted the rows, and no rule ignored them.
func (s SetAside) IsAccepted() bool { return s.Rule == excuseAccepted }

// RuleTally is the differences that one standing rule has decided. Their amounts are added without signs.
type RuleTally struct {
	RuleID   int64             `json:"rule_id"`
	Currency adapters.Currency `json:"currency"`
	Tally
}

// HandedOver is a case that recovery or collection gave up on, with what the record says of it.
type HandedOver struct {
	ReviewID  int64        `json:"review_id"`
	Reference string       `json:"reference"`
	Record    books.Side   `json:"record,omitzero"`
	Proposed  books.Action `json:"proposed,omitempty"`
}

// Report is a day's reconciliation, without its lists of findings.
type Report struct {
	Source    string      `json:"source"`
	Day       books.Day   `json:"date"`
	Result    RunResult   `json:"result"`
	Shortfall Shortfall   `json:"shortfall,omitempty"`
	Cause     books.Cause `json:"cause,omitempty"`

	Totals          []Totals     `json:"totals"`
	DifferenceCount int          `json:"difference_count"`
	AwaitedCount    int          `json:"awaited_count"`
	SetAside        []SetAside   `json:"set_aside,omitempty"`
	HandedOver      []HandedOver `json:"handed_over,omitempty"`
	ByRules         []RuleTally  `json:"by_rules,omitempty"`
	// Largest are the largest differences, and Precedents the last decision on each of their kinds.
	Largest    []Finding                           `json:"largest,omitempty"`
	Precedents map[books.ReviewKind]books.Decision `json:"precedents,omitempty"`
	Drift      Drift                               `json:"drift,omitzero"`
	// Unproven lists what a run on this basis cannot show.
	Unproven []string `json:"unproven,omitempty"`

	Basis        Basis         `json:"basis"`
	BasisChanges []BasisChange `json:"basis_changes,omitempty"`
	// TrustedEmpty says that a person vouched for an empty record.
	TrustedEmpty bool      `json:"trusted_empty,omitempty"`
	FinishedAt   time.Time `json:"finished_at"`
	// Revision numbers a report that a later one has displaced. It is zero for the day's latest.
	Revision int `json:"revision,omitempty"`
}

// The limits of a run.
const (
	OnlyReported = "only_reported"
	OnlyByTotal  = "only_by_total"
)

// Shortened returns the report of a run that proves nothing.
func (r Report) Shortened(shortfall Shortfall, cause books.Cause) Report {
	return Report{
		Source: r.Source, Day: r.Day, Basis: r.Basis, Totals: append([]Totals{}, r.Totals...),
		Result: Incomplete, Shortfall: shortfall, Cause: cause,
	}
}

// AddsUp fails unless the outside's total is the ledger's plus all that the report accounts for.
func (r Report) AddsUp() error {
	for _, t := range r.Totals {
		if explained := t.Ledger.Add(t.Differences).Add(t.OtherDays).Add(t.Awaited).Add(t.Ignored); explained != t.Outside {
			return fmt.Errorf("the report accounts for %d rows and %s, and the outside has %d and %s",
				explained.Count, t.Money(explained.Amount), t.Outside.Count, t.Money(t.Outside.Amount))
		}
	}
	return nil
}

// CheckConfirmEmpty refuses a person's word that the day is empty, unless that is what the latest report waits for.
func (r Report) CheckConfirmEmpty(reason string) error {
	if r.TrustedEmpty {
		cause := books.FieldError{Field: "date", Cause: phrase.New("it was confirmed as empty already")}
		return books.ConflictError{FieldError: cause, Repeat: true}
	}
	if r.Shortfall != EmptyRecord {
		return books.Conflict("version", "the day has been run again since")
	}
	var check books.Checker
	check.Text("reason", reason)
	return check.Err()
}

// IsSuspiciouslyEmpty reports whether the record has nothing on a day whose ledger rows are not all found elsewhere.
func (r Report) IsSuspiciouslyEmpty() bool {
	var outside, unmatched int
	for _, t := range r.Totals {
		outside, unmatched = outside+t.Outside.Count, unmatched+t.Awaited.Count+t.Differences.Count
	}
	return outside == 0 && unmatched != 0 && !r.TrustedEmpty
}

// ReportNews announces a run.
type ReportNews struct {
	books.Alert
	Report Report `json:"report"`
}

// Alert announces the run. A day is called incomplete once for each reason.
func (r Report) Alert() ReportNews {
	r.HandedOver = r.HandedOver[:min(len(r.HandedOver), 5)]
	news := ReportNews{Alert: books.Alert{Kind: books.ReconciledAlert, Source: r.Source}, Report: r}
	if r.Result == Incomplete {
		news.Kind, news.Key = books.IncompleteAlert, fmt.Sprintf("%s:%s:%s:%s", books.IncompleteAlert, r.Source, r.Day, r.Shortfall)
	}
	return news
}

// Drift is what a day's differences and awaited rows have in common that points at the basis.
type Drift struct {
	Count int `json:"count"`
	// Hours is how far from the day's edge they reach, and Windows the times of day in which they fall.
	Hours   int      `json:"hours,omitempty"`
	Windows []string `json:"windows,omitempty"`
	// Status is one that they all have, and no row that tied.
	Status string `json:"status,omitempty"`
}

// Spread is where a day's differences and awaited rows lie.
type Spread struct {
	Count int
	// FromStart and FromEnd are the seconds from each edge of the day to the furthest row that is nearer to that edge.
	FromStart, FromEnd *float64
	Status             string
}

// Drift names the likely drift, if the rows are too alike for chance.
func (s Spread) Drift(basis Basis) Drift {
	const fewest, fewestForWideEdge = 5, 30
	hours := 0
	for _, seconds := range []*float64{s.FromStart, s.FromEnd} {
		if seconds != nil {
			hours = max(hours, int(max(*seconds-1, 0))/3600+1)
		}
	}
	drift := Drift{Count: s.Count, Status: s.Status}
	if hours <= 3 || hours <= 9 && s.Count >= fewestForWideEdge {
		const day = 24 * 3600
		span := books.TimeOfDay(hours * 3600)
		if drift.Hours = hours; s.FromStart != nil {
			drift.Windows = append(drift.Windows, window(basis.Cutoff, (basis.Cutoff+span)%day))
		}
		if s.FromEnd != nil {
			drift.Windows = append(drift.Windows, window((basis.Cutoff+day-span)%day, basis.Cutoff))
		}
	}
	if s.Count < fewest || drift.Hours == 0 && drift.Status == "" {
		return Drift{}
	}
	return drift
}

func window(from, until books.TimeOfDay) string {
	if until == 0 {
		return from.String() + "-24:00"
	}
	return from.String() + "-" + until.String()
}

// Propose returns the decision that the record suggests for a case that was handed over. absent says that a complete
// record of every day on which it could have been posted lacks it.
func Propose(review books.Review, record books.Side, absent bool) HandedOver {
	proposal := HandedOver{ReviewID: review.ID, Reference: review.Reference, Record: record}
	switch {
	case record.Count > 0 && record.Money == review.Money():
		proposal.Proposed = books.MarkSucceeded
	case record.Count == 0 && absent:
		proposal.Proposed = books.MarkFailed
	}
	return proposal
}

// IsNewsAfter reports whether a complete run is announced although no review has changed: it is the day's first, or
// the basis has changed.
func (r Report) IsNewsAfter(earlier Report, quietWhenTied bool) bool {
	first := earlier.Result == "" || earlier.Result == Incomplete
	return len(r.BasisChanges) > 0 || first && (r.Result != Tied || !quietWhenTied)
}
