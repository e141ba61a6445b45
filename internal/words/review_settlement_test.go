package words

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
)

// checkWithEveryCause is a gateway's settlement in which each kind of review has something to say.
func checkWithEveryCause(accepted settlement.Acceptances) settlement.Check {
	terms := settlement.Terms{Price: settlement.Price{Rate: new(settlement.Rate)}, BusinessDays: new(1)}
	rules := settlement.Rules{Gateway: "g", Bank: "b", Contract: settlement.Contract{terms}, Zone: books.DefaultZone()}
	tally := settlement.NewTally(rules, "KRW", accepted)
	tally.Add(settlement.Line{Kind: adapters.SaleLine, Gross: 100, Net: 100, SoldOn: tuesday, PayoutOn: wednesday})
	tally.Add(settlement.Line{Kind: adapters.SaleLine, Gross: 100, Fee: 10, Net: 80, SoldOn: tuesday, PayoutOn: wednesday.Add(2)})
	scope := settlement.Scope{Ledger: settlement.AllDays, Batches: settlement.Batches{{Payouts: settlement.AllDays, Stated: true}}}
	tally.AddItem(settlement.Item{Reference: "a", Movement: books.Inward, Ledger: 5, LedgerCount: 1, BookedOn: tuesday, InRecord: true}, scope)
	tally.AddItem(settlement.Item{Reference: "b", Movement: books.Inward, Ledger: 5, LedgerCount: 1, BookedOn: tuesday}, scope)
	tally.AddChange(settlement.Change{Reference: "c", WasNet: 5, Net: 6, SoldOn: tuesday})
	credits := []settlement.Credit{{Amount: 3, On: wednesday.Add(1)}, {Amount: 73, On: wednesday.Add(2)}}
	return settlement.NewCheck(rules, tally.Lines(), scope.Batches, settlement.Statement{Credits: credits, Covers: settlement.AllDays.Contains}, accepted)
}

func settled(kind books.ReviewKind) func(*testing.T) openCase {
	isIt := func(r settlement.Reviewed) bool { return r.Kind == kind }
	return func(t *testing.T) openCase {
		before := checkWithEveryCause(nil)
		at := slices.IndexFunc(before.Reviews(), isIt)
		require.GreaterOrEqual(t, at, 0)
		review := before.Reviews()[at]
		return openCase{review.Review, func(decision books.Decision) effect {
			if kind == books.ChangedLines {
				return effect{state: leftToTheStore}
			}
			after := checkWithEveryCause(before.Decide(review, decision.Action))
			require.False(t, slices.ContainsFunc(after.Reviews(), isIt))
			require.Len(t, after.Reviews(), len(before.Reviews())-1)
			require.NoError(t, after.SelfCheck(tuesday))
			_, booked := before.Rebook(nil, decidedAt)
			effects, _ := after.Rebook(booked, decidedAt)
			return effectOf("accepted", effects)
		}}
	}
}
