package payment

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// AddItem makes the report of an order's items so far cover one more. A cancelled item is a part refund of the order.
// The order was requested and approved with its first item, and last refunded with its last.
func (r *Report) AddItem(item Report) error {
	if err := errors.Join(r.checkAsItem(), item.checkAsItem()); err != nil {
		return err
	}
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	switch {
	case !strings.EqualFold(r.Currency, item.Currency):
		return books.Invalid("currency", "%.40q differs from the %.40q of the order's other items", item.Currency, r.Currency)
	case differ(r.GatewayRef, item.GatewayRef):
		return books.Invalid("gateway_ref", "%.40q differs from the %.40q of the order's other items, so it is another payment",
			item.GatewayRef, r.GatewayRef)
	case differ(string(r.Origin), string(item.Origin)):
		return books.Invalid("origin", "%.40q differs from the %.40q of the order's other items", item.Origin, r.Origin)
	}
	r.Amount, r.CancelledAmount = r.Amount+item.Amount, r.refunded()+item.refunded()
	if r.Status == Cancelled {
		r.Status = Approved
	}
	r.GatewayRef, r.Origin = cmp.Or(r.GatewayRef, item.GatewayRef), cmp.Or(r.Origin, item.Origin)
	r.RequestedAt, _ = inOrder(r.RequestedAt, item.RequestedAt)
	r.ApprovedAt, _ = inOrder(r.ApprovedAt, item.ApprovedAt)
	_, r.CancelledAt = inOrder(r.CancelledAt, item.CancelledAt)
	return nil
}

// checkAsItem keeps a wrong amount from hiding in the sum. An item may be free.
func (r Report) checkAsItem() error {
	var check books.Checker
	check.Amount("amount", r.Amount, 0)
	check.That(r.CancelledAmount >= 0 && r.CancelledAmount <= r.Amount, "cancelled_amount",
		"%d is not between 0 and the item's amount", r.CancelledAmount)
	return check.Err()
}

func (r Report) refunded() int64 {
	if r.Status == Cancelled {
		return cmp.Or(r.CancelledAmount, r.Amount)
	}
	return r.CancelledAmount
}

// inOrder returns the earlier and the later of two times, or twice the only one.
func inOrder(a, b string) (earlier, later string) {
	a, b = cmp.Or(a, b), cmp.Or(b, a)
	first, _ := time.Parse(time.RFC3339Nano, a)
	second, _ := time.Parse(time.RFC3339Nano, b)
	if second.Before(first) {
		return b, a
	}
	return a, b
}
