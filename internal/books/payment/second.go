package payment

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// takeApproval takes the approval of an attempt that is not booked. confirmed says that a lookup showed it under that id.
func (c *Change) takeApproval(try *Try, at time.Time, ref string, confirmed bool) {
	p := &c.Payment
	try.GatewayRef, try.Confirmed = cmp.Or(ref, try.GatewayRef), try.Confirmed || confirmed
	main := p.mainTry()
	if main != nil && main.Abandoned && !try.Abandoned && try.GatewayRef != "" && try.GatewayRef != main.GatewayRef &&
		(confirmed || c.by == books.ByPerson || try.isApartFrom(*main)) {
		c.setAside(main)
		main = nil
	}
	if main == nil {
		c.approve(try, at)
		return
	}

	if try.Status != Approved {
		try.Status, try.Unchecked, try.Dropped, try.Concern = Approved, true, false, Concern{}
		if !try.Abandoned && !main.Abandoned {
			try.Concern.Kind = books.PaidTwice
		}
	}
	if confirmed && main.Confirmed && try.GatewayRef != main.GatewayRef {
		try.Second, try.Unchecked = true, false
		if try.Concern.Kind == books.UnresolvedAttempt {
			try.Concern = Concern{}
		}
		c.postSecond(*try, books.SecondApprovalEntry, try.Amount, adapters.Refund{At: books.FirstPossible(c.now, at, try.RequestedAt)})
	}
}

// isApartFrom reports whether the producer's times show two requests. Two ids alone may be two names of one approval.
func (t Try) isApartFrom(other Try) bool {
	return t.RequestStated && t.RequestedAt.Sub(other.RequestedAt).Abs() > providerClockSlack
}

// setAside makes room for the attempt that the buyer meant to pay with. The abandoned approval becomes a second one. If it
// is only the producer's word, it leaves the books until a lookup confirms it.
func (c *Change) setAside(main *Try) {
	p := &c.Payment
	main.Main = false
	if main.Confirmed {
		main.Second, main.Refunded = true, p.CancelledAmount
	} else {
		c.lowerRefundTo(0)
		main.Status, main.Unchecked = Approved, true
	}
	if rest := p.Amount - p.CancelledAmount; rest > 0 {
		c.post(books.ApprovalReversalEntry, books.Inward, -rest, books.TimeOrZero(p.ApprovedAt), "")
		if main.Second {
			c.postSecond(*main, books.SecondApprovalEntry, rest, adapters.Refund{At: books.TimeOrZero(p.ApprovedAt)})
		}
	}
	p.Corrections++
	p.Status, p.ApprovedAt, p.CancelledAmount, p.CancelledAt = Unknown, nil, 0, nil
	p.FailedRefundAmount, p.RefundHasFailed, p.ReturnedAmount, p.ReturnedBy = 0, false, 0, nil
}

// followSecond books what has been paid back of a second approval. The order's own figures stay as they are.
func (c *Change) followSecond(try *Try, v adapters.Verdict) {
	if v.Outcome == adapters.Cancelled {
		v.Outcome, v.Refunded, v.Refunds = adapters.Approved, try.Amount, []adapters.Refund{{At: v.At}}
	}
	if v.Outcome != adapters.Approved || v.Refunded <= try.Refunded {
		return
	}
	for _, part := range latestRefunds(v.Refunded-try.Refunded, time.Time{}, v.Refunds) {
		try.Refunded += part.Amount
		c.postSecond(*try, books.SecondRefundEntry, -part.Amount, part)
	}
	if try.Refunded == try.Amount {
		try.end(Cancelled)
	}
}

// postSecond books money of a second approval under the gateway's id and time of the line.
func (c *Change) postSecond(try Try, kind books.EntryKind, amount int64, line adapters.Refund) {
	p, movement := c.Payment, books.Inward
	if amount < 0 {
		movement = books.Backward
	}
	c.Post(books.Entry{
		Key:  fmt.Sprintf("%s:%s:%s:%d:%d", kind, p.Gateway, p.OrderID, try.Number, try.Refunded),
		Kind: kind, Movement: movement, Reference: p.OrderID, RecordID: line.ID, Currency: p.Currency, OccurredAt: line.At,
		Lines: []books.Line{
			{Account: books.GatewayAccount, Holder: p.Gateway, Amount: amount}, {Account: books.OwedToBuyersAccount, Amount: -amount},
		},
	}, c.now)
}

func (p Payment) owedToBuyer() (owed int64) {
	for _, try := range p.Tries {
		if try.Second {
			owed += try.Amount - try.Refunded
		}
	}
	return owed
}
