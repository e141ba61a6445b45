// Package books holds tieout's rules. It does no I/O: a function here takes a case as it stands and something that
// happened to it, and returns the case as it should be, with the [Effects] to commit in the same transaction.
package books

import "time"

// Effects is all that a transition writes besides the case's own row.
type Effects struct {
	Entries []Entry
	Events  []Event
	Alerts  []Announcement
	// Opens are opened, or brought up to date if their case has a review of that kind open already.
	Opens  []Review
	Closes []Closing
	// Revisions move an open review to a new version, because its case changed.
	Revisions []Revision
	Schedules []Schedule
	Ends      []WorkKey
}

// Post adds an entry. Every entry passes here, so none gets an impossible date.
func (e *Effects) Post(entry Entry, now time.Time) {
	entry.OccurredAt = FirstPossible(now, entry.OccurredAt)
	e.Entries = append(e.Entries, entry)
}

// Open adds a review. One that lists no actions gets all those of its kind.
func (e *Effects) Open(review Review) {
	if review.Actions == nil {
		review.Actions = review.Kind.Actions()
	}
	e.Opens = append(e.Opens, review)
}

// Schedule starts a piece of work afresh at a time.
func (e *Effects) Schedule(key WorkKey, due time.Time) {
	e.Schedules = append(e.Schedules, Schedule{WorkKey: key, DueAt: due})
}
