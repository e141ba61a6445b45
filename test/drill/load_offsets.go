package main

import (
	"fmt"
	"sync"
	"time"

	"github.com/tieout/tieout/test/drill/referee"
)

const (
	// One seller in this many gets a payout with each advance.
	payoutEvery = 3
	// amplePayout is more than any seller owes.
	amplePayout = 1_000_000_000
	// A withdrawal is usually confirmed and applied this soon after it has reached the bank.
	confirmedWithin = 200 * time.Millisecond
	// A payout goes ahead after this long, even if no withdrawal of its seller has reached the bank.
	longestWaitForBank = 3 * time.Second
)

// timing says when a payout's offset is asked for.
type timing int

const (
	beforePlan timing = iota
	duringPlan
	afterPlan
	// atBank is as the bank receives a withdrawal from the seller's account, and afterBank is a little later.
	atBank
	afterBank
)

// payoutPlot is what the producer does about one payout.
type payoutPlot struct {
	timing timing
	// partial makes the payout smaller than the advance.
	partial, reversed bool
	// early makes the advance due next month. No run plans it, so the offset takes money while the fault strikes.
	early bool
}

// payoutPlots are dealt in turn, so that the smallest load has each.
var payoutPlots = []payoutPlot{
	{timing: beforePlan, partial: true},
	{timing: atBank},
	{timing: duringPlan},
	{timing: afterBank, partial: true},
	{timing: afterPlan, early: true},
	{timing: beforePlan, partial: true, reversed: true},
	{timing: duringPlan, partial: true},
	{timing: atBank, partial: true},
	{timing: afterPlan},
	{timing: afterBank},
	{timing: duringPlan, reversed: true},
	{timing: afterPlan, early: true},
}

// collectionRun is what a payout knows of the run with which it races.
type collectionRun struct {
	planned <-chan struct{}
	// planTakes is how long the last `tieout collect` took.
	planTakes time.Duration
	// walletLocked says that a fault holds every write to the wallet until a worker's arrives.
	walletLocked bool
}

// payout is money for a seller, from which the producer withholds advances. All its choices are drawn before it is played.
type payout struct {
	*load
	payoutPlot
	// record is filled in as the plot is played.
	record referee.Offset
	// doubled has the request sent twice at once.
	doubled bool
	// lag, from 0 to 1, places the request within its timing.
	lag         float64
	reachedBank <-chan struct{}
}

// advancesWithPayouts draws advances. It returns the steps that grant them, and the payouts that some come with.
func (l *load) advancesWithPayouts(count int) (grants []func(), payouts []*payout) {
	for range count {
		advance, seller := l.drawAdvance()
		if seller%payoutEvery != 0 {
			grants = append(grants, func() { l.putAdvance(advance) })
			continue
		}
		p := l.drawPayout(advance)
		grants = append(grants, func() { p.grant(advance) })
		payouts = append(payouts, p)
	}
	return grants, payouts
}

func (l *load) drawPayout(advance referee.Advance) *payout {
	number := len(l.payouts)
	p := &payout{
		load: l, payoutPlot: payoutPlots[number%len(payoutPlots)],
		record:  referee.Offset{SellerID: advance.SellerID, Key: fmt.Sprint("payout-", number+1), Available: amplePayout},
		doubled: l.random.IntN(3) == 0, lag: l.random.Float64(),
		reachedBank: l.outside.nextWithdrawal(advance.Account),
	}
	if p.partial {
		p.record.Available = 1 + l.random.Int64N(advance.Amount-1)
	}
	l.payouts = append(l.payouts, p)
	return p
}

func (p *payout) grant(advance referee.Advance) {
	due := p.today()
	if p.early {
		due = due.AddDate(0, 1, 0)
	}
	p.putAdvanceDue(advance, due)
	if p.timing == beforePlan {
		p.withhold()
	}
}

// race plays the rest of the plot. It starts when `tieout collect` does.
func (p *payout) race(run collectionRun) {
	if p.timing != beforePlan {
		p.awaitTiming(run)
		p.withhold()
	}
	if p.reversed {
		<-run.planned
		p.sleep(p.lagWithin(confirmedWithin))
		p.record.Answers = append(p.record.Answers, p.reverse())
		p.record.Reversed = true
	}
}

func (p *payout) awaitTiming(run collectionRun) {
	// An offset that was held at the wallet would keep its advances locked. The plan would wait for it, and no apply
	// would come for the fault to strike.
	if p.timing == duringPlan && !run.walletLocked {
		// The command starts up first, and plans in the second half of its time.
		awaitAtMost(run.planned, run.planTakes/2+p.lagWithin(run.planTakes/2))
		return
	}
	<-run.planned
	switch p.timing {
	case atBank:
		awaitAtMost(p.reachedBank, longestWaitForBank)
	case afterBank:
		awaitAtMost(p.reachedBank, longestWaitForBank)
		p.sleep(p.lagWithin(confirmedWithin))
	default:
		p.sleep(p.lagWithin(longestHeadStart))
	}
}

func (p *payout) lagWithin(span time.Duration) time.Duration {
	return time.Duration(p.lag * float64(span))
}

func awaitAtMost(event <-chan struct{}, limit time.Duration) {
	select {
	case <-event:
	case <-time.After(limit):
	}
}

func (p *payout) withhold() {
	answers := make([]referee.OffsetAnswer, 1)
	if p.doubled {
		answers = make([]referee.OffsetAnswer, 2)
	}
	var requests sync.WaitGroup
	for index := range answers {
		requests.Go(func() { answers[index] = p.ask() })
	}
	requests.Wait()
	p.record.Answers = answers
}

// repeatLast sends the payout's last request once more.
func (p *payout) repeatLast() {
	request := p.ask
	if p.reversed {
		request = p.reverse
	}
	p.record.Answers = append(p.record.Answers, request())
}

func (p *payout) ask() referee.OffsetAnswer {
	return p.putOffset(p.path(), fmt.Sprintf(`{"available":%d,"early":%t}`, p.record.Available, p.early))
}

func (p *payout) reverse() referee.OffsetAnswer {
	return p.putOffset(p.path()+"/reversal", `{"reason":"the payout was called off"}`)
}

func (p *payout) path() string {
	return "/v1/sellers/" + p.record.SellerID + "/offsets/" + p.record.Key
}
