package payment

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// CancelWindow is the time over which cancels are counted.
const CancelWindow = time.Hour

// CancelLimits is how much may be cancelled at one gateway within [CancelWindow].
type CancelLimits struct {
	Count int
	// Total has no limit for a currency that it does not list.
	Total map[adapters.Currency]int64
}

// RecentCancels are those that were first sent within [CancelWindow], and since the gateway was last resumed.
type RecentCancels struct {
	Count int
	// Total is in the currency of the next cancel.
	Total int64
}

// Check returns the stop that one more cancel calls for, if any. Whoever resumes a gateway lets at least one pass, or a
// cancel that is above the limit by itself could never be sent.
func (l CancelLimits) Check(next adapters.Money, recent RecentCancels, pause books.Pause, now time.Time) (books.Stop, bool) {
	stop := books.Stop{Cause: books.PausedByCancels, At: now}
	justResumed := recent.Count == 0 && now.Sub(books.TimeOrZero(pause.ResumedAt)) < CancelWindow
	switch most, limited := l.Total[next.Currency]; {
	case recent.Count >= l.Count:
		stop.Reason = fmt.Sprintf("max_cancels_per_hour: %d", l.Count)
	case limited && recent.Total+next.Amount > most && !justResumed:
		stop.Reason = fmt.Sprintf("max_cancel_total_per_hour: %s", adapters.Money{Amount: most, Currency: next.Currency})
	}
	return stop, stop.Reason != ""
}
