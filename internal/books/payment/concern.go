package payment

import (
	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// The causes for which automation stops, beside the last result of work that was given up.
const (
	OnlyFiles    books.Cause = books.FilesOnly
	NeedsRef                 = books.Cause(adapters.NeedsGatewayRef)
	NeverAskable             = books.Cause(adapters.NeverAskable)

	CancelsOff         books.Cause = "cancels_off"
	CancelRefused      books.Cause = "cancel_refused"
	CancelNeedsAccount books.Cause = "cancel_needs_account"
	CancelFailed       books.Cause = "cancel_failed"
	CancelHadNoEffect  books.Cause = "cancel_had_no_effect"
	AttemptUncertain   books.Cause = "attempt_uncertain"
	GroupPaidOnce      books.Cause = "group_paid_once"
	OrderPaidOnce      books.Cause = "order_paid_once"
)

// Concern is what a person must decide about one attempt or one refund. The zero value is nothing.
//
// A payment has at most one open review, so concerns wait their turn: after the order's own review, and one at a time.
type Concern struct {
	Kind  books.ReviewKind `json:"kind"`
	Cause books.Cause      `json:"cause,omitempty"`
	// Code is the gateway's last word.
	Code string `json:"code,omitempty"`
	// Rival is the other payment of the group that was paid.
	Rival books.Side `json:"rival,omitzero"`
}

func isOfConcern(kind books.ReviewKind) bool {
	return kind == books.PaidTwice || kind == books.UnresolvedAttempt || kind == books.UnresolvedCancel || kind == books.UnresolvedRefund
}

// hasOwnReview reports whether the open review is about the order as a whole.
func (p Payment) hasOwnReview() bool { return p.InReview && !isOfConcern(p.Review) }

// concerned names the attempt or the refund whose concern is next.
type concerned struct {
	kind   books.ReviewKind
	try    int
	refund string
}

func (p Payment) nextConcern() (concerned, books.Review) {
	for _, try := range p.Tries {
		if concern := try.Concern; concern.Kind != "" {
			review := concern.review(p.sideOf(try))
			if concern.Kind == books.UnresolvedCancel && (!try.Main || try.Announced) {
				review.Actions = []books.Action{books.CancelPayment, books.Accept}
			}
			return concerned{kind: concern.Kind, try: try.Number}, review
		}
	}
	for _, refund := range p.Refunds {
		if concern := refund.Concern; concern.Kind != "" {
			return concerned{kind: concern.Kind, refund: refund.ID}, concern.review(books.Side{
				Status: string(refund.Status), Reference: refund.ID, Money: p.moneyOf(Try{Amount: refund.Amount}), At: refund.RequestedAt,
			})
		}
	}
	return concerned{}, books.Review{}
}

func (c Concern) review(subject books.Side) books.Review {
	return books.Review{
		Kind: c.Kind, Code: c.Code, Amount: subject.Money.Amount,
		Evidence: books.Evidence{Outside: subject, Cause: c.Cause, Partner: c.Rival},
	}
}

// reviewConcerns opens the review of the next concern, keeps it up to date, and closes one whose concern has ended.
func (c *Change) reviewConcerns() {
	p := &c.Payment
	if p.hasOwnReview() {
		return
	}
	next, review := p.nextConcern()
	if shown, _ := c.before.nextConcern(); p.InReview && next != shown {
		by := books.ClosedByAgreement
		if next.kind != "" {
			by = books.ClosedBySuccessor
		}
		c.endReview(by)
	}
	if next.kind == "" {
		return
	}
	if !p.InReview {
		review.Escalation = c.escalation
	}
	c.openReview(review)
}
