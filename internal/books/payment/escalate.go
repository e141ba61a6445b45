package payment

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// Escalate gives the attempts that are still open to a person. last is the gateway's last answer, if any.
func Escalate(payment Payment, last books.Inquiry, escalation books.Escalation, now time.Time) Change {
	c := newChange(payment, Rules{}, books.ByAsking, now)
	c.escalate(last, escalation)
	return c.finish()
}

func (c *Change) escalate(last books.Inquiry, escalation books.Escalation, actions ...books.Action) {
	p := &c.Payment
	c.escalation = escalation
	if p.Status == Unknown {
		if !p.hasOwnReview() || p.Review == books.UnresolvedPayment {
			c.openReview(books.Review{
				Kind: books.UnresolvedPayment, Code: last.Code, Escalation: escalation, Actions: actions,
				Evidence: books.Evidence{
					Outside: books.Side{Status: string(last.Outcome), At: last.AskedAt}, Cause: escalation.Cause, Attempts: p.Attempts,
				},
			})
		}
		return
	}
	open := slices.DeleteFunc(slices.Clone(p.Tries), func(t Try) bool { return !t.isOpen() })
	for _, was := range open {
		// The order is settled, and the gateway has to the end known nothing of an attempt that nobody says was approved.
		neverArrived := len(open) == 1 && last.Outcome == adapters.NotFound && escalation.Outage == nil && !p.mayBeMain(was) &&
			(was.Status == Failed || was.Status == Unknown && !was.Abandoned)
		isIndistinct := was.Status == Unknown && was.GatewayRef == "" && !was.Abandoned && p.Stands()
		switch try := p.try(was.Number); {
		case neverArrived, isIndistinct, try.Kept:
			try.Dropped = true
		case try.Concern.Kind == "":
			try.Concern = Concern{Kind: books.UnresolvedAttempt, Cause: escalation.Cause, Code: last.Code}
		}
	}
}

// ask schedules an inquiry about the open attempts. If the gateway cannot be asked, they go to a person at once.
func (c *Change) ask(due time.Time) {
	c.sumUpTries()
	if !c.Payment.HasOpenTries() {
		return
	}
	if cause := c.rules.Obstacle(c.Payment, OpenTries); cause == "" {
		c.Schedule(c.Payment.Work(books.InquireWork), due)
	} else if !c.Payment.hasOwnReview() {
		c.escalate(books.Inquiry{}, books.Escalation{Cause: cause}, books.MarkSucceeded, books.MarkFailed)
	}
}

// sumUpInquiries ends the inquiries when no attempt is open. It starts them again for one that is newly open, or that a
// person no longer has, since they may have been given up.
func (c *Change) sumUpInquiries() {
	p := &c.Payment
	isLeftAlone := func(t Try) bool {
		was := c.before.try(t.Number)
		isNewlyOpen := was == nil || !was.isOpen()
		return t.isOpen() && (isNewlyOpen || t.Concern.Kind == "" && (c.before.hasOwnReview() || was.Concern.Kind != ""))
	}
	isScheduled := slices.ContainsFunc(c.Schedules, func(s books.Schedule) bool { return s.Kind == books.InquireWork })
	if !isScheduled && !p.hasOwnReview() && p.latest(isLeftAlone) != nil {
		c.ask(c.now)
	}
	if c.before.Version > 0 && c.before.HasOpenTries() && !p.HasOpenTries() {
		c.Ends = append(c.Ends, p.Work(books.InquireWork))
	}
}

// askOnce has the gateway asked about the whole order now, if it can be.
func (c *Change) askOnce() {
	if c.rules.Obstacle(c.Payment, AllTries) == "" {
		c.Schedule(c.Payment.Work(books.NotifiedWork), c.now)
	}
}

// AskNow is a producer's or an operator's request to hear the gateway again, even about a settled payment.
func AskNow(payment Payment, rules Rules, now time.Time) (Change, error) {
	c := newChange(payment, rules, books.ByPerson, now)
	if cause := rules.Obstacle(c.Payment, AllTries); cause != "" {
		return Change{}, books.Conflict("gateway", "it cannot be asked about this payment: %v", explain(cause))
	}
	c.askOnce()
	return c.finish(), nil
}

func explain(obstacle books.Cause) error {
	if obstacle == NeedsRef {
		return phrase.New("report its gateway_ref first")
	}
	return phrase.New("the gateway has no lookup for it")
}
