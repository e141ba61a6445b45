package payment

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
)

// claimRefunds settles each unknown refund for which the gateway has exactly one refund of its own: of the same amount,
// not older than the request, and not needed for another request. Nothing is stored of a claim, since the same requests
// and refunds always give the same pairs.
func (c *Change) claimRefunds(v adapters.Verdict) {
	p := &c.Payment
	if !p.HasUnknownRefunds() {
		return
	}
	requests, made := map[int64][]*ReportedRefund{}, map[int64][]time.Time{}
	for i, refund := range p.Refunds {
		if refund.Status != RefundFailed && refund.Try == p.mainTry().Number {
			requests[refund.Amount] = append(requests[refund.Amount], &p.Refunds[i])
		}
	}
	for _, refund := range v.Refunds {
		made[refund.Amount] = append(made[refund.Amount], refund.At)
	}
	for amount, equal := range requests {
		spare := len(made[amount])
		for _, request := range equal {
			if request.Status == RefundSucceeded {
				spare--
			}
		}
		for _, request := range answeredRequests(equal, made[amount]) {
			// Without its time, a request can claim only what was refunded beyond the books as they stood.
			isNew := request.RequestStated || v.Refunded >= request.BookedBefore+amount
			if request.Status == RefundUnknown && spare > 0 && isNew {
				request.Status, request.Concern = RefundSucceeded, Concern{}
				spare--
			}
		}
	}
}

// answeredRequests goes through requests of one amount in the order of time, in runs. A run ends when as many refunds
// as it has requests were made before the next request. It is answered if the two numbers are equal.
//
//	request  refund  request  refund     two runs, both answered
//	request  request  refund             one run, and either request may be the one that failed
//	request  refund  refund              one run, and either refund may be someone else's
func answeredRequests(requests []*ReportedRefund, made []time.Time) (answered []*ReportedRefund) {
	slices.SortStableFunc(requests, func(a, b *ReportedRefund) int { return a.earliest().Compare(b.earliest()) })
	first := 0
	for last := range requests {
		refunds := 0
		for _, at := range made {
			if !at.Before(requests[first].earliest()) && (last+1 == len(requests) || at.Before(requests[last+1].earliest())) {
				refunds++
			}
		}
		run := requests[first : last+1]
		if refunds == len(run) {
			answered = append(answered, run...)
		}
		if refunds >= len(run) {
			first = last + 1
		}
	}
	return answered
}

// earliest is the first time that the gateway's refund can have.
func (r ReportedRefund) earliest() time.Time {
	if r.RequestStated {
		return r.RequestedAt.Add(-providerClockSlack)
	}
	return r.RequestedAt.Add(-unstatedRequestAge)
}

// failReportedRefund marks the refund that a booked failure is about, if only one can be.
func (c *Change) failReportedRefund(amount int64) {
	var fitting []*ReportedRefund
	for i, refund := range c.Payment.Refunds {
		if refund.Amount == amount && refund.Status != RefundFailed {
			fitting = append(fitting, &c.Payment.Refunds[i])
		}
	}
	if len(fitting) == 1 {
		fitting[0].Status, fitting[0].Concern = RefundFailed, Concern{}
	}
}
