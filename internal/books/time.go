package books

import "time"

// Instant rounds a time as Postgres does, so that what is stored compares equal to what was given.
func Instant(t time.Time) time.Time { return t.UTC().Truncate(time.Microsecond) }

// FirstTime returns the first of the times that is set.
func FirstTime(times ...time.Time) time.Time {
	for _, t := range times {
		if !t.IsZero() {
			return Instant(t)
		}
	}
	return time.Time{}
}

// TimeOrZero reads a time that may be missing.
func TimeOrZero(t *time.Time) time.Time {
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

// A provider's time may lie this far from ours, which forgives a wrong time zone but not a wrong year.
const clockTolerance = 48 * time.Hour

// IsPossible reports whether money can have moved at the time.
func IsPossible(t, now time.Time) bool { return t.Year() >= 2000 && t.Before(now.Add(clockTolerance)) }

// FirstPossible returns the first of the times at which money can have moved, or else now.
func FirstPossible(now time.Time, times ...time.Time) time.Time {
	for _, t := range times {
		if IsPossible(t, now) {
			return Instant(t)
		}
	}
	return now
}

// IsLongBefore reports whether a time that is set lies further before another than a wrong clock explains.
func IsLongBefore(t, other time.Time) bool { return !t.IsZero() && t.Add(clockTolerance).Before(other) }
