package payment

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// Apply moves the payment forward by a report. If that leaves an attempt newly open, it is asked about after firstAsk.
// A [books.ConflictError] that is InReview comes with a change that must be committed all the same.
func (r CheckedReport) Apply(payment Payment, rules Rules, firstAsk time.Duration, now time.Time) (Change, error) {
	c := newChange(payment, rules, books.ByProducer, now)
	p := &c.Payment
	try := r.tryOf(*p)
	if err := r.fits(*p, try); err != nil {
		return Change{}, err
	}
	metadata, err := p.Metadata.with(r.metadata)
	if err != nil {
		return Change{}, err
	}
	p.Group, p.Metadata = cmp.Or(p.Group, r.group), metadata

	if r.goesAgainstReview(*p, try) {
		if try != nil {
			r.note(try, now)
		}
		return refuseReport(c, phrase.New("the payment is in review (%s)", p.Review))
	}
	if try == nil {
		try = c.addTry(Try{RequestedAt: books.FirstTime(r.requestedAt, r.approvedAt, now), Amount: r.money.Amount})
	}
	was, isVague := *try, r.isVague(c.before, *try) && c.before.try(try.Number) != nil
	try = r.identify(c, try, isVague)
	r.note(try, now)

	switch {
	case r.status == Approved && try.Status == Failed && p.Status == Failed && !try.Abandoned:
		return r.contradict(c, books.ApprovedAfterFailed)
	case r.status == Approved:
		r.takeApproval(c, try)
	case r.status == Failed && try.Main && !try.Abandoned:
		return r.contradict(c, books.ApprovalTakenBack)
	// One attempt's failure says nothing about another's. An overtaken attempt is one of which only a flag was stored.
	case r.status == Failed && try.Status == Unknown && !isVague && !p.Overtaken:
		try.end(Failed)
		try.Unchecked = try.Abandoned
	}

	wasAsked := c.before.Version > 0 && c.before.try(was.Number) != nil && was.isOpen()
	// With its id, a payment that waits for a person may be found after all.
	if try.isOpen() && (!wasAsked || p.InReview && try.GatewayRef != was.GatewayRef) || c.reopens {
		if p.Paid() && try.Status == Approved {
			firstAsk = 0
		}
		c.ask(now.Add(firstAsk))
	}
	return c.finish(), nil
}

// fits refuses a report that disagrees with what is stored. try is nil for a new attempt, which may have a new amount.
func (r CheckedReport) fits(p Payment, try *Try) error {
	switch {
	case r.money.Currency != p.Currency:
		return books.Conflict("currency", "%s differs from the stored %s", r.money.Currency, p.Currency)
	case try != nil && r.money.Amount != try.Amount:
		return books.Conflict("amount", "%d differs from the stored %d", r.money.Amount, try.Amount)
	case r.Origin != "" && r.Origin != p.Origin:
		return books.Conflict("origin", "%s differs from the stored %s", r.Origin, p.Origin)
	case r.group != "" && p.Group != "" && r.group != p.Group:
		return books.Conflict("group", "%.40q differs from the stored %.40q", r.group, p.Group)
	case try == nil && len(p.Tries) >= mostTries:
		return books.Conflict("requested_at", "an order has at most %d attempts", mostTries)
	case try == nil || !r.abandoned || try.Abandoned:
		return nil
	case try.Announced:
		return books.Conflict("if_approved", "payment.approved has been written for this attempt, so the order may have shipped")
	case r.isVague(p, *try):
		return books.Conflict("if_approved", "the order has several attempts; name one by its requested_at or gateway_ref")
	}
	return nil
}

// identify gives the attempt the time and the id that the report states, where it has none.
func (r CheckedReport) identify(c *Change, try *Try, isVague bool) *Try {
	if r.gatewayRef != "" && cmp.Or(try.GatewayRef, r.gatewayRef) == r.gatewayRef {
		try.GatewayRef, try.RefStated = r.gatewayRef, try.RefStated || !isVague
		if try.Main {
			c.Payment.GatewayRef = r.gatewayRef
		}
	}
	number := try.Number
	if !try.RequestStated && !r.requestedAt.IsZero() {
		try.RequestedAt, try.RequestStated = r.requestedAt, true
		c.sortTries()
	}
	return c.Payment.try(number)
}

// note keeps what the producer said, and abandons the attempt if it says so.
func (r CheckedReport) note(try *Try, now time.Time) {
	said := Said{Status: r.status, Abandoned: r.abandoned, At: now}
	if r.refunded == r.money.Amount {
		said.Status = Cancelled
	}
	if !slices.ContainsFunc(try.Reports, func(s Said) bool { return s.Status == said.Status && s.Abandoned == said.Abandoned }) {
		try.Reports = append(slices.Clip(try.Reports), said)
	}
	if r.abandoned {
		try.abandon()
	}
}

// abandon has an approval of the attempt cancelled. One that is said to have failed is asked about all the same.
func (t *Try) abandon() {
	if t.Abandoned {
		return
	}
	t.Abandoned, t.Dropped, t.Unchecked = true, false, t.Unchecked || t.Status == Failed
	if t.Concern.Kind == books.PaidTwice {
		t.Concern = Concern{}
	}
}

func (r CheckedReport) takeApproval(c *Change, try *Try) {
	p := &c.Payment
	if !try.isBooked() {
		if p.Review == books.ApprovedAfterFailed {
			c.reopenOthers(*try)
		}
		c.takeApproval(try, r.approvedAt, "", false)
	}
	if try.Main {
		c.takeReportedRefunds(r.refunded, r.cancelledAt)
	} else if r.refunded > try.Refunded {
		// Only a lookup books money of a second approval.
		c.askOnce()
	}
}

// reopenOthers has the failed attempts asked about again, since the gateway has approved one of them.
func (c *Change) reopenOthers(approved Try) {
	for i, other := range c.Payment.Tries {
		if other.Status == Failed && approved.GatewayRef != "" && other.GatewayRef != approved.GatewayRef {
			c.Payment.Tries[i].Unchecked, c.reopens = true, true
		}
	}
}

// contradict refuses a report that goes against a settled outcome, and keeps it: a person hears of it, and the
// gateway is asked, whose agreement with the books closes the review.
func (r CheckedReport) contradict(c *Change, kind books.ReviewKind) (Change, error) {
	outside := books.Side{
		Status: string(r.status), Reference: r.OrderID, Money: r.money, Refunded: r.refunded, At: r.approvedAt,
		ProviderRef: r.gatewayRef,
	}
	if !c.Payment.hasOwnReview() {
		c.dispute(kind, "reported_"+string(r.status), outside, c.rules.actions(kind)...)
	}
	return refuseReport(c, phrase.New("%s contradicts the stored %s", r.status, c.Payment.Status))
}

// goesAgainstReview reports whether the report would settle or renew a payment of which the gateway has said
// something else. The producer's word must not close that review.
func (r CheckedReport) goesAgainstReview(p Payment, try *Try) bool {
	switch {
	case !p.hasOwnReview() || p.Review == books.UnresolvedPayment || p.Paid():
		return false
	case p.Review == books.ApprovedAfterFailed:
		return try == nil && r.status != Approved
	default:
		return try == nil || p.Status == Unknown && r.status != Unknown
	}
}

func refuseReport(c *Change, cause error) (Change, error) {
	c.askOnce()
	cause = phrase.New("%v; the gateway and a person are asked to settle it", cause)
	return c.finish(), books.ConflictError{FieldError: books.FieldError{Field: "status", Cause: cause}, InReview: true}
}
