package books

import "time"

// Two clocks may differ by this much.
const largestSkew = 30 * time.Second

// Skew is how far a process's clock is ahead of the database's. It is negative for one that is behind.
type Skew time.Duration

// SkewOf takes the database's time, and the process's times before and after it was read. A slow answer is no skew.
func SkewOf(before, after, database time.Time) Skew {
	return Skew(max(before.Sub(database), 0) + min(after.Sub(database), 0))
}

// IsLarge reports whether the process cannot tell that a time has passed.
func (s Skew) IsLarge() bool { return time.Duration(s).Abs() > largestSkew }
