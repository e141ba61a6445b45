// Package books holds tieout's rules. It does no I/O: a function here takes a case as it stands and something that
// happened to it, and returns the case as it should be, with the [Effects] to commit in the same transaction.
package books

import "time"

// Effects is all that a transition writes besides the case's own row.
type Effects struct {
	Entries []Entry
	Events  []Event
	Alerts  []Alert
	// Opens are opened, or brought up to date if their case has a review of that kind open already.
	Opens  []Review
	Closes []Closing
	// Revisions move an open review to a new version, because its case changed.
	Revisions []Revision
	Wakes     []Wake
	Ends      []WorkKey
}

// post adds an entry. Every entry passes here, so none gets an impossible date.
func (e *Effects) post(entry Entry, now time.Time) {
	entry.OccurredAt = firstPossible(now, entry.OccurredAt)
	e.Entries = append(e.Entries, entry)
}

func (e *Effects) wake(key WorkKey, due time.Time) {
	e.Wakes = append(e.Wakes, Wake{WorkKey: key, DueAt: due})
}

// Instant rounds a time as Postgres does, so that what is stored compares equal to what was given.
func Instant(t time.Time) time.Time { return t.UTC().Truncate(time.Microsecond) }

// firstTime returns the first of the times that is set.
func firstTime(times ...time.Time) time.Time {
	for _, t := range times {
		if !t.IsZero() {
			return Instant(t)
		}
	}
	return time.Time{}
}

func timeOrZero(t *time.Time) time.Time {
	if t == nil {
		return time.Time{}
	}
	return *t
}

// Latest returns the later of two times.
func Latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Earliest returns the earlier of two times.
func Earliest(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// isPossible reports whether money can have moved at the time.
func isPossible(t, now time.Time) bool { return t.Year() >= 2000 && t.Before(now.Add(clockTolerance)) }

// firstPossible returns the first of the times at which money can have moved, or else now.
func firstPossible(now time.Time, times ...time.Time) time.Time {
	for _, t := range times {
		if isPossible(t, now) {
			return Instant(t)
		}
	}
	return now
}

// isLongBefore reports whether a time that is set lies further before another than a wrong clock explains.
func isLongBefore(t, other time.Time) bool { return !t.IsZero() && t.Add(clockTolerance).Before(other) }
