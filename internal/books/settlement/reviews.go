package settlement

import (
	"fmt"

	"github.com/tieout/tieout/internal/books"
)

// Reviewed is a review with the differences that it stands for.
type Reviewed struct {
	books.Review
	Differences []Difference
}

// Case names the review that a difference belongs to. Differences about orders share one for each sort.
func (d Difference) Case(gateway string) books.Case {
	about := books.Case{Topic: books.SettlementTopic, Source: gateway, Reference: d.Reference}
	switch {
	case d.IsOfPayout():
		about.Reference = "payout " + d.Keys[0]
	case d.Kind == books.UnexplainedCredit:
		about.Reference = "credit " + d.Reference
	case d.Kind == books.FeeMismatch:
		about.Reference = "fee " + d.Reference
	case d.Kind == books.PayoutLate:
		about.Reference = "late " + d.Keys[0]
	default:
		about.Reference = string(d.ReviewKind())
	}
	return about
}

// ReviewKind is the kind of that review.
func (d Difference) ReviewKind() books.ReviewKind {
	switch {
	case d.Changed:
		return books.ChangedLines
	case d.IsOfOrder() && d.Kind != books.NotSettled:
		return books.UnmatchedOrders
	default:
		return d.Kind
	}
}

// Reviews returns one review for each cause. An order that the daily reconciliation has a review of gets no other.
func (c Check) Reviews() []Reviewed {
	elsewhere := map[Cause]bool{}
	for _, found := range c.Lines.Orders.Listed {
		if found.Reviewed {
			elsewhere[found.cause()] = true
		}
	}
	var reviews []Reviewed
	places := map[books.Case]int{}
	for _, d := range c.Report(AllDays, Days{}).Differences {
		if !d.Changed && elsewhere[d.cause()] {
			continue
		}
		about := d.Case(c.Gateway)
		if _, begun := places[about]; !begun {
			places[about], reviews = len(reviews), append(reviews, Reviewed{})
		}
		reviews[places[about]].Differences = append(reviews[places[about]].Differences, d)
	}
	for i := range reviews {
		reviews[i].Review = c.review(reviews[i].Differences)
	}
	return reviews
}

func (c Check) review(differences []Difference) books.Review {
	all, stake := differences[0], magnitude(differences[0].Amount)
	for _, d := range differences[1:] {
		all.add(d)
		stake += magnitude(d.Amount)
	}
	if all.Kind == books.PayoutLate {
		stake = all.Expected
	}
	money := Report{Currency: c.Lines.Currency}.Money
	return books.Review{
		Actions: all.ReviewKind().Actions(),
		Kind:    all.ReviewKind(), Case: all.Case(c.Gateway), Amount: stake, Currency: c.Lines.Currency, Quiet: true,
		Evidence: books.Evidence{
			Ours:     books.Side{Money: money(all.Expected)},
			Outside:  books.Side{Money: money(all.Expected + all.excess()), Reference: all.Reference, Count: all.Count, Text: string(all.Since)},
			DaysLate: all.DaysLate, Signature: fmt.Sprint(all.Count, stake),
		},
	}
}

// excess is by how much the gateway's figure is above ours. A fee that is too high is money that we did not get.
func (d Difference) excess() int64 {
	if d.Kind == books.FeeMismatch {
		return -d.Amount
	}
	return d.Amount
}

// Decide returns what a decision on the review accepts. A decision on changed lines accepts nothing here.
func (c Check) Decide(review Reviewed, action books.Action) Acceptances {
	accepted := Acceptances{}
	for _, d := range review.Differences {
		for _, key := range d.Keys {
			accepted[Cause{Kind: d.Kind, Key: key}] = Acceptance{
				ThroughBatch: c.Lines.ThroughBatch, Amount: d.Amount, ToSuspense: action == books.BookOutside,
			}
		}
	}
	return accepted
}
