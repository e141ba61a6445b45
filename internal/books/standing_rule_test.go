package books_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

func feeRule() books.RuleTerms {
	return books.RuleTerms{
		Source: "bank", Kind: books.UnrecordedReversal, Text: "fee", Action: books.BookOutside, Account: "bank_fees", Reason: "monthly",
		MaxAmount: 500, MaxPerDay: 1000, Currency: "KRW", ExpiresOn: "2026-06-30",
	}
}

func feeReview() books.Review {
	return books.Review{
		Kind: books.UnrecordedReversal, Case: books.Case{Topic: books.BackwardDifferenceTopic, Source: "bank", Reference: "row:1"},
		Amount: 500, Currency: "KRW", Actions: []books.Action{books.BookOutside, books.Accept},
		Evidence: books.Evidence{Outside: books.Side{Reference: "Transfer FEE 03", Money: adapters.Money{Amount: -500, Currency: "KRW"}}},
	}
}

func TestRuleDecidesOnlyWithinItsConditionAndCaps(t *testing.T) {
	rule, second := books.StandingRule{RuleTerms: feeRule()}, books.SecondOperator{"KRW": 10000}
	require.True(t, rule.MayDecide(feeReview(), 500, second))
	assert.False(t, rule.MayDecide(feeReview(), 501, second), "above the day's cap")

	largeSide := func(r *books.Review) { r.Evidence.Ours.Money = adapters.Money{Amount: 10001, Currency: "KRW"} }
	for name, spoil := range map[string]func(*books.Review){
		"above the cap":            func(r *books.Review) { r.Amount++ },
		"another source":           func(r *books.Review) { r.Source = "toss" },
		"another kind":             func(r *books.Review) { r.Kind = books.Duplicate },
		"a settlement's":           func(r *books.Review) { r.Topic = books.SettlementTopic },
		"another text":             func(r *books.Review) { r.Evidence.Outside.Reference = "Rent" },
		"a side in dollars":        func(r *books.Review) { r.Evidence.Ours.Money = adapters.Money{Amount: 1, Currency: "USD"} },
		"without that action":      func(r *books.Review) { r.Actions = r.Actions[1:] },
		"a person has begun":       func(r *books.Review) { r.Pending = &books.Decision{} },
		"a likely partner":         func(r *books.Review) { r.Evidence.Partner.Reference = "W1" },
		"a side for two operators": largeSide,
	} {
		review := feeReview()
		spoil(&review)
		assert.False(t, rule.MayDecide(review, 0, second), name)
	}
	review := feeReview()
	largeSide(&review)
	rule.SecondedBy = "second"
	assert.True(t, rule.MayDecide(review, 0, second))
}

func TestRuleThatCouldDoHarmIsRefused(t *testing.T) {
	for field, spoilers := range map[string][]func(*books.RuleTerms){
		"kind": {func(r *books.RuleTerms) { r.Kind = books.UnresolvedPayment }, func(r *books.RuleTerms) { r.Kind = books.PayoutMissing }},
		"action": {
			func(r *books.RuleTerms) { r.Action = books.CancelPayment }, func(r *books.RuleTerms) { r.Action = books.ReverseOurs },
			func(r *books.RuleTerms) { r.Kind = books.Duplicate },
		},
		"account": {
			func(r *books.RuleTerms) { r.Account = books.AdvancesAccount }, func(r *books.RuleTerms) { r.Account = "=cmd()" },
			func(r *books.RuleTerms) { r.Action = books.Accept },
		},
		"max_amount": {func(r *books.RuleTerms) { r.MaxAmount = 0 }},
		"expires_on": {func(r *books.RuleTerms) { r.ExpiresOn = "" }, func(r *books.RuleTerms) { r.ExpiresOn = "2026-06-29" }},
	} {
		for _, spoil := range spoilers {
			terms := feeRule()
			_, err := terms.Checked("2026-06-30")
			require.NoError(t, err)
			spoil(&terms)
			_, err = terms.Checked("2026-06-30")
			assert.ErrorContains(t, err, field+":")
		}
	}
}

func TestPrecedentsWithTheSameWordsAndTheNearestAmountComeFirst(t *testing.T) {
	precedent := func(id, amount int64, label string) books.Precedent {
		return books.Precedent{Decision: books.Decision{ReviewID: id}, Amount: amount, Label: label}
	}
	var ids []int64
	for _, decision := range feeReview().MostSimilar([]books.Precedent{
		precedent(6, 9, "Rent"), precedent(5, 500, "Rent"), precedent(4, 9000, "transfer fee 02"), precedent(3, 500, "Transfer FEE 01"),
		precedent(2, 500, "Transfer FEE 12"), precedent(1, 1, "Tax"),
	}) {
		ids = append(ids, decision.ReviewID)
	}
	assert.Equal(t, []int64{3, 2, 4, 5, 6}, ids)
}
