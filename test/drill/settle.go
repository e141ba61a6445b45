package main

import (
	"fmt"
	"math"
	"time"
)

// unfinished counts the work that is worth waiting for. The rest is a second look at a case that is settled, minutes
// or hours later, and the daily upkeep.
const unfinished = `SELECT count(*) FROM work WHERE dead_at IS NULL AND kind NOT LIKE 'books:%'
	AND kind <> 'collection:recheck' AND NOT (kind = 'payment:notified' AND attempts > 0)`

// settle waits for as long as the work keeps shrinking, and reports whether all of it finished. What is left is for the
// referee to find.
func (s *stage) settle() bool {
	const reportEvery = 5 * time.Second
	// The schedulers start yesterday's reconciliations by the clock, which a quick run may be ahead of.
	left := fmt.Sprintf(`SELECT (%s) + %d - (SELECT count(*) FROM periods WHERE kind = 'source:reconcile')`, unfinished, len(sources))
	fewest := math.MaxInt
	for moved, reported := time.Now(), time.Now(); s.ctx.Err() == nil && time.Since(moved) < s.patience; {
		count := s.watch(time.Second, left, none)
		if count == 0 {
			return true
		}
		// Only a new low counts, so that work which goes round in circles cannot keep the drill waiting for good.
		if count < fewest {
			fewest, moved = count, time.Now()
		}
		if time.Since(reported) > reportEvery {
			progress("%d pieces of work are unfinished", count)
			reported = time.Now()
		}
	}
	return false
}
