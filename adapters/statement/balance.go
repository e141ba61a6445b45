package statement

import (
	"cmp"
	"time"

	"github.com/tieout/tieout/internal/phrase"
)

// runningBalance checks a table's balances under both row orders at once. Times cannot tell which order it has, since
// many rows share one.
type runningBalance struct {
	// sum is that of the amounts so far.
	sum                      int64
	oldestFirst, newestFirst chain
	top, bottom              time.Time
}

// chain follows a figure that is the same in every row if no row is missing: the balance at the top of the table.
type chain struct {
	first, latest int64
	latestRow     int

	breaks int
	// The first break lies between two rows.
	above, below int
	gap          int64
}

func (b *runningBalance) add(row int, amount int64, balance *int64) {
	if balance != nil {
		b.oldestFirst.add(row, *balance-b.sum-amount)
		b.newestFirst.add(row, *balance+b.sum)
	}
	b.sum += amount
}

func (b *runningBalance) date(moment time.Time) {
	if b.top.IsZero() {
		b.top = moment
	}
	b.bottom = moment
}

func (c *chain) add(row int, top int64) {
	switch {
	case c.latestRow == 0:
		c.first = top
	case top != c.latest:
		if c.breaks++; c.breaks == 1 {
			c.above, c.below, c.gap = c.latestRow, row, top-c.latest
		}
	}
	c.latest, c.latestRow = top, row
}

// checkRunningBalance takes the order that fits best, and with it the balances that the file does not state outright.
func (b *book) checkRunningBalance() {
	running := b.running
	found := running.oldestFirst
	opening, closing := found.first, found.latest+running.sum
	if other := running.newestFirst; other.breaks < found.breaks || other.breaks == found.breaks && running.top.After(running.bottom) {
		found = other
		found.gap = -found.gap
		opening, closing = other.latest-running.sum, other.first
	}
	stated := b.Opening != nil && b.Closing != nil
	if found.latestRow != 0 {
		b.Opening, b.Closing = cmp.Or(b.Opening, &opening), cmp.Or(b.Closing, &closing)
	}
	if found.breaks == 0 || len(b.foreign) > 0 {
		b.checkBalances()
		return
	}
	first := phrase.New("the running balance changes by %s between rows %d and %d, which no entry explains",
		b.money(found.gap), found.above, found.below)
	if found.breaks > 1 {
		b.problemf("%v; it breaks in %d places in all", first, found.breaks)
	} else {
		b.problemf("%v", first)
	}
	if stated {
		b.checkBalances()
	}
}
