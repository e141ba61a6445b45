package recovery

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
)

// The wait between inquiries about a refund doubles, within these bounds.
const (
	shortestRefundWait = 10 * time.Second
	longestRefundWait  = 6 * time.Hour
)

// giveUpOnRefundAfter is longer than the 45 days for which a refund can wait for funds.
const giveUpOnRefundAfter = 50 * 24 * time.Hour

// askAboutRefund asks until no refund of the payment is under way.
func (r *Recovery) askAboutRefund(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil || !p.Paid() {
		return work.Done(), err
	}
	verdict, change, err := r.inquire(ctx, p, books.ByAsking)
	if err != nil {
		return work.Result{}, err
	}
	answered := verdict.Outcome != adapters.Unclear && verdict.Outcome != adapters.NotFound
	if answered && verdict.RefundPending == 0 && !change.Outdated {
		return work.Done(), nil
	}
	now := r.store.Now()
	wait := min(max(now.Sub(row.AgeFrom), shortestRefundWait), longestRefundWait)
	return work.Wait("a refund is still under way: "+verdict.Code, now.Add(wait)), nil
}
