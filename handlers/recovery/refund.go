package recovery

import (
	"context"
	"time"

	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// The wait between inquiries about a refund doubles, within these bounds.
const (
	shortestRefundWait = 10 * time.Second
	longestRefundWait  = 6 * time.Hour
)

// giveUpOnRefundAfter is longer than the 45 days for which a refund can wait for funds.
const giveUpOnRefundAfter = 50 * 24 * time.Hour

// followRefund asks until no refund of the payment is under way.
func (r *Recovery) followRefund(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil || !p.Paid() {
		return work.Done(), err
	}
	heard, err := r.inquire(ctx, payment.Answer{Asked: p, Trigger: books.ByAsking, FollowsRefund: true}, r.about(payment.MainTry))
	if err != nil || heard.isAnswered() && heard.verdict.RefundPending == 0 && !heard.outdated {
		return work.Done(), err
	}
	return work.Wait(books.RefundUnderWay.With(heard.verdict.Code), r.nextLook(row, shortestRefundWait)), nil
}

// nextLook is when to ask again about a refund that is under way.
func (r *Recovery) nextLook(row books.Work, shortest time.Duration) time.Time {
	now := r.store.Now()
	return now.Add(min(max(now.Sub(row.AgeFrom), shortest), longestRefundWait))
}

// askAboutUnknownRefunds asks until the gateway has a refund for each one that the producer got no answer to.
func (r *Recovery) askAboutUnknownRefunds(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil || !p.HasUnknownRefunds() {
		return work.Done(), err
	}
	heard, err := r.inquire(ctx, payment.Answer{Asked: p, Trigger: books.ByAsking, Uncounted: true}, r.about(payment.MainTry))
	switch {
	case err != nil || !heard.payment.HasUnknownRefunds():
		return work.Removed(), err
	case heard.verdict.RefundPending > 0:
		return work.Wait(books.RefundUnderWay.With(heard.verdict.Code), r.nextLook(row, r.rules.FirstAsk)), nil
	default:
		return work.NotYet(books.RefundAmbiguous.With(heard.String()), time.Time{}), nil
	}
}
