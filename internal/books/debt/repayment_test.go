package debt_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

func TestOneTransferIsNotCountedTwiceHoweverLateItsRepaymentIsRecorded(t *testing.T) {
	repayment := debt.Adjustment{Kind: debt.Repayment, Amount: 30}
	for daysLate, mayBeTheSame := range map[int]bool{-32: false, -31: true, 0: true, 32: true, 400: true} {
		credit := creditOf30(now.Add(-time.Duration(daysLate) * 24 * time.Hour))
		owed := owing(debt.Advance{}).Debts[0]

		repaid := adjusted(owed, "k", repayment)
		assert.Equal(t, mayBeTheSame, len(debt.RepaymentsNear(credit.Finding, repaid.Transfers)) == 1, "suggested, %d days late", daysLate)
		_, err := debt.WithdrawalBehind(repaid.Advance, repaid.Transfers, credit, rules)
		assert.Equal(t, mayBeTheSame, books.IsRefusal(err), "the credit is booked second, %d days late: %v", daysLate, err)

		booked, err := debt.WithdrawalBehind(owed.Advance, nil, credit, rules)
		require.NoError(t, err)
		booked.State = debt.Applied
		owed.Withdrawals = []debt.Withdrawal{booked}
		assert.Equal(t, mayBeTheSame, adjusted(owed, "k", repayment).Advance.InReview, "the credit is booked first, %d days late", daysLate)
	}
}

func TestRepaymentsAndCreditsThatAddUpToEachOtherAreNotBothCounted(t *testing.T) {
	credited := func(advanceID string, amount int64) debt.Withdrawal {
		return debt.Withdrawal{Reference: books.RowReference(1), AdvanceID: advanceID, Amount: amount, State: debt.Applied, PlannedAt: now}
	}
	for name, c := range map[string]struct {
		credits  []debt.Withdrawal
		reviewed bool
	}{
		"one credit, booked to another advance":    {[]debt.Withdrawal{credited("b", 30)}, true},
		"two credits, booked to this advance":      {[]debt.Withdrawal{credited("a", 10), credited("a", 20)}, true},
		"less was booked to this advance":          {[]debt.Withdrawal{credited("a", 10)}, false},
		"another amount, booked to another one":    {[]debt.Withdrawal{credited("b", 40)}, false},
		"a withdrawal that tieout itself has made": {[]debt.Withdrawal{{Reference: "Z1", AdvanceID: "a", Amount: 30, State: debt.Applied}}, false},
	} {
		owed := owing(debt.Advance{}).Debts[0]
		owed.Withdrawals = c.credits
		assert.Equal(t, c.reviewed, adjusted(owed, "k", debt.Adjustment{Kind: debt.Repayment, Amount: 30}).Advance.InReview, name)
	}

	recorded := func(advanceID string, amount int64) debt.Transfer {
		made := debt.MadeAdjustment{AdvanceID: advanceID, MadeAt: now, Adjustment: debt.Adjustment{Amount: amount}}
		return debt.Transfer{MadeAdjustment: made, Currency: "KRW"}
	}
	advance, splitByHand := owing(debt.Advance{}).Debts[0].Advance, []debt.Transfer{recorded("a", 10), recorded("b", 20)}
	_, err := debt.WithdrawalBehind(advance, splitByHand, creditOf30(now), rules)
	require.ErrorContains(t, err, "with the same shares in advances")
	advance.Outstanding = 0
	_, err = debt.WithdrawalBehind(advance, splitByHand, creditOf30(now), rules)
	require.ErrorContains(t, err, "with the same shares in advances", "any other division would move debt between the advances")
	advance.WrittenOffAmount = 30
	_, err = debt.WithdrawalBehind(advance, splitByHand[:1], creditOf30(now), rules)
	require.NoError(t, err, "what is written off has room for the credit")
	_, err = debt.WithdrawalBehind(advance, splitByHand[1:], creditOf30(now), rules)
	assert.NoError(t, err)
}

func TestWriteOffComesBackWhicheverMoneyIsTakenBack(t *testing.T) {
	repayment := func(amount int64) debt.Adjustment { return debt.Adjustment{Kind: debt.Repayment, Amount: amount} }
	reversal := func(key string) debt.Adjustment { return debt.Adjustment{Kind: debt.RepaymentReversal, Reverses: key} }
	figures := func(d debt.Debt) [2]int64 { return [2]int64{d.Advance.Outstanding, d.Advance.WrittenOffAmount} }
	writtenOff := adjusted(owing(debt.Advance{}).Debts[0], "off", debt.Adjustment{Kind: debt.WriteOff, Amount: 40})

	// The first repayment pays the debt. The same money, recorded again, undoes the write-off.
	d := adjusted(adjusted(writtenOff, "first", repayment(60)), "again", repayment(60))
	assert.Equal(t, [2]int64{0, 0}, figures(d))
	d = adjusted(d, "not the first", reversal("first"))
	assert.Equal(t, [2]int64{0, 40}, figures(d))
	assert.Equal(t, [2]int64{60, 40}, figures(adjusted(d, "nor the second", reversal("again"))))

	d = adjusted(sent(), "off", debt.Adjustment{Kind: debt.WriteOff})
	d = must(debt.ApplyConfirmed(bankSays(d, paid).Debt, rules, now)).Debt
	returned := must(debt.Return{Reason: "disputed"}.Apply(d, "", rules, nil, now))
	assert.Equal(t, [2]int64{0, 100}, figures(returned.Debt), "a return does not revive a debt that was written off")
}

func TestWriteOffIsUndoneAndMadeAgainOnTheDayThatTheMoneyMoved(t *testing.T) {
	d := adjusted(sent(), "off", debt.Adjustment{Kind: debt.WriteOff})
	applied := must(debt.ApplyConfirmed(bankSays(d, paid).Debt, rules, now.AddDate(0, 1, 0)))
	returnedAt := now.AddDate(0, 0, 5).Format(time.RFC3339)
	returned := must(debt.Return{Reason: "disputed", OccurredAt: returnedAt}.Apply(applied.Debt, "", rules, nil, now.AddDate(0, 2, 0)))

	for _, change := range []debt.Change{applied, returned} {
		require.Len(t, change.Entries, 2)
		assert.Equal(t, change.Entries[0].OccurredAt, change.Entries[1].OccurredAt)
	}
}

// adjusted is the debt after an adjustment, with its repayments as the store would read them.
func adjusted(d debt.Debt, key string, adjustment debt.Adjustment) debt.Debt {
	change := must(debt.MadeAdjustment{AdvanceID: "a", Key: key, MadeAt: now, Adjustment: adjustment}.Apply(d, rules, nil, now))
	if changed := change.Transferred; changed != nil {
		change.Transfers = slices.DeleteFunc(slices.Clone(d.Transfers), func(t debt.Transfer) bool { return t.Key == changed.Key })
		change.Transfers = append(change.Transfers, *changed)
	}
	return change.Debt
}

func creditOf30(at time.Time) recon.Correction {
	return recon.Correction{Source: "b", Finding: recon.Finding{
		Kind: books.MissingInLedger, Reference: books.RowReference(1), Movement: books.Inward,
		OutsideAmount: 30, FirstAmount: 30, OutsideCurrency: "KRW", OutsideAt: &at,
	}}
}
