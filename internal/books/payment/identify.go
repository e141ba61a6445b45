package payment

import (
	"cmp"

	"github.com/tieout/tieout/adapters"
)

// This file says which attempt a report, an answer or a decision is about.

// tryOfApproval returns the attempt, of those that are not booked, which an approval belongs to, or nil if each has another
// id. Attempts that share its id are one payment, and the latest speaks for them. Among others it prefers one that is not
// abandoned, so that doubt never leads to a cancel.
func (p Payment) tryOfApproval(ref string, amount int64) *Try {
	fits := func(t Try) bool { return !t.isBooked() && (ref == "" || t.GatewayRef == "") }
	hasRef := func(t Try) bool { return !t.isBooked() && ref != "" && t.GatewayRef == ref }
	if p.latest(hasRef) != nil {
		fits = hasRef
	}
	return cmp.Or(
		p.latest(func(t Try) bool { return hasRef(t) && t.Amount == amount && t.isOpen() }),
		p.latest(func(t Try) bool { return fits(t) && t.Amount == amount && t.isOpen() && !t.Abandoned }),
		p.latest(func(t Try) bool { return fits(t) && t.Amount == amount && t.isOpen() }),
		p.latest(func(t Try) bool { return fits(t) && t.Amount == amount }),
		p.latest(fits))
}

func (p Payment) bookedUnder(ref string) *Try {
	return p.latest(func(t Try) bool { return ref != "" && t.GatewayRef == ref && t.isBooked() })
}

// tryOf returns the attempt that a report is about, or nil if it tells of a new one.
func (r CheckedReport) tryOf(p Payment) *Try {
	mayBe := func(t Try) bool { return r.gatewayRef == "" || t.GatewayRef == "" || t.GatewayRef == r.gatewayRef }
	hasRef := func(t Try) bool { return r.gatewayRef != "" && t.GatewayRef == r.gatewayRef }
	hasTime := func(t Try) bool { return t.RequestStated && t.RequestedAt.Equal(r.requestedAt) }
	// The buyer's next attempt must never be taken for the abandoned one.
	mayFollow := func(t Try) bool { return t.Abandoned && !r.abandoned }

	if try := cmp.Or(
		p.latest(func(t Try) bool { return hasTime(t) && hasRef(t) }),
		p.latest(func(t Try) bool { return hasRef(t) && r.isDespiteItsTime(t) }),
		p.latest(func(t Try) bool { return hasTime(t) && mayBe(t) }),
	); try != nil {
		return try
	}
	main, booked := p.mainTry(), p.bookedUnder(r.gatewayRef)
	if booked != nil && booked.Announced && r.abandoned {
		return booked
	}
	if booked != nil && (r.requestedAt.IsZero() || r.refunded > 0 || r.status == Approved && !mayFollow(*booked)) {
		return booked
	}
	// A refund may be reported under its own id, which is no second approval.
	if main != nil && r.refunded > 0 && p.latest(hasRef) == nil {
		return main
	}

	if r.requestedAt.IsZero() {
		switch named := p.latest(hasRef); {
		case named != nil:
			return named
		case r.gatewayRef != "":
			return cmp.Or(
				p.latest(func(t Try) bool { return t.Main && mayBe(t) && !mayFollow(t) && r.status == Approved }),
				p.latest(func(t Try) bool { return mayBe(t) && !mayFollow(t) && t.Amount == r.money.Amount }))
		default:
			return cmp.Or(main, p.tryOfApproval("", r.money.Amount), p.latest(anyTry))
		}
	}

	// A time that is first stated belongs to the attempt that was reported without one, unless it tells of a retry.
	if try := p.latest(func(t Try) bool {
		isRetry := r.requestedAt.After(t.RequestedAt) && (t.Status == Failed || mayFollow(t) || t.Amount != r.money.Amount)
		return !t.RequestStated && mayBe(t) && !isRetry
	}); try != nil {
		return try
	}
	// An outcome that names no other id is about the order's approval, unless it is an earlier attempt's failure.
	if main != nil && mayBe(*main) && !mayFollow(*main) {
		if r.status == Approved || r.status == Failed && !r.abandoned && r.requestedAt.After(main.RequestedAt) {
			return main
		}
	}
	return nil
}

// isDespiteItsTime reports whether the report is about an attempt that has its id, although it states another time.
// A producer may read its clock twice for one call, or give the time of the timeout when it abandons the attempt.
func (r CheckedReport) isDespiteItsTime(try Try) bool {
	if r.requestedAt.IsZero() || try.Status == Failed && !try.Abandoned || try.Amount != r.money.Amount {
		return false
	}
	gap := r.requestedAt.Sub(try.RequestedAt)
	return (r.abandoned || try.Abandoned) && gap.Abs() <= providerClockSlack || r.abandoned && try.isBooked() && gap > 0
}

// isVague reports whether the report could be about any of several attempts.
func (r CheckedReport) isVague(p Payment, try Try) bool {
	return p.Renewed && r.requestedAt.IsZero() && (r.gatewayRef == "" || r.gatewayRef != try.GatewayRef)
}

// tryOf returns the attempt that a verdict is about, or nil if it cannot be told.
func (a Answer) tryOf(p Payment, v adapters.Verdict) *Try {
	if booked := p.bookedUnder(v.GatewayRef); booked != nil {
		return booked
	}
	hasRef := func(t Try) bool { return v.GatewayRef != "" && t.GatewayRef == v.GatewayRef }
	named := cmp.Or(p.latest(func(t Try) bool { return hasRef(t) && t.isOpen() }), p.latest(hasRef))
	only := &p.Tries[0]
	// The producer may have given an id of another sort. An abandoned attempt is never assumed to have another one.
	isOnly := len(p.Tries) == 1 && (!only.Abandoned || only.GatewayRef == "" || v.GatewayRef == "")
	main := p.mainTry()

	if v.Outcome == adapters.Approved {
		switch {
		case named == nil && main != nil && (isOnly || main.GatewayRef == "" || v.GatewayRef == ""):
			return main
		case named == nil && isOnly && p.Status == Failed:
			return only
		}
		return p.tryOfApproval(v.GatewayRef, v.Money.Amount)
	}
	switch {
	case named != nil:
		return named
	case isOnly:
		return only
	case a.Question.Lookup.ByRef:
		return p.latest(func(t Try) bool { return t.Main && t.Number == a.Question.Try && v.GatewayRef == "" })
	}
	// A gateway that is asked by order id shows the attempt that was the latest when it last changed.
	try := p.latest(func(t Try) bool { return v.At.IsZero() || !v.At.Add(providerClockSlack).Before(t.RequestedAt) })
	if try == nil || try.isBooked() || try.GatewayRef != "" && v.GatewayRef != "" {
		return nil
	}
	return try
}

// mayBeMain reports whether an abandoned attempt may be the one that pays the order. The producer has never named that
// approval, or has given both the same time, and may know it by an id that the gateway's lookup does not take.
func (p Payment) mayBeMain(try Try) bool {
	main := p.mainTry()
	return try.Abandoned && main != nil && !main.Abandoned && (!main.RefStated || try.RequestStated && !try.isApartFrom(*main))
}
